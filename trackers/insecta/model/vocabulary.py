"""Insecta's terms, and the few numbers that are the same in every copy of the game."""

from typing import Literal, cast, get_args

Phase = Literal["setup", "play", "scoring", "finished"]
Season = Literal["spring_summer", "autumn_winter"]
Researcher = Literal["merian", "kingsley", "daumont", "fountaine", "pfeiffer"]
Continent = Literal["africa", "america", "asia", "europe", "oceania"]
Camp = Literal[
    "africa_a",
    "africa_b",
    "america_a",
    "america_b",
    "asia_a",
    "asia_b",
    "europe_a",
    "europe_b",
    "oceania_a",
    "oceania_b",
]
# Where a tile was taken from. An unplaced tile returns there.
Pile = Literal["letters", Camp]
TileKind = Literal["insect", "letter"]
Action = Literal[
    "travel", "red_seal", "blue_seal", "collect", "magnifier_2", "magnifier_3", "medal"
]
MedalColour = Literal["blue", "red"]
# One of the three medals from the top, or of a researcher's three powers. JSON keys are strings.
Slot = Literal["1", "2", "3"]

RESEARCHERS: tuple[Researcher, ...] = get_args(Researcher)
CONTINENTS: tuple[Continent, ...] = get_args(Continent)
CAMPS: tuple[Camp, ...] = get_args(Camp)
ACTIONS: tuple[Action, ...] = get_args(Action)
TILE_KINDS: tuple[TileKind, ...] = get_args(TileKind)
SLOTS: tuple[Slot, ...] = get_args(Slot)

OPENING_STACKS = {"a": 8, "b": 7}
INSECTS_PER_CONTINENT = sum(OPENING_STACKS.values())
DISPLAY_SIZE = 4
TILES_TO_END = 12
MAX_FRAGMENT_POINTS = 9
PRINTED_STEPS = 5
# Our own limits, because the printed ones are unknown.
MAX_SPACES = 8
MAX_STEPS = 8
# The largest difference between the numbers on neighbouring steps.
MAX_STEP_GAP = 12


def camp_in(continent: Continent, side: str) -> Camp:
    return cast(Camp, f"{continent}_{side}")


def continent_of(camp: Camp) -> Continent:
    return cast(Continent, camp[:-2])
