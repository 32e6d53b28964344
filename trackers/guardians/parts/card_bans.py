"""Parts that stop an enemy's Spell or item from being used."""

from dataclasses import dataclass

from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.effects import Effect


@dataclass(frozen=True)
class BarsNamedCard(Ability):
    """The enemy may not play the card that was named."""


@dataclass(frozen=True)
class PickEnemyItem(Effect):
    """The enemy names one of its creature items in this combat."""


@dataclass(frozen=True)
class DiscardsItems(Ability):
    """The enemy's creature items stop working: the one that was `picked`, or else all."""

    picked: bool = False
