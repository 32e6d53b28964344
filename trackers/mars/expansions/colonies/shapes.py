"""What Colonies adds to the shapes, and its breach codes, whose values must not change."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated, Literal

from trackers.core.model.shapes import Between, Count, Length, PlayerId, Record
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.moves import PaidMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState, Player

ColonyId = Literal[
    "callisto",
    "ceres",
    "enceladus",
    "europa",
    "ganymede",
    "io",
    "luna",
    "miranda",
    "pluto",
    "titan",
    "triton",
]
TRACK = Between(0, 6)
TRACK_START = 1
COLONIES_PER_TILE = 3


class ColonyRule(StrEnum):
    COLONY_NOT_IN_PLAY = auto()
    COLONY_IN_PLAY = auto()
    COLONY_INACTIVE = auto()
    COLONY_FULL = auto()
    SECOND_COLONY = auto()
    NO_PLACE_FOR_COLONY = auto()
    TOO_MANY_COLONIES = auto()
    NO_IDLE_FLEET = auto()
    ALREADY_TRADED = auto()
    WRONG_TRADE_FEE = auto()
    MARKER_CANNOT_MOVE = auto()
    NO_MARKERS_TO_MOVE = auto()


class Colony(Record):
    """A colony tile in play. `track` is its marker's position, or null while it is inactive.

    `owners` has a player for each colony built here. `fleet` is the player whose fleet is here.
    """

    track: Annotated[int, TRACK] | None = None
    owners: Annotated[tuple[PlayerId, ...], Length(0, COLONIES_PER_TILE)] = ()
    fleet: PlayerId | None = None


class ColoniesOptions(MarsOptions):
    """`colony_tiles` are the tiles drawn at setup. In a solo game, the three that were kept."""

    colonies: bool = False
    colony_tiles: Annotated[tuple[ColonyId, ...], Length(0, 11)] = ()


class ColoniesState(MarsState):
    colonies: Mapping[ColonyId, Colony] | None = None


class ColoniesPlayer(Player):
    """`fleets` counts the player's trade fleets, including those in use."""

    fleets: Count = 0


class ColoniesSheet(MarsSheet):
    """`colonies` turns Colonies on. It may be empty, unless a listed card scores for colonies."""

    colonies: Mapping[ColonyId, Colony] | None = None


class Trade(PaidMove):
    """The `payment` is energy, titanium or megacredits. The default is the first affordable."""

    type: Literal["trade"] = "trade"
    colony: ColonyId


class BuildChoice(MarsChoice):
    kind: Literal["build_colony"] = "build_colony"
    colony: ColonyId


class NewTileChoice(MarsChoice):
    kind: Literal["add_colony_tile"] = "add_colony_tile"
    colony: ColonyId


class TradeChoice(MarsChoice):
    """The tile for a trade that a card makes."""

    kind: Literal["trade"] = "trade"
    colony: ColonyId


class TrackChoice(MarsChoice):
    kind: Literal["move_track"] = "move_track"
    colony: ColonyId
    steps: Annotated[int, Between(-1, TRACK.most)]


class HeatChoice(MarsChoice):
    """How much of a cost in heat is paid with floaters."""

    kind: Literal["spend_heat"] = "spend_heat"
    heat: Count
    floaters: Count


def colonies_of(state: MarsState) -> Mapping[ColonyId, Colony]:
    """The tiles in play. Empty at a table without Colonies."""
    return state.as_type(ColoniesState).colonies or {}
