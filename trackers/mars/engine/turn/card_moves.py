"""Moves that bring cards into a hand or onto the table."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.state import Reason, value_at
from trackers.core.model.verdict import Breach, breach, impossible
from trackers.mars.engine.cards.card import Card, Cause
from trackers.mars.engine.cards.game_events import CardPlayed
from trackers.mars.engine.cards.perks import Purchase
from trackers.mars.engine.group_box import register_face
from trackers.mars.engine.payment.bills import card_price, make_bill
from trackers.mars.engine.play import MarsPlay, waiting_cards
from trackers.mars.engine.turn.turns import require_phase
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import Payment
from trackers.mars.model.moves import (
    BuyCards,
    ChooseCorporation,
    ChooseUnknownCorporation,
    PaidMove,
    PlayCard,
    PlayUnknownCard,
)
from trackers.mars.model.state import PlayedCard
from trackers.mars.model.vocabulary import PROJECT_KINDS

OPENING_CARDS = 10
RESEARCH_CARDS = 4
RESEARCH = Reason("research")


def choose_corporation(play: MarsPlay, move: ChooseCorporation | ChooseUnknownCorporation) -> None:
    if not play.me.corporation:
        require_phase(play, "setup")
    start_corporation(play, move)


def start_corporation(play: MarsPlay, move: ChooseCorporation | ChooseUnknownCorporation) -> None:
    if play.me.corporation:
        play.refuse(Rule.CORPORATION_CHOSEN, player=play.player)
    if isinstance(move, ChooseCorporation):
        corporation = play.deck.printed[move.corporation]
    else:
        corporation = register_face(play, move.face, "corporation")
    play.report(*availability_faults(play, corporation))
    put_corporation_in_play(play, corporation)

    if corporation.for_beginners and move.cards_bought:
        play.report(breach(Rule.BEGINNER_BUYS_NOTHING))
    elif move.cards_bought > OPENING_CARDS:
        play.report(breach(Rule.TOO_MANY_CARDS, most=OPENING_CARDS))
    make_bill(play, move.cards_bought * card_price(play)).pay_and_show(None)
    play.draw(play.player, move.cards_bought, RESEARCH)


def put_corporation_in_play(play: MarsPlay, card: Card) -> None:
    """Works for a player's first corporation or a second one."""
    cause = Cause(play.player, Reason("corporation", card.id))
    is_second = play.me.corporation is not None
    if not is_second:
        play.set_own("corporation", card.id, cause.reason)
        play.set_own("first_action_owed", bool(card.first_action), cause.reason)
    elif card.first_action and not play.me.first_action_owed:
        play.set_own("first_action_owed", True, cause.reason)
        play.set_own("first_action_of", card.id, cause.reason)
    if is_second or card.holds or card.face:
        play.set_own(f"cards.{card.id}", PlayedCard(face=card.face), cause.reason)
    _take_effect(play, card, cause)


def buy_cards(play: MarsPlay, move: BuyCards) -> None:
    if require_phase(play, "research"):
        if play.me.researched:
            play.report(breach(Rule.ALREADY_RESEARCHED, player=play.player))
        play.set_own("researched", True, RESEARCH)
    if move.count > RESEARCH_CARDS:
        play.report(breach(Rule.TOO_MANY_CARDS, most=RESEARCH_CARDS))
    make_bill(play, move.count * card_price(play)).pay_for_move(move)
    play.draw(play.player, move.count, RESEARCH)


def play_card(play: MarsPlay, move: PlayCard) -> None:
    _play_project(play, move, play.deck.printed[move.card], PlayedCard())


def play_unknown_card(play: MarsPlay, move: PlayUnknownCard) -> None:
    card = register_face(play, move.face, *PROJECT_KINDS)
    _play_project(play, move, card, PlayedCard(face=move.face))


def _play_project(play: MarsPlay, move: PaidMove, card: Card, played: PlayedCard) -> None:
    """Check, pay in full, then resolve, so that nothing the card gives can pay for it."""
    play.move = replace(move, payment=pay_for_project(play, card, move.payment))
    put_project_in_play(play, card, played)


def pay_for_project(play: MarsPlay, card: Card, payment: Payment | None) -> Payment:
    play.report(*availability_faults(play, card))
    if card.requires:
        play.report(*card.requires.unmet(play))
    rebate = value_at(play.state, key) if (key := play.waiting_card_keys().get(card.id)) else 0
    bill = make_bill(play, card.cost, Purchase("card", card, rebate=rebate))
    return bill.pay_and_show(payment, card.id)


def put_project_in_play(play: MarsPlay, card: Card, played: PlayedCard) -> None:
    reason = Reason("card", card.id)
    if key := play.waiting_card_keys().get(card.id):
        play.set(key, None, reason)
    else:
        play.draw(play.player, -1, reason)
    play.set_own("next_card_bonus", card.id if card.next_card else None, reason)
    put_card_in_play(play, card, played)


def put_card_in_play(play: MarsPlay, card: Card, played: PlayedCard) -> None:
    cause = Cause(play.player, Reason("card", card.id))
    play.set_own(f"cards.{card.id}", played, cause.reason)
    _take_effect(play, card, cause)


def availability_faults(play: MarsPlay, card: Card) -> Iterator[Breach]:
    if card.id in play.me.cards:
        yield impossible(Rule.ALREADY_YOURS, card=card.id)
    if left_out := play.rulebook.left_out.get(card.id):
        yield left_out
    for seat, player in play.state.players.items():
        is_waiting = seat != play.player and card.id in waiting_cards(play.deck, player)
        if is_waiting or (not card.for_beginners and play.deck.find_owned(player, card.id)):
            yield breach(Rule.PLAYED_BY_ANOTHER, card=card.id, player=seat)


def _take_effect(play: MarsPlay, card: Card, cause: Cause) -> None:
    for tag in card.face_up_tags:
        play.shift(play.own(f"tags.{tag}"), 1, cause.reason)
    play.played_card = card
    # Triggers come first: the plant from Viral Enhancers may be the one that Moss spends.
    play.announce(CardPlayed(card))
    play.apply_effects(card.on_play, cause)
