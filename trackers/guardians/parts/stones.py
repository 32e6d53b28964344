"""Parts for cards that move stones or change what cards cost."""

from dataclasses import dataclass

from trackers.guardians.model.card import Class
from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.effects import Effect


@dataclass(frozen=True)
class TakeStone(Effect):
    """Moves a stone from the enemy, if the enemy has one."""


@dataclass(frozen=True)
class RefundHalf(Effect):
    """Half of the stones that the player has paid this turn, rounded up."""


@dataclass(frozen=True)
class NeedsSurvivors(Effect):
    """A breach unless the player won the last combat with this many survivors of a class."""

    least: int
    trait: Class


@dataclass(frozen=True)
class MatchesGains(Ability):
    """Its player gains as many stones as the enemy gains from any other card."""


@dataclass(frozen=True)
class Surcharge(Ability):
    """Added to the price of both players' Spells, hand items and Bribery cards."""

    stones: int


@dataclass(frozen=True)
class SetStones(Effect):
    stones: int
