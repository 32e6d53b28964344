"""What every game's score sheet has."""

from dataclasses import dataclass

from trackers.core.shapes import Name


@dataclass(frozen=True, kw_only=True)
class SheetPlayer:
    name: Name


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """The end of a game that was not tracked."""

    players: tuple[SheetPlayer, ...]
