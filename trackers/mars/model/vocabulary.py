"""The game's own vocabulary. It is a published format, so it has the expansions' words too."""

from typing import Literal, get_args

Resource = Literal["megacredits", "steel", "titanium", "plants", "energy", "heat"]
CardResource = Literal["animals", "microbes", "science", "fighters"]
AnyResource = Literal[Resource, CardResource]
Metal = Literal["steel", "titanium"]
Currency = Literal["megacredits", Metal, "heat", "microbes"]
Tag = Literal[
    "building",
    "space",
    "science",
    "power",
    "earth",
    "jovian",
    "plant",
    "microbe",
    "animal",
    "city",
    "wild",
]
ProjectKind = Literal["automated", "active", "event"]
CardKind = Literal[ProjectKind, "corporation", "prelude"]
Phase = Literal["setup", "prelude", "research", "action", "final_greenery", "finished"]
Parameter = Literal["temperature", "oxygen", "oceans"]

# A special tile bears the id of the card that places it. One from an unknown card is "special".
TileKind = Literal[
    "ocean",
    "greenery",
    "city",
    "capital",
    "commercial_district",
    "ecological_zone",
    "industrial_center",
    "lava_flows",
    "mining_area",
    "mining_rights",
    "mohole_area",
    "natural_preserve",
    "nuclear_zone",
    "restricted_area",
    "special",
]
Piece = Literal[TileKind, "land_claim"]

PROJECT_KINDS: tuple[ProjectKind, ...] = get_args(ProjectKind)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
METALS: tuple[Metal, ...] = get_args(Metal)

OCEAN: tuple[TileKind, ...] = ("ocean",)
GREENERY: tuple[TileKind, ...] = ("greenery",)
CITY: tuple[TileKind, ...] = ("city", "capital")

# The opponent of a solo game, who owns four tiles and can always be robbed.
NEUTRAL = "neutral"
