"""Parts for cards that cancel a channeling or what another card did."""

from dataclasses import dataclass
from typing import Literal

from trackers.guardians.parts.effects import Effect


@dataclass(frozen=True)
class CancelChanneling(Effect):
    """The enemy's latest in this match-up. It picks the receiver, and the number is the amount."""

    channeler: Literal["any", "guardian", "creature"]
    destroys: bool = False


@dataclass(frozen=True)
class UndoPicked(Effect):
    """Undoes what the picked item or creature has done so far."""


@dataclass(frozen=True)
class Confirm(Effect):
    """A breach unless the players confirm a fact that the catalogue lacks."""

    fact: str
