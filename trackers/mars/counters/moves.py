"""The moves of a table of counters. Any player may make them at any time."""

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
    """The rules do not check that the card has the tag that a metal needs."""
    rates, offered = rates_of(play.me), (*(move.using or ()), *(move.payment or ()))
    goods = [cast(Currency, currency) for currency in get_args(Goods) if currency in offered]
    for resource in move.using or ():
        if not rates[resource]:
            play.report(breach(Rule.CANNOT_PAY_WITH, resource=resource))
    accepted = {MONEY.currency: MONEY} | {
        resource: PaymentMethod(resource, rates[resource]) for resource in goods if rates[resource]
    }
    worth = {currency: method.worth for currency, method in accepted.items()}
    bill = Bill(play, move.price, move.price, accepted, worth, {}, OTHER_PURCHASE)
    play.move = replace(move, payment=bill.pay_and_show(move.payment))


def convert_plants(play: MarsPlay, move: moves.ConvertPlants) -> None:
    play.spend("plants", generation.greenery_cost(play), CONVERSION)
    if play.state.phase != "final_greenery":
        raise_parameter(play, "oxygen", 1, CONVERSION)


def convert_heat(play: MarsPlay, move: moves.ConvertHeat) -> None:
    require_phase(play, "action")
    if _is_at_maximum(play, "temperature"):
        play.caution("heat_for_nothing")
    actions.convert_heat(play, move)


def raise_for_nobody(play: MarsPlay, move: RaiseForNobody) -> None:
    require_one_of(play.rulebook.tracks, move.parameter, "parameter")
    if _is_at_maximum(play, move.parameter):
        play.report(breach(Rule.CANNOT_BE_RAISED, parameter=move.parameter))
    with play.acting(play.player, for_nobody=True):
        raise_parameter(play, move.parameter, 1, Reason("for_nobody"))


def _is_at_maximum(play: MarsPlay, parameter: Parameter) -> bool:
    return play.state.level(parameter) == play.rulebook.tracks[parameter].scale.most


def produce(play: MarsPlay, move: Produce) -> None:
    require_phase(play, "action", recordable=False)
    generation.produce(play)
    if generation.is_last_generation(play):
        play.set("phase", "final_greenery", generation.PRODUCTION)
    else:
        end_solar_phase(play)


def end_solar_phase(play: MarsPlay, current_phase: ExtraPhase | None = None) -> None:
    """Run the remaining solar steps' `with_counters` parts, then start the next generation."""
    steps = play.rulebook.extra_steps
    for step in steps[steps.index(current_phase) :] if current_phase else steps:
        if step.timing is Timing.SOLAR_PHASE and step.with_counters and step.in_play(play.state):
            step.with_counters(play)
    generation.next_generation(play)


def choose_corporation(
    play: MarsPlay, move: moves.ChooseCorporation | moves.ChooseUnknownCorporation
) -> None:
    """Optional: it only saves the player from entering the corporation's starting values."""
    card_moves.start_corporation(play, move)
    update_rates(play, play.player, Reason("corporation", play.me.corporation))


SHARED_HANDLERS: Mapping[type[moves.MarsMove], Handler] = {
    moves.ChooseCorporation: choose_corporation,
    moves.ChooseUnknownCorporation: choose_corporation,
    moves.ConvertPlants: convert_plants,
    moves.ConvertHeat: convert_heat,
}

# Not a real expansion. This publishes the counters' fields and moves in the same way.
EXPANSION = Expansion(
    "counting",
    shapes=[CountingPlayer],
    moves={Pay: pay, RaiseForNobody: raise_for_nobody, Produce: produce},
)
