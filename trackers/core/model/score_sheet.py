"""What every game's score sheet has."""

from dataclasses import dataclass
from typing import Any

from trackers.core.model.shapes import Json, Name
from trackers.core.model.state import SheetFigure


@dataclass(frozen=True, kw_only=True)
class SheetPlayer:
    name: Name


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """The end of a game that was not tracked."""

    players: tuple[SheetPlayer, ...]


def merge_sheet(given: Any, was: Any, now: Any) -> Any:
    """A sheet whose figures were filled in as `was`, and would be as `now`.

    Those that the table changed or added are its own, and stay.
    """
    if was == now:
        return given
    match given, was, now:
        case dict(), dict(), dict():
            merged = {k: merge_sheet(given.get(k), was.get(k), now.get(k)) for k in given | now}
            # A figure that the counters no longer give is left out, since it may not be null.
            shared = given.keys() & now.keys()
            return {k: value for k, value in merged.items() if k in shared or value is not None}
        case list(), list(), list() if len(given) == len(was) == len(now):
            return [merge_sheet(*each) for each in zip(given, was, now, strict=True)]
    return now if given == was else given


def reset_figure(sheet: Json, known: Json, figure: SheetFigure) -> Json:
    """The sheet with one figure as the counters give it."""

    def reset(given: Any, fresh: Any, path: list[str]) -> Any:
        if not path:
            return fresh
        first, *rest = path
        return (given or {}) | {first: reset((given or {}).get(first), fresh[first], rest)}

    columns, at = list(sheet["players"]), int(figure.player.removeprefix("p")) - 1
    columns[at] = reset(columns[at], known["players"][at], figure.key.split("."))
    return sheet | {"players": columns}
