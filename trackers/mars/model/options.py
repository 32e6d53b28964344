"""The options that a group chooses before the first move."""

from dataclasses import field
from typing import Annotated, Literal

from trackers.core.game import Options
from trackers.core.model.shapes import Id, Length, Name, Record
from trackers.mars.model.extensible import Extensible
from trackers.mars.model.face import GroupBox
from trackers.mars.model.state import SELECTION_SIZE


class NeutralTile(Record):
    tile: Literal["city", "greenery"]
    space: Id


class MarsOptions(Options, Extensible):
    """`neutral_tiles` are the two cities and two greeneries that a solo game starts with.

    With `from_corporations`, the stock, production and hand that a position leaves out are those
    that the player's corporation starts with.

    `milestones` and `awards`, from any map or expansion, replace the map's. Unlisted ones are
    given by name.
    """

    board: Id = "tharsis"
    solo_goal: Id = "terraforming"
    neutral_tiles: Annotated[tuple[NeutralTile, ...], Length(0, 4)] = ()
    from_corporations: bool = False
    milestones: Annotated[tuple[Id, ...], SELECTION_SIZE] | None = None
    awards: Annotated[tuple[Id, ...], SELECTION_SIZE] | None = None
    unlisted_milestones: Annotated[tuple[Name, ...], SELECTION_SIZE] = ()
    unlisted_awards: Annotated[tuple[Name, ...], SELECTION_SIZE] = ()
    box: GroupBox = field(default_factory=GroupBox)
