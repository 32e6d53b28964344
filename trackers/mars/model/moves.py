"""The moves of Mars. An omitted payment is replaced by the default payment."""

from dataclasses import field
from typing import Annotated, Literal

from trackers.core.model.moves import CHOICES_LIMIT, Move
from trackers.core.model.shapes import MAX_NUMBER, Between, Count, Id, Name, PlayerId
from trackers.mars.model.choices import MarsChoice, Payment
from trackers.mars.model.face import Face


class MarsMove(Move):
    # A bare annotation would inherit the base class's default.
    player: PlayerId = field()
    choices: Annotated[tuple[MarsChoice, ...], CHOICES_LIMIT] = ()


class PaidMove(MarsMove):
    """With `heat_first`, the default payment spends Helion's heat before megacredits."""

    payment: Payment | None = None
    heat_first: bool | None = None


class ChooseCorporation(MarsMove):
    type: Literal["choose_corporation"] = "choose_corporation"
    corporation: Id
    cards_bought: Count


class ChooseUnknownCorporation(MarsMove):
    type: Literal["choose_unknown_corporation"] = "choose_unknown_corporation"
    face: Face
    cards_bought: Count


class BuyCards(PaidMove):
    type: Literal["buy_cards"] = "buy_cards"
    count: Count


class FirstAction(MarsMove):
    type: Literal["first_action"] = "first_action"


class PlayCard(PaidMove):
    type: Literal["play_card"] = "play_card"
    card: Id


class PlayUnknownCard(PaidMove):
    """An unlisted project card. Its lasting effects are entered as adjustments."""

    type: Literal["play_unknown_card"] = "play_unknown_card"
    face: Face


class CardAction(PaidMove):
    type: Literal["card_action"] = "card_action"
    card: Id


class StandardProject(PaidMove):
    type: Literal["standard_project"] = "standard_project"
    project: Id


class SellPatents(MarsMove):
    type: Literal["sell_patents"] = "sell_patents"
    count: Annotated[int, Between(1, MAX_NUMBER)]


class ConvertPlants(MarsMove):
    type: Literal["convert_plants"] = "convert_plants"


class ConvertHeat(MarsMove):
    type: Literal["convert_heat"] = "convert_heat"


class ClaimMilestone(PaidMove):
    type: Literal["claim_milestone"] = "claim_milestone"
    milestone: Id


class FundAward(PaidMove):
    type: Literal["fund_award"] = "fund_award"
    award: Id


class ClaimUnlistedMilestone(PaidMove):
    """The rules do not check that the player has reached it."""

    type: Literal["claim_unlisted_milestone"] = "claim_unlisted_milestone"
    name: Name


class FundUnlistedAward(PaidMove):
    """The players' figures for it are entered at the end, as an adjustment."""

    type: Literal["fund_unlisted_award"] = "fund_unlisted_award"
    name: Name


class EndTurn(MarsMove):
    type: Literal["end_turn"] = "end_turn"


class Pass(MarsMove):
    type: Literal["pass"] = "pass"


class FinalGreenery(MarsMove):
    type: Literal["final_greenery"] = "final_greenery"


class Finish(MarsMove):
    """Declines further final greeneries."""

    type: Literal["finish"] = "finish"
