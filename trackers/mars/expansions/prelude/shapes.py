"""What Prelude adds to the options, the state, the moves and the choices."""

from dataclasses import dataclass
from typing import Annotated, Literal

from trackers.core.model.shapes import Between, Id
from trackers.mars.model.choices import MarsChoice, Payment
from trackers.mars.model.face import Face
from trackers.mars.model.moves import PaidMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.state import MarsState, Player

PRELUDES_EACH = 2


@dataclass(frozen=True, kw_only=True)
class PreludeOptions(MarsOptions):
    prelude: bool = False


@dataclass(frozen=True, kw_only=True)
class PreludeState(MarsState):
    prelude: bool = False


@dataclass(frozen=True, kw_only=True)
class PreludePlayer(Player):
    preludes_played: Annotated[int, Between(0, PRELUDES_EACH)] = 0


@dataclass(frozen=True, kw_only=True)
class PlayPrelude(PaidMove):
    type: Literal["play_prelude"] = "play_prelude"
    card: Id


@dataclass(frozen=True, kw_only=True)
class PlayUnknownPrelude(PaidMove):
    type: Literal["play_unknown_prelude"] = "play_unknown_prelude"
    face: Face


@dataclass(frozen=True, kw_only=True)
class AwardChoice(MarsChoice):
    kind: Literal["fund_award"] = "fund_award"
    award: Id


@dataclass(frozen=True, kw_only=True)
class CardChoice(MarsChoice):
    """A card that another card lets you play."""

    kind: Literal["play_card"] = "play_card"
    card: Id
    payment: Payment | None = None


@dataclass(frozen=True, kw_only=True)
class PreludeChoice(MarsChoice):
    kind: Literal["play_prelude"] = "play_prelude"
    card: Id
    payment: Payment | None = None


@dataclass(frozen=True, kw_only=True)
class DiscardChoice(MarsChoice):
    """Declares that the prelude is unplayable."""

    kind: Literal["discard_prelude"] = "discard_prelude"
