"""The icons that cards print: resources, tags, parameters and tiles, of every expansion.

They are `Literal`s so that mypy checks every card. Phases, maps, standard projects and solo goals
are plain ids, which each expansion declares.
"""

from typing import Literal, get_args

Resource = Literal["megacredits", "steel", "titanium", "plants", "energy", "heat"]
CardResource = Literal[
    "animals",
    "microbes",
    "science",
    "fighters",
    "floaters",
    "asteroids",
    "camps",
    "diseases",
    "directors",
    "graphene",
    "hydroelectric",
    "preservation",
]
AnyResource = Literal[Resource, CardResource]
Metal = Literal["steel", "titanium"]
Currency = Literal[Resource, "microbes", "science", "floaters", "asteroids", "graphene"]
Tag = Literal[
    "building",
    "space",
    "science",
    "power",
    "earth",
    "jovian",
    "venus",
    "plant",
    "microbe",
    "animal",
    "city",
    "wild",
]
ProjectKind = Literal["automated", "active", "event"]
CardKind = Literal[ProjectKind, "corporation", "prelude"]
Parameter = Literal["temperature", "oxygen", "oceans", "venus"]

# A special tile has the id of the card that places it. An unlisted card's tile is "special".
TileKind = Literal[
    "ocean",
    "greenery",
    "city",
    "capital",
    "commercial_district",
    "deimos_down",
    "ecological_zone",
    "great_dam",
    "industrial_center",
    "lava_flows",
    "magnetic_field_generators",
    "mining_area",
    "mining_rights",
    "mohole_area",
    "natural_preserve",
    "new_holland",
    "nuclear_zone",
    "restricted_area",
    "special",
]
Piece = Literal[TileKind, "land_claim"]
# Anything that goes on a space: a piece, or a marker that only its own card moves.
Placeable = Literal[Piece, "community", "nomads", "cathedral"]

PROJECT_KINDS: tuple[ProjectKind, ...] = get_args(ProjectKind)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
METALS: tuple[Metal, ...] = get_args(Metal)

# New Holland is a city on top of an ocean, and counts as both.
OCEAN: tuple[TileKind, ...] = ("ocean", "new_holland")
GREENERY: tuple[TileKind, ...] = ("greenery",)
CITY: tuple[TileKind, ...] = ("city", "capital", "new_holland")

# The opponent in a solo game. It owns four tiles and always has resources to take.
NEUTRAL = "neutral"
