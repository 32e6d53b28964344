"""The printed values of a card. Its text is not held: `has_text` says that there is some."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from trackers.core.shapes import Between, Id, Length, Name

Kind = Literal[
    "creature",
    "guardian",
    "stronghold",
    "terrain",
    "shield",
    "bearer",
    "shield_terrain",
    "upgrade",
    "downgrade",
    "spell",
    "hand_item",
    "creature_item",
    "accessory",
    "bribery",
]
Edition = Literal["revised", "dagger_isle", "drifters_nexus", "necropolis_park", "promo"]
Colour = Literal["mortal", "elemental", "external"]
Vice = Literal["babes", "beer", "gold"]
Ground = Literal["dry_heaps", "jungle", "mountains", "rivers_and_lakes", "spires", "swamp", "woods"]
Ban = Literal["babes", "beer", "gold", "command", "flying", "flying_in", "ranged"]
Printed = Annotated[int, Between(-99, 99)]
Amount = Annotated[int, Between(0, 99)]
FEW = Length(0, 8)


@dataclass(frozen=True, kw_only=True)
class Card:
    """`doubtful` names the values that the source of the catalogue leaves in doubt."""

    name: Name
    kind: Kind
    edition: Edition | None = None
    up_number: Printed | None = None
    command: bool = False
    has_text: bool = True
    doubtful: Annotated[tuple[Id, ...], FEW] = ()

    # Creatures and Guardians. `stacking` is the red number; a `ranged` of 0 is an effect.
    colour: Colour | None = None
    vitality: Printed = 0
    stacking: Printed | None = None
    off_colour: Amount = 0
    cmp: Amount | None = None
    receives: bool = False
    flies: bool = False
    ranged: Amount | None = None
    bribes: Annotated[tuple[Vice, ...], FEW] = ()
    terrain_bonus: Mapping[Ground, Printed] = field(default_factory=dict)

    # Guardians
    stones: Amount = 0
    base_draw: Amount = 0
    least_lands: Printed = 0
    most_lands: Printed = 0
    lowest_up_card: Printed = 0

    # Strongholds and Terrain. With `rolls`, a die is added to `defence`.
    defence: Printed = 0
    rolls: bool = False
    ranged_bonus: Printed = 0
    counts_as: Annotated[tuple[Ground, ...], FEW] = ()
    forbids: Annotated[tuple[Ban, ...], FEW] = ()

    # Shields and Standard Bearers
    design: Name | None = None

    @property
    def bulk(self) -> int:
        """What it counts toward the stacking limit."""
        return self.vitality if self.stacking is None else self.stacking

    @property
    def up(self) -> int | None:
        return self.vitality if self.kind == "creature" else self.up_number
