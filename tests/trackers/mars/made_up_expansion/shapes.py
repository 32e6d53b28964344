"""The made-up options, state, sheet, moves and choices."""

from dataclasses import dataclass
from typing import Annotated, Literal

from trackers.core.model.shapes import Between, Count, Id
from trackers.core.model.state import Reason
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.extensible import per_generation
from trackers.mars.model.moves import MarsMove, PaidMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import MarsState, Player

record = dataclass(frozen=True, kw_only=True)
GUSTS = Between(0, 9, step=3)
RIDE = Reason("ride")


@record
class FairOptions(MarsOptions):
    fair: bool = False
    only_award: Id | None = None


@record
class Fair:
    only_award: Id | None = None
    toll: bool = False
    diary: tuple[Id, ...] = ()
    last_victim: Id | None = per_generation(None)


@record
class FairState(MarsState):
    fair: Fair | None = None
    wind: Annotated[int, GUSTS] | None = None


@record
class FairPlayer(Player):
    tickets: Count = 0
    has_skipped: bool = per_generation(False)


@record
class FairSheet(MarsSheet):
    fair: bool = False


@record
class FairSheetPlayer(MarsSheetPlayer):
    tickets: Count = 0


@record
class Ride(PaidMove):
    type: Literal["ride"] = "ride"


@record
class Blow(MarsMove):
    type: Literal["blow"] = "blow"
    parameter: Literal["oxygen", "wind"]


@record
class Unplug(MarsMove):
    type: Literal["unplug"] = "unplug"


@record
class SeatChoice(MarsChoice):
    kind: Literal["seat"] = "seat"
    row: Id


@record
class CircusState(MarsState):
    circus: bool = False
