"""Parts for cards that change another card's traits or text."""

from dataclasses import dataclass
from typing import Literal

from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.effects import Effect


@dataclass(frozen=True)
class NameTrait(Effect):
    """It replaces the trait that this card last gave to the picked creature."""

    family: Literal["class", "colour", "size"]


@dataclass(frozen=True)
class HasNamedTrait(Ability):
    """The creature loses `shrinks` Vitality for each size below Large."""

    shrinks: int | None = None
    primaries_only: bool = False


@dataclass(frozen=True)
class SharesFirstClass(Ability):
    """Its side's primaries have the classes of the first one, in place of their own."""


@dataclass(frozen=True)
class NameOpponent(Effect):
    """The named card becomes the picked creature's opponent."""


@dataclass(frozen=True)
class ShowFromHand(Effect):
    """The player names a creature, which is played from the hand with no opponent."""


@dataclass(frozen=True)
class HasNamedText(Ability):
    """The creature also has the named card's abilities."""


@dataclass(frozen=True)
class UsesEnemyCommand(Ability):
    """Its side has the abilities of the enemy command card that this card dispelled."""


@dataclass(frozen=True)
class SilencesNamedCard(Ability):
    """The named card has no abilities."""


@dataclass(frozen=True)
class DiceShowOne(Ability):
    """Every die of both players shows 1."""
