"""Effects that change a draw which has been worked out, the deck or the Up-cards."""

from dataclasses import replace
from typing import Any

from trackers.guardians.engine import organising
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.conditions import is_moment
from trackers.guardians.engine.draw import MAX_DRAW_TERM, lands_modifier
from trackers.guardians.engine.spaces import controller_of
from trackers.guardians.model.board import LANDS, SEATS, SeatId, enemy_of
from trackers.guardians.model.state import Draw
from trackers.guardians.parts import draw

NO_DRAW = Draw(base=0, lands=0, up_card=0, cards=0)
NO_MODIFIERS = {"lands": 0, "up_card": 0, "abilities": 0}


@apply_effect.register
def change_draw(effect: draw.ChangeDraw, run: Activation) -> None:
    seat = run.seat(effect.side)
    abilities = _draw_of(run, seat).abilities + run.amount(effect.amount)
    _modify_draw(run, seat, abilities=max(-MAX_DRAW_TERM, min(abilities, MAX_DRAW_TERM)))


@apply_effect.register
def set_draw(effect: draw.SetDraw, run: Activation) -> None:
    base = min(run.number, MAX_DRAW_TERM)
    _revise_draw(run, run.player, base=base, replaced="by_number", **NO_MODIFIERS)


@apply_effect.register
def copy_draw(effect: draw.CopyDraw, run: Activation) -> None:
    _copy_enemy_draw(run, run.player)


@apply_effect.register
def claim_empty_lands(effect: draw.ClaimEmptyLands, run: Activation) -> None:
    state = run.play.state
    with_shields = {space for player in state.players.values() for space in player.stacks}
    claimed = state.terrain.keys() - with_shields
    held = sum(land in claimed or controller_of(state, land) == run.player for land in LANDS)
    lead = 2 * held - len(LANDS)
    for seat, own_lead in (run.player, lead), (run.seat("enemy"), -lead):
        guardian = run.play.card(run.play.ensure_guardian(seat))
        _modify_draw(run, seat, lands=lands_modifier(guardian, own_lead))


@apply_effect.register
def draw_from_discards(effect: draw.DrawFromDiscards, run: Activation) -> None:
    count = min(_draw_of(run, run.player).from_discards + 1, MAX_DRAW_TERM)
    _revise_draw(run, run.player, from_discards=count)


@apply_effect.register
def take_from_deck(effect: draw.TakeFromDeck, run: Activation) -> None:
    seat = run.seat(effect.side)
    run.play.show("taken", card=run.card, player=run.player, taken=effect.taken)
    if deck := run.play.state.players[seat].deck:
        counts = range(min(effect.least, deck), min(effect.most, deck) + 1)
        _change_deck(run, seat, -run.play.ask(run.question("cards_taken", effect.side), counts))


@apply_effect.register
def return_to_deck(effect: draw.ReturnToDeck, run: Activation) -> None:
    if run.play.state.players[run.player].deck is not None:
        count = run.play.ask(run.question("cards_returned"), range(effect.most + 1))
        _change_deck(run, run.player, count)


@apply_effect.register
def new_up_card(effect: draw.NewUpCard, run: Activation) -> None:
    play = run.play
    for seat in SEATS if effect.whose == "both" else [run.seat(effect.whose)]:
        question = run.question("new_up_card", player=seat)
        number = play.ask(question, organising.UP_NUMBERS, effect.printed)
        play.set(f"players.{seat}.up_card", number, run.reason)
    p1_number, p2_number = (play.state.players[seat].up_card for seat in SEATS)
    if p1_number == p2_number:
        organising.ask_up_cards(play, {}, "up_card_after_tie")
    run.run([draw.UpdateOrder()])


@apply_effect.register
def update_order(effect: draw.UpdateOrder, run: Activation) -> None:
    if is_moment(run.play.state, "up_cards"):
        organising.set_first_player(run.play)


def _draw_of(run: Activation, seat: SeatId) -> Draw:
    return run.play.state.players[seat].draw or NO_DRAW


def _cards_from_deck(terms: Draw) -> int:
    return max(terms.cards - terms.from_discards, 0)


def _modify_draw(run: Activation, seat: SeatId, **modifiers: int) -> None:
    if _draw_of(run, seat).replaced:
        run.play.show("draw_replaced", card=run.card, player=seat)
    else:
        _revise_draw(run, seat, **modifiers)


def _copy_enemy_draw(run: Activation, seat: SeatId) -> None:
    base = min(_draw_of(run, enemy_of(seat)).cards, MAX_DRAW_TERM)
    _revise_draw(run, seat, base=base, replaced="by_enemy_draw", **NO_MODIFIERS)


def _revise_draw(run: Activation, seat: SeatId, **terms: Any) -> None:
    """The deck count already lacks the cards of the old draw."""
    old, deck = _draw_of(run, seat), run.play.state.players[seat].deck
    new = replace(old, **terms)
    cards = max(new.base + new.lands + new.up_card + new.abilities, 0)
    if deck is not None:
        cards = min(cards, deck + _cards_from_deck(old) + new.from_discards)
    new = replace(new, cards=cards)
    _change_deck(run, seat, _cards_from_deck(old) - _cards_from_deck(new))
    run.play.set(f"players.{seat}.draw", new, run.reason)
    if cards != old.cards:
        run.play.show("draw_changed", card=run.card, player=seat, cards=cards)
        if _draw_of(run, enemy_of(seat)).replaced == "by_enemy_draw":
            _copy_enemy_draw(run, enemy_of(seat))


def _change_deck(run: Activation, seat: SeatId, change: int) -> None:
    if run.play.state.players[seat].deck is not None:
        run.play.shift(f"players.{seat}.deck", change, run.reason)
