"""Parts that change the pieces on the board. They act on the picked space, or else the combat's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from trackers.guardians.parts.effects import Effect, Irreversible, SpaceKind

StackKind = Literal[
    "on_land",
    "unturned",
    "enemy",
    "enemy_unturned",
    "own_unturned",
    "own_turned",
    "own_unsettled",
    "own_on_dry_heaps",
]


@dataclass(frozen=True)
class PickStack(Effect):
    """A lasting effect that comes after it follows the stack, and ends with it."""

    stacks: StackKind


@dataclass(frozen=True)
class ForEachStack(Effect):
    stacks: StackKind
    effects: Sequence[Effect]


@dataclass(frozen=True)
class IfSpace(Effect):
    spaces: SpaceKind
    effects: Sequence[Effect]


@dataclass(frozen=True)
class DiscardCreature(Effect):
    """From the stack on the space. Its Shield is captured if that was the last creature."""


@dataclass(frozen=True)
class WipeOut(Effect):
    pass


@dataclass(frozen=True)
class NeedsNoTerrain(Effect):
    pass


@dataclass(frozen=True)
class RemoveTerrain(Irreversible):
    pass


@dataclass(frozen=True)
class TurnTerrainDown(Effect):
    pass


@dataclass(frozen=True)
class ReplaceTerrain(Effect):
    """The player lays Terrain, in place of any that is there."""


@dataclass(frozen=True)
class Raze(Effect):
    pass


@dataclass(frozen=True)
class Rebuild(Effect):
    """Rubble becomes a Stronghold, and the player discards the creature that rebuilt it."""


@dataclass(frozen=True)
class Abandon(Effect):
    """The player's creatures leave the space. The Shield is not captured."""


@dataclass(frozen=True)
class DestroyUpgrade(Irreversible):
    pass


@dataclass(frozen=True)
class AddUpgrade(Effect):
    """An Upgrade beyond the usual one, which must differ from those that are there."""


@dataclass(frozen=True)
class TakeAccessory(Effect):
    pass


@dataclass(frozen=True)
class DiscardAccessories(Effect):
    """Any Accessories and Voodoo Hats, for a stone each."""
