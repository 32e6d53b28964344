"""Tokyo Clash's terms, and the few printed numbers that we know."""

from typing import Literal, get_args

Kaiju = Literal["godzilla", "megalon", "mothra", "king_ghidorah"]
Phase = Literal["action", "refresh", "event", "end_check", "scoring", "finished"]
Event = Literal[
    "armored_assault",
    "rush_hour",
    "air_strikes",
    "xilien_invasion",
    "naval_bombardment",
    "lightning_generators",
]
Vehicle = Literal["tank", "train", "jet", "saucer", "battleship"]
LargeBuilding = Literal["tower", "military_bunker", "power_plant", "radar_dish"]
Piece = Literal["small_building", "lightning_generator", Vehicle, LargeBuilding]
Special = Literal["move", "throw", "energy", "effect"]
Use = Literal["turn", "defence"]
OwnEffect = Literal[
    "gain_energy", "lose_energy", "draw", "discard", "take_back", "put_on_deck", "destroy"
]
HostileEffect = Literal["damage", "drain", "force_discard", "strip"]
Effect = Literal[OwnEffect, HostileEffect]

KAIJU: tuple[Kaiju, ...] = get_args(Kaiju)
VEHICLES: tuple[Vehicle, ...] = get_args(Vehicle)
EFFECTS: tuple[Effect, ...] = get_args(Effect)
HOSTILE_EFFECTS: tuple[Effect, ...] = get_args(HostileEffect)
HUMAN_WEAPONS: tuple[Piece, ...] = ("tank", "jet", "battleship")
HUNTERS: tuple[Piece, ...] = (*HUMAN_WEAPONS, "saucer")
END_PHASES: tuple[Phase, ...] = ("scoring", "finished")

DECK_SIZE = 30
HAND_SIZE = 5
STARTING_ENERGY = 2
MAX_AWAKENING = 3

SPECIALS: dict[Kaiju, tuple[Special, ...]] = {
    "godzilla": ("move", "throw"),
    "megalon": ("move", "throw"),
    "mothra": ("move", "energy"),
    # No source gives his second action, so both are allowed until the players use one.
    "king_ghidorah": ("move", "throw", "effect"),
}
EVENT_PIECES: dict[Event, Piece] = {
    "armored_assault": "tank",
    "rush_hour": "train",
    "air_strikes": "jet",
    "xilien_invasion": "saucer",
    "naval_bombardment": "battleship",
    "lightning_generators": "lightning_generator",
}
# How many of each building the game contains.
LARGE_BUILDINGS: dict[Piece, int] = {
    "tower": 4,
    "military_bunker": 3,
    "power_plant": 3,
    "radar_dish": 3,
}
# Energy for destroying a piece. The values under small buildings and generators are unknown.
REWARDS: dict[Piece, int] = {
    "tower": 4,
    "military_bunker": 2,
    "power_plant": 2,
    "radar_dish": 2,
    "train": 3,
    "saucer": 3,
    "tank": 1,
    "jet": 1,
    "battleship": 1,
}
