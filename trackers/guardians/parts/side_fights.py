"""Parts for a fight between the two command creatures."""

from dataclasses import dataclass

from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.effects import Effect, Irreversible


@dataclass(frozen=True)
class FightCommand(Irreversible):
    """Opens the match-up, and suspends the enemy's command. The number is 1 if that was active."""


@dataclass(frozen=True)
class RestoreCommand(Effect):
    """The command that `FightCommand` suspended starts, unless its creature fell."""


@dataclass(frozen=True)
class PlayedWithCreature(Ability):
    """An item that is played together with any creature, which becomes the command card."""
