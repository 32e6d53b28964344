"""The few moves of a table of counters. None needs a turn."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast, get_args

from trackers.core.model.shapes import require_one_of
from trackers.core.model.state import Reason
from trackers.core.model.verdict import breach
from trackers.mars.counters.play import update_rates
from trackers.mars.counters.shapes import (
    CountingPlayer,
    Goods,
    Pay,
    Produce,
    RaiseForNobody,
    rates_of,
)
from trackers.mars.engine.cards.perks import PaymentMethod
from trackers.mars.engine.payment.bills import MONEY, OTHER_PURCHASE, Bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import Expansion, ExtraPhase, Handler, Timing
from trackers.mars.engine.terraforming import raise_parameter
from trackers.mars.engine.turn import actions, card_moves, generation
from trackers.mars.engine.turn.turns import require_phase
from trackers.mars.model import moves
from trackers.mars.model.breaches import Rule
from trackers.mars.model.vocabulary import Currency, Parameter

CONVERSION = Reason("conversion")


def pay(play: MarsPlay, move: Pay) -> None:
    """Whether the card has the tag for a metal is taken on trust."""
    rates, offered = rates_of(play.me), (*(move.using or ()), *(move.payment or ()))
    goods = [cast(Currency, each) for each in get_args(Goods) if each in offered]
    play.report(
        *(breach(Rule.CANNOT_PAY_WITH, resource=e) for e in move.using or () if not rates[e])
    )
    accepted = {MONEY.currency: MONEY} | {e: PaymentMethod(e, rates[e]) for e in goods if rates[e]}
    worth = {currency: method.worth for currency, method in accepted.items()}
    bill = Bill(play, move.price, move.price, accepted, worth, {}, OTHER_PURCHASE)
    play.move = replace(move, payment=bill.pay_and_show(move.payment))


def convert_plants(play: MarsPlay, move: moves.ConvertPlants) -> None:
    play.spend("plants", generation.greenery_cost(play), CONVERSION)
    if play.state.phase != "final_greenery":
        raise_parameter(play, "oxygen", 1, CONVERSION)


def convert_heat(play: MarsPlay, move: moves.ConvertHeat) -> None:
    require_phase(play, "action")
    if _is_at_top(play, "temperature"):
        play.caution("heat_for_nothing")
    actions.convert_heat(play, move)


def raise_for_nobody(play: MarsPlay, move: RaiseForNobody) -> None:
    require_one_of(play.rulebook.tracks, move.parameter, "parameter")
    if _is_at_top(play, move.parameter):
        play.report(breach(Rule.CANNOT_BE_RAISED, parameter=move.parameter))
    with play.acting(play.player, for_nobody=True):
        raise_parameter(play, move.parameter, 1, Reason("for_nobody"))


def _is_at_top(play: MarsPlay, parameter: Parameter) -> bool:
    return play.state.level(parameter) == play.rulebook.tracks[parameter].scale.most


def produce(play: MarsPlay, move: Produce) -> None:
    require_phase(play, "action", recordable=False)
    generation.produce(play)
    if generation.is_last_generation(play):
        play.set("phase", "final_greenery", generation.PRODUCTION)
    else:
        end_solar_phase(play)


def end_solar_phase(play: MarsPlay, waiting_at: ExtraPhase | None = None) -> None:
    """Do what needs no card and no choice, of the steps that are still to come."""
    steps = play.rulebook.extra_steps
    for step in steps[steps.index(waiting_at) :] if waiting_at else steps:
        if step.timing is Timing.SOLAR_PHASE and step.with_counters and step.in_play(play.state):
            step.with_counters(play)
    generation.next_generation(play)


def choose_corporation(
    play: MarsPlay, move: moves.ChooseCorporation | moves.ChooseUnknownCorporation
) -> None:
    """Never needed: it only saves entering what the corporation starts with."""
    card_moves.start_corporation(play, move)
    update_rates(play, play.player, Reason("corporation", play.me.corporation))


SHARED_HANDLERS: Mapping[type[moves.MarsMove], Handler] = {
    moves.ChooseCorporation: choose_corporation,
    moves.ChooseUnknownCorporation: choose_corporation,
    moves.ConvertPlants: convert_plants,
    moves.ConvertHeat: convert_heat,
}

# No box of the game's, but its shapes are published as a box's are.
EXPANSION = Expansion(
    "counting",
    shapes=[CountingPlayer],
    moves={Pay: pay, RaiseForNobody: raise_for_nobody, Produce: produce},
)
