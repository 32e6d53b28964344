"""Parts that end, restart or move a combat, or change a retreat."""

from dataclasses import dataclass

from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.effects import Effect, Irreversible, Whose


@dataclass(frozen=True)
class Retreat(Irreversible):
    """The player retreats with no count, and the other side has the space."""

    retreater: Whose = "own"


@dataclass(frozen=True)
class EnemyDiscards(Effect):
    cards: int


@dataclass(frozen=True)
class Repel(Irreversible):
    """The attacker retreats, and no combat is fought."""


@dataclass(frozen=True)
class DiscardItself(Effect):
    pass


@dataclass(frozen=True)
class Auction(Irreversible):
    """The top bidder pays, and the other side retreats. The card's player opens at 1."""


@dataclass(frozen=True)
class TradeStacks(Irreversible):
    """The defending stack trades places with an unturned one. Both are turned."""


@dataclass(frozen=True)
class SecondRound(Irreversible):
    """The beaten are discarded, and the combat starts again with the survivors."""


@dataclass(frozen=True)
class DestroysLosers(Ability):
    """If its player wins the combat, the enemy's whole stack is destroyed."""


@dataclass(frozen=True)
class RetreatsFreely(Ability):
    """Its player may also retreat to any adjacent land that has no creatures."""
