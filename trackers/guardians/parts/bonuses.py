"""Parts for bonuses that depend on a guess, on tokens, or on another card's printed values."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.amounts import Times
from trackers.guardians.parts.effects import Effect


@dataclass(frozen=True)
class Guess(Effect):
    """A player guesses a trait of the other's primary. The effects run if the owner comes off best.

    So they run if the enemy guesses wrongly, or if the owner guesses rightly.
    """

    guesser: Literal["own", "enemy"]
    guessed: Literal["colour", "size"]
    effects: Sequence[Effect]


@dataclass(frozen=True)
class ShieldNumber(Effect):
    """The number becomes the Up number of the player's Shield in this combat."""


@dataclass(frozen=True)
class GainTokens(Effect):
    amount: int | Times


@dataclass(frozen=True)
class SpendTokens(Effect):
    """The number becomes the tokens that the player chooses to spend."""


@dataclass(frozen=True)
class GetsOffColour(Ability):
    """Adds its off-colour bonus against any colour."""


@dataclass(frozen=True)
class UsesPreviousBonuses(Ability):
    """Has the off-colour and terrain bonuses of its side's previous primary."""


@dataclass(frozen=True)
class UsesFirstTerrainBonus(Ability):
    """Has the terrain bonus of its side's first primary, while that one is standing."""


@dataclass(frozen=True)
class TerrainAnywhere(Ability):
    """Its positive terrain bonus applies on every space."""


@dataclass(frozen=True)
class ModifyTerrain(Ability):
    """Changes a positive terrain bonus that applies, never to below 0."""

    amount: int


@dataclass(frozen=True)
class GuardianCmp(Ability):
    """Replaces the CMP of its player's Guardian."""

    cmp: int
