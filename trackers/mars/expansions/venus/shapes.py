"""What Venus Next adds to the options, the state, the moves and the score sheet."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from trackers.core.model.shapes import Between
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import Parameter

VENUS = Between(0, 30, step=2)


class VenusRule(StrEnum):
    VENUS_TOO_LOW = auto()
    VENUS_TOO_HIGH = auto()
    NO_VENUS_TAG = auto()


class VenusOptions(MarsOptions):
    """`world_government` applies only with `venus`. Turning it off is an official variant."""

    venus: bool = False
    world_government: bool = True


class VenusState(MarsState):
    """`venus` is in percent, and null at a table without Venus Next."""

    venus: Annotated[int, VENUS] | None = None
    world_government: bool = False


class VenusSheet(MarsSheet):
    venus: bool = False


class WorldGovernment(MarsMove):
    """The first player raises a parameter one step. No player gets the reward."""

    type: Literal["world_government"] = "world_government"
    parameter: Parameter
