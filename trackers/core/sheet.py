"""What every game's score sheet has."""

from dataclasses import dataclass
from typing import Any

from trackers.core.shapes import Name


@dataclass(frozen=True, kw_only=True)
class SheetPlayer:
    name: Name


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """The end of a game that was not tracked."""

    players: tuple[SheetPlayer, ...]


def followed(given: Any, was: Any, now: Any) -> Any:
    """A sheet whose figures were filled in as `was`, and would be as `now`.

    Those that the table changed or added are its own, and stay.
    """
    if was == now:
        return given
    match given, was, now:
        case dict(), dict(), dict():
            merged = {k: followed(given.get(k), was.get(k), now.get(k)) for k in given | now}
            return {k: value for k, value in merged.items() if k in given or value is not None}
        case list(), list(), list() if len(given) == len(was) == len(now):
            return [followed(*each) for each in zip(given, was, now, strict=True)]
    return now if given == was else given
