"""Parts for creatures that swap places, lose their opponent, or join from outside the stack."""

from dataclasses import dataclass
from typing import Literal

from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.effects import Effect, Irreversible


@dataclass(frozen=True)
class Replace(Irreversible):
    """The picked creature goes back to the hand, and the `newcomer` takes its place."""

    newcomer: Literal["itself", "from_hand"]
    keeps_result: bool = False


@dataclass(frozen=True)
class ChangeOpponent(Irreversible):
    """The creature's opponent becomes unchallenged, and it fights another enemy."""

    new_opponent: Literal["drawn", "command"]


@dataclass(frozen=True)
class Unchallenge(Effect):
    """Nobody fights in the current match-up."""


@dataclass(frozen=True)
class SwapUpCard(Irreversible):
    """The card becomes its player's Up-card."""


@dataclass(frozen=True)
class ExtraCreature(Ability):
    """A creature joins its player's hand from outside, so the stacking limit is not checked."""

    origin: Literal["up_card", "stored", "stored_undead"]


@dataclass(frozen=True)
class CallsDefenders(Ability):
    """The creatures `inside` its Stronghold defend that. A `stored` one defends any Stronghold."""

    called: Literal["inside", "stored"]
