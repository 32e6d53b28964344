"""The actions of a turn, other than playing a card."""

from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Fix, breach
from trackers.mars.engine.cards.card import Action, Card, Cause
from trackers.mars.engine.cards.game_events import ProjectPaid
from trackers.mars.engine.cards.perks import Purchase
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.placement import NEAR_OWN_TILE
from trackers.mars.engine.play import MarsPlay, PendingTile
from trackers.mars.engine.rulebook.expansion import Handler
from trackers.mars.engine.terraforming import queue_tile, raise_parameter
from trackers.mars.engine.turn import turns
from trackers.mars.engine.turn.generation import greenery_cost
from trackers.mars.model import moves
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import Payment

HEAT_PER_STEP = 8


def as_action(handler: Handler) -> Handler:
    """Count a move as one of the turn's two actions. A move out of turn is not counted."""

    def act(play: MarsPlay, move: moves.MarsMove) -> None:
        in_turn = turns.take_extra_action(play) if play.me.extra_actions else turns.take_turn(play)
        if play.me.first_action_owed and not isinstance(move, moves.FirstAction):
            _check_first_action(play)
        handler(play, move)
        play.finish_steps()
        # An action that grants extra actions is counted after the last of them.
        if in_turn and not play.me.extra_actions:
            turns.count_action(play)

    return act


def _first_actions(play: MarsPlay) -> list[Card]:
    """The cards with a first action due. Two corporations' first actions count as one action."""
    cards = (card for card in play.deck.cards_of(play.me) if card.first_action)
    return [card for card in cards if play.me.first_action_of in (None, card.id)]


def _take_first_actions(play: MarsPlay) -> None:
    cards = _first_actions(play)
    _clear_first_action(play)
    for card in cards:
        play.apply_effects(card.first_action, Cause(play.player, Reason("first_action", card.id)))


def _clear_first_action(play: MarsPlay) -> None:
    reason = Reason("first_action", play.me.first_action_of or play.me.corporation)
    play.set_own("first_action_owed", False, reason)
    play.set_own("first_action_of", None, reason)


def _check_first_action(play: MarsPlay) -> None:
    cards = _first_actions(play)
    if not cards or play.simulate(_take_first_actions).breaches:
        # An impossible first action is skipped.
        _clear_first_action(play)
    else:
        fix = Fix(play.own("first_action_owed"), False)
        play.report(breach(Rule.FIRST_ACTION_OWED, fix, card=cards[0].id))


def first_action(play: MarsPlay, move: moves.FirstAction) -> None:
    if not play.me.first_action_owed:
        play.refuse(Rule.NO_FIRST_ACTION, player=play.player)
    _take_first_actions(play)


def card_action(play: MarsPlay, move: moves.CardAction) -> None:
    card = play.deck.find_owned(play.me, move.card)
    if card is None:
        play.refuse(Rule.CARD_NOT_PLAYED, card=move.card, player=play.player)
    if card.action is None:
        play.refuse(Rule.CARD_HAS_NO_ACTION, card=card.id)
    used = play.me.used_actions
    if card.id in used:
        fix = Fix(play.own("used_actions"), [c for c in used if c != card.id])
        play.report(breach(Rule.ACTION_USED, fix, card=card.id))
    else:
        play.set_own("used_actions", (*used, card.id), Reason("action", card.id))
    play.move = replace(move, payment=use_action(play, card.id, card.action, move.payment))


def use_action(
    play: MarsPlay, card: str, action: Action, payment: Payment | None
) -> Payment | None:
    """Pay for an action and apply it. Returns the payment, which may be None while guessing."""
    cause = Cause(play.player, Reason("action", card))
    if action.cost is not None:
        purchase = Purchase(metals=(action.metal,) if action.metal else ())
        is_free = not action.cost and not payment
        paid = {} if is_free else make_bill(play, action.cost, purchase).pay_and_show(payment, card)
        play.apply_effects(action.effects, cause)
        return paid
    play.offered_payment, play.charged_payment = payment, None
    play.apply_effects(action.effects, cause)
    if play.charged_payment is not None:
        return play.charged_payment
    return payment if play.guessing else make_bill(play, 0).pay_and_show(payment, card)


def standard_project(play: MarsPlay, move: moves.StandardProject) -> None:
    play.move = replace(move, payment=pay_for_standard_project(play, move.project, move.payment))
    do_standard_project(play, move.project)


def pay_for_standard_project(play: MarsPlay, id: str, payment: Payment | None) -> Payment:
    if (project := play.rulebook.projects.get(id)) is None:
        play.refuse(Rule.PROJECT_NOT_IN_THIS_GAME, project=id)
    if not project.in_play(play.state):
        play.report(breach(Rule.PROJECT_NOT_IN_THIS_GAME, project=id))
    return make_bill(play, project.cost, Purchase("project", project=id)).pay_and_show(payment)


def do_standard_project(play: MarsPlay, id: str) -> None:
    project = play.rulebook.projects[id]
    play.announce(ProjectPaid(project.cost))
    play.apply_effects(project.effects, Cause(play.player, Reason("standard_project")))


def sell_patents(play: MarsPlay, move: moves.SellPatents) -> None:
    play.draw(play.player, -move.count, Reason("sell_patents"))
    play.gain(play.player, "megacredits", move.count, Reason("sell_patents"))


def convert_plants(play: MarsPlay, move: moves.ConvertPlants | moves.FinalGreenery) -> None:
    cause = Cause(play.player, Reason("conversion"))
    play.spend("plants", greenery_cost(play), cause.reason)
    queue_tile(play, PendingTile("greenery", NEAR_OWN_TILE, cause))


def convert_heat(play: MarsPlay, move: moves.ConvertHeat) -> None:
    play.spend("heat", HEAT_PER_STEP, Reason("conversion"))
    raise_parameter(play, "temperature", 1, Reason("conversion"))


def final_greenery(play: MarsPlay, move: moves.FinalGreenery) -> None:
    turns.take_turn(play, "final_greenery")
    convert_plants(play, move)
