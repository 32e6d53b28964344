"""What Colonies adds to the options, the state, the sheet, the moves and the choices."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from trackers.core.model.shapes import Between, Count, Length, PlayerId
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
PLACES = 3


@dataclass(frozen=True, kw_only=True)
class Colony:
    """A colony tile in play. `track` is its marker's position, and null while it is inactive.

    `owners` has a player for each colony built here. `fleet` is whose trade fleet lies here.
    """

    track: Annotated[int, TRACK] | None = None
    owners: Annotated[tuple[PlayerId, ...], Length(0, PLACES)] = ()
    fleet: PlayerId | None = None


@dataclass(frozen=True, kw_only=True)
class ColoniesOptions(MarsOptions):
    """`colony_tiles` are those drawn for Colonies: in a solo game, the three that were kept."""

    colonies: bool = False
    colony_tiles: Annotated[tuple[ColonyId, ...], Length(0, 11)] = ()


@dataclass(frozen=True, kw_only=True)
class ColoniesState(MarsState):
    colonies: Mapping[ColonyId, Colony] | None = None


@dataclass(frozen=True, kw_only=True)
class ColoniesPlayer(Player):
    """`fleets` are the trade fleets owned, at home or not."""

    fleets: Count = 0


@dataclass(frozen=True, kw_only=True)
class ColoniesSheet(MarsSheet):
    """`colonies` puts the box in play. It may be empty, unless a listed card scores for them."""

    colonies: Mapping[ColonyId, Colony] | None = None


@dataclass(frozen=True, kw_only=True)
class Trade(PaidMove):
    """The `payment` is energy, titanium or megacredits: if left out, the first that will do."""

    type: Literal["trade"] = "trade"
    colony: ColonyId


@dataclass(frozen=True, kw_only=True)
class BuildChoice(MarsChoice):
    kind: Literal["build_colony"] = "build_colony"
    colony: ColonyId


@dataclass(frozen=True, kw_only=True)
class NewTileChoice(MarsChoice):
    kind: Literal["add_colony_tile"] = "add_colony_tile"
    colony: ColonyId


@dataclass(frozen=True, kw_only=True)
class TradeChoice(MarsChoice):
    """Where a card's own trade goes."""

    kind: Literal["trade"] = "trade"
    colony: ColonyId


@dataclass(frozen=True, kw_only=True)
class TrackChoice(MarsChoice):
    kind: Literal["move_track"] = "move_track"
    colony: ColonyId
    steps: Annotated[int, Between(-1, TRACK.most)]


@dataclass(frozen=True, kw_only=True)
class HeatChoice(MarsChoice):
    """How much of a cost in heat is paid with floaters."""

    kind: Literal["spend_heat"] = "spend_heat"
    heat: Count
    floaters: Count


def colonies_of(state: MarsState) -> Mapping[ColonyId, Colony]:
    """The tiles in play: none at a table without the box."""
    return state.as_type(ColoniesState).colonies or {}
