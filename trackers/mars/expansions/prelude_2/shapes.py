"""What Prelude 2 adds to the options, the state and the choices."""

from collections.abc import Mapping
from typing import Literal

from trackers.core.model.shapes import Count
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.extensible import per_generation
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.state import MarsState, Player
from trackers.mars.model.vocabulary import Resource


class Prelude2Options(MarsOptions):
    prelude_2: bool = False


class Prelude2State(MarsState):
    prelude_2: bool = False


class Prelude2Player(Player):
    """`first_step_taken`: the first TR step of this action phase was gained or skipped."""

    first_step_taken: bool = per_generation(False)


class SpendChoice(MarsChoice):
    """Standard resources of the player's choice."""

    kind: Literal["spend"] = "spend"
    resources: Mapping[Resource, Count]
