"""Parts that change the draw, the deck or the Up-cards."""

from dataclasses import dataclass
from typing import Literal

from trackers.guardians.parts.amounts import Times
from trackers.guardians.parts.effects import Effect, Whose


@dataclass(frozen=True)
class ChangeDraw(Effect):
    amount: int | Times
    side: Whose = "own"


@dataclass(frozen=True)
class SetDraw(Effect):
    """The number replaces the player's Base Draw and all its modifiers."""


@dataclass(frozen=True)
class CopyDraw(Effect):
    """The enemy's draw replaces the player's, and any later change to it is copied too."""


@dataclass(frozen=True)
class ClaimEmptyLands(Effect):
    """For both draws, the player holds every land that has Terrain and no Shield."""


@dataclass(frozen=True)
class DrawFromDiscards(Effect):
    """One card of the player's draw comes from the discard pile."""


@dataclass(frozen=True)
class TakeFromDeck(Effect):
    """Takes `least` to `most` cards. It asks how many only if that deck is counted."""

    taken: str
    least: int = 1
    most: int = 1
    side: Whose = "own"


@dataclass(frozen=True)
class ReturnToDeck(Effect):
    """Cards of the player's discard pile, which may have fewer."""

    most: int


@dataclass(frozen=True)
class NewUpCard(Effect):
    """It asks for the new Up number, unless that is the `printed` number of the card played."""

    whose: Literal[Whose, "both"]
    printed: int | None = None


@dataclass(frozen=True)
class UpdateOrder(Effect):
    """Decides again who moves first."""
