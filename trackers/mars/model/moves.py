"""The moves of Mars. An omitted payment is replaced by the default payment."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from trackers.core.model.moves import CHOICES_LIMIT, Move
from trackers.core.model.shapes import MAX_NUMBER, Between, Count, Id, Name, PlayerId
from trackers.mars.model.choices import MarsChoice, Payment
from trackers.mars.model.face import Face


@dataclass(frozen=True, kw_only=True)
class MarsMove(Move):
    # A bare annotation would inherit the base class's default.
    player: PlayerId = field()
    choices: Annotated[tuple[MarsChoice, ...], CHOICES_LIMIT] = ()


@dataclass(frozen=True, kw_only=True)
class PaidMove(MarsMove):
    """With `heat_first`, the default payment spends Helion's heat before megacredits."""

    payment: Payment | None = None
    heat_first: bool | None = None


@dataclass(frozen=True, kw_only=True)
class ChooseCorporation(MarsMove):
    type: Literal["choose_corporation"] = "choose_corporation"
    corporation: Id
    cards_bought: Count


@dataclass(frozen=True, kw_only=True)
class ChooseUnknownCorporation(MarsMove):
    type: Literal["choose_unknown_corporation"] = "choose_unknown_corporation"
    face: Face
    cards_bought: Count


@dataclass(frozen=True, kw_only=True)
class BuyCards(PaidMove):
    type: Literal["buy_cards"] = "buy_cards"
    count: Count


@dataclass(frozen=True, kw_only=True)
class FirstAction(MarsMove):
    type: Literal["first_action"] = "first_action"


@dataclass(frozen=True, kw_only=True)
class PlayCard(PaidMove):
    type: Literal["play_card"] = "play_card"
    card: Id


@dataclass(frozen=True, kw_only=True)
class PlayUnknownCard(PaidMove):
    """An unlisted project card. Its lasting effects are entered as adjustments."""

    type: Literal["play_unknown_card"] = "play_unknown_card"
    face: Face


@dataclass(frozen=True, kw_only=True)
class CardAction(PaidMove):
    type: Literal["card_action"] = "card_action"
    card: Id


@dataclass(frozen=True, kw_only=True)
class StandardProject(PaidMove):
    type: Literal["standard_project"] = "standard_project"
    project: Id


@dataclass(frozen=True, kw_only=True)
class SellPatents(MarsMove):
    type: Literal["sell_patents"] = "sell_patents"
    count: Annotated[int, Between(1, MAX_NUMBER)]


@dataclass(frozen=True, kw_only=True)
class ConvertPlants(MarsMove):
    type: Literal["convert_plants"] = "convert_plants"


@dataclass(frozen=True, kw_only=True)
class ConvertHeat(MarsMove):
    type: Literal["convert_heat"] = "convert_heat"


@dataclass(frozen=True, kw_only=True)
class ClaimMilestone(PaidMove):
    type: Literal["claim_milestone"] = "claim_milestone"
    milestone: Id


@dataclass(frozen=True, kw_only=True)
class FundAward(PaidMove):
    type: Literal["fund_award"] = "fund_award"
    award: Id


@dataclass(frozen=True, kw_only=True)
class ClaimUnlistedMilestone(PaidMove):
    """The rules do not check that the player has reached it."""

    type: Literal["claim_unlisted_milestone"] = "claim_unlisted_milestone"
    name: Name


@dataclass(frozen=True, kw_only=True)
class FundUnlistedAward(PaidMove):
    """The players' figures for it are entered at the end, as an adjustment."""

    type: Literal["fund_unlisted_award"] = "fund_unlisted_award"
    name: Name


@dataclass(frozen=True, kw_only=True)
class EndTurn(MarsMove):
    type: Literal["end_turn"] = "end_turn"


@dataclass(frozen=True, kw_only=True)
class Pass(MarsMove):
    type: Literal["pass"] = "pass"


@dataclass(frozen=True, kw_only=True)
class FinalGreenery(MarsMove):
    type: Literal["final_greenery"] = "final_greenery"


@dataclass(frozen=True, kw_only=True)
class Finish(MarsMove):
    """Declines further final greeneries."""

    type: Literal["finish"] = "finish"
