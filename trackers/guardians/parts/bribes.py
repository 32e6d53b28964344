"""Parts that allow more bribes, or cancel one."""

from dataclasses import dataclass
from typing import Literal

from trackers.guardians.model.card import Vice
from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.effects import Irreversible


@dataclass(frozen=True)
class TakesAnyVice(Ability):
    """Any Bribery card works on the creature, if it has an icon."""


@dataclass(frozen=True)
class BribeCreature(Irreversible):
    """Bribes the picked creature, with no Bribery card."""


@dataclass(frozen=True)
class VoidBribe(Irreversible):
    """The last bribe, which used this vice on an own creature, never happened."""

    vice: Vice


@dataclass(frozen=True)
class KeepBribed(Irreversible):
    """The creature just bribed stays, though the bribe still counts for other cards."""

    instead: Literal["substitute", "unchallenged"]
