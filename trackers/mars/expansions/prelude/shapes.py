"""What Prelude adds to the shapes, and its breach codes, whose values must not change."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from trackers.core.model.shapes import Between, Id
from trackers.mars.model.choices import MarsChoice, Payment
from trackers.mars.model.face import Face
from trackers.mars.model.moves import PaidMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.state import MarsState, Player

PRELUDES_EACH = 2


class PreludeRule(StrEnum):
    PRELUDES_PLAYED = auto()
    PRELUDE_CAN_BE_PLAYED = auto()
    NOT_THE_LOWEST = auto()


class PreludeOptions(MarsOptions):
    prelude: bool = False


class PreludeState(MarsState):
    prelude: bool = False


class PreludePlayer(Player):
    preludes_played: Annotated[int, Between(0, PRELUDES_EACH)] = 0


class PlayPrelude(PaidMove):
    type: Literal["play_prelude"] = "play_prelude"
    card: Id


class PlayUnknownPrelude(PaidMove):
    type: Literal["play_unknown_prelude"] = "play_unknown_prelude"
    face: Face


class AwardChoice(MarsChoice):
    kind: Literal["fund_award"] = "fund_award"
    award: Id


class CardChoice(MarsChoice):
    """A card that another card lets you play."""

    kind: Literal["play_card"] = "play_card"
    card: Id
    payment: Payment | None = None


class PreludeChoice(MarsChoice):
    kind: Literal["play_prelude"] = "play_prelude"
    card: Id
    payment: Payment | None = None


class DiscardChoice(MarsChoice):
    """Declares that the prelude is unplayable."""

    kind: Literal["discard_prelude"] = "discard_prelude"
