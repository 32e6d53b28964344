"""The made-up options, state, sheet, moves and choices."""

from typing import Annotated, Literal

from trackers.core.model.shapes import Between, Count, Id, Record
from trackers.core.model.state import Reason
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.extensible import per_generation
from trackers.mars.model.moves import MarsMove, PaidMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import MarsState, Player

GUSTS = Between(0, 9, step=3)
RIDE = Reason("ride")


class FairOptions(MarsOptions):
    fair: bool = False
    only_award: Id | None = None


class Fair(Record):
    only_award: Id | None = None
    toll: bool = False
    diary: tuple[Id, ...] = ()
    last_victim: Id | None = per_generation(None)


class FairState(MarsState):
    fair: Fair | None = None
    wind: Annotated[int, GUSTS] | None = None


class FairPlayer(Player):
    tickets: Count = 0
    has_skipped: bool = per_generation(False)


class FairSheet(MarsSheet):
    fair: bool = False


class FairSheetPlayer(MarsSheetPlayer):
    tickets: Count = 0


class Ride(PaidMove):
    type: Literal["ride"] = "ride"


class Blow(MarsMove):
    type: Literal["blow"] = "blow"
    parameter: Literal["oxygen", "wind"]


class Unplug(MarsMove):
    type: Literal["unplug"] = "unplug"


class SeatChoice(MarsChoice):
    kind: Literal["seat"] = "seat"
    row: Id


class CircusState(MarsState):
    circus: bool = False
