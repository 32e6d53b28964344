"""The printed values of a card. The abilities of listed cards are in `cards/`."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from trackers.core.model.shapes import Between, Id, Length, Name, Record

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
TerrainKind = Literal[
    "dry_heaps", "jungle", "mountains", "rivers_and_lakes", "spires", "swamp", "woods"
]
Ban = Literal["babes", "beer", "gold", "command", "flying", "flying_in", "ranged"]
Size = Literal["S", "M", "L"]
Class = Literal[
    "angel", "animal", "barnyard_animal", "bate", "blood_spear", "bug", "cankerd", "chak",
    "clamjack", "demon", "devil", "disciple_of_entropy", "dragon", "element", "elemental_lord",
    "evil_twin", "fairy", "fiend", "force", "fungus", "geyser", "giant", "gnasher", "gnome", "gob",
    "goblin", "guy", "hornbag", "knight", "law_speaker", "leechfoot", "local", "manifestation",
    "mayor", "medium", "misc_human", "mold", "monolith", "night_spear", "nymph", "o_men", "ogre",
    "outlaw", "pirate", "pixie", "plant", "rat", "rishar", "saurian", "schnee",
    "shadow_brotherhood", "slag_beast", "sliph", "spirit", "still_watcher", "titan", "tragic",
    "traithe", "troll", "undead", "unicorn", "varmit", "wanderer", "well", "wizard",
]  # fmt: skip
Element = Literal["fire", "fear", "methane"]
Harm = Literal["fire", "fear", "area", "ranged", "destruction"]
Foe = Literal[Colour, Size, "flying", Vice, Class]
Printed = Annotated[int, Between(-99, 99)]
Amount = Annotated[int, Between(0, 99)]
FEW = Length(0, 8)


class CommonAbilities(Record):
    """The abilities of a typed card. It also gets those of the listed card named by `like`."""

    like: Id | None = None
    bonus: Printed = 0
    bonus_against: Foe | None = None
    command_bonus: Printed = 0
    destroys: Foe | None = None
    attack: Element | None = None
    area: Amount = 0
    area_element: Element | None = None
    immune_to: Annotated[tuple[Harm, ...], FEW] = ()
    bars_channeling: bool = False


class Card(Record):
    """`doubtful` names the values that are uncertain in the catalogue's source.

    `has_text` is true if the card has rules text. `abilities` is only for typed cards. A card typed
    over a listed card keeps the listed abilities, class and size unless it gives its own.
    """

    name: Name
    kind: Kind
    edition: Edition | None = None
    up_number: Printed | None = None
    command: bool = False
    has_text: bool = True
    doubtful: Annotated[tuple[Id, ...], FEW] = ()
    abilities: CommonAbilities | None = None

    # Creatures and Guardians. `stacking` is the red number; a `ranged` of 0 is an effect.
    colour: Colour | None = None
    size: Size | None = None
    classes: Annotated[tuple[Class, ...], FEW] = ()
    vitality: Printed = 0
    stacking: Printed | None = None
    off_colour: Amount = 0
    cmp: Amount | None = None
    receives: bool = False
    flies: bool = False
    ranged: Amount | None = None
    bribes: Annotated[tuple[Vice, ...], FEW] = ()
    terrain_bonus: Mapping[TerrainKind, Printed] = field(default_factory=dict)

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
    counts_as: Annotated[tuple[TerrainKind, ...], FEW] = ()
    forbids: Annotated[tuple[Ban, ...], FEW] = ()

    # Shields and Standard Bearers
    design: Name | None = None

    @property
    def stacking_value(self) -> int:
        """The amount that counts toward the stacking limit."""
        return self.vitality if self.stacking is None else self.stacking

    @property
    def up(self) -> int | None:
        """The Up number. A creature uses its Vitality."""
        return self.vitality if self.kind == "creature" else self.up_number
