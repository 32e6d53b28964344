"""Playing a prelude, discarding an unplayable one, and playing one card through another."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, filterfalse, islice

from trackers.core.model.moves import Choice
from trackers.core.model.shapes import require_known
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Card, Cause, Effect, Perk
from trackers.mars.engine.cards.deck import Deck
from trackers.mars.engine.cards.game_events import CardPlayed
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.group_box import register_face
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import ExtraPhase
from trackers.mars.engine.turn.card_moves import (
    availability_faults,
    pay_for_project,
    put_card_in_play,
    put_project_in_play,
)
from trackers.mars.expansions.prelude.shapes import (
    CardChoice,
    DiscardChoice,
    PreludeChoice,
    PreludeRule,
    PreludeState,
)
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import FaceChoice, OptionChoice, Payment, SpaceChoice
from trackers.mars.model.state import PlayedCard
from trackers.mars.model.vocabulary import PROJECT_KINDS
from trackers.mars.parts.effects.prices import Charge

COMPENSATION = 15
CardAnswer = CardChoice | FaceChoice | DiscardChoice


def available_preludes(view: View) -> list[Card]:
    preludes = (card for card in view.rulebook.cards if card.kind == "prelude")
    return [card for card in preludes if not _is_left_out(view, card)]


def _is_left_out(view: View, prelude: Card) -> bool:
    """If only another expansion's preludes are dealt, this one's are left out.

    If no preludes are dealt, Valley Trust still draws from these.
    """
    if view.state.as_type(PreludeState).prelude:
        return False
    phases = (step for step in view.rulebook.extra_steps if isinstance(step, ExtraPhase))
    are_dealt = any(step.phase == "prelude" and step.in_play(view.state) for step in phases)
    own = next(each.cards for each in view.rulebook.expansions if each.id == "prelude")
    return are_dealt and any(card.id == prelude.id for card in own)


def prelude_faults(play: MarsPlay, prelude: Card) -> Iterator[Breach]:
    yield from availability_faults(play, prelude)
    if _is_left_out(play.view(), prelude):
        yield breach(Rule.BOX_NOT_IN_PLAY, card=prelude.id, expansion="prelude")


def find_prelude(deck: Deck, id: str, field: str) -> Card:
    if id not in deck.printed or deck.printed[id].kind != "prelude":
        require_known(deck.ids_of("prelude"), field, "unknown_prelude", card=id)
    return deck.printed[id]


class FromHiddenCards(Effect):
    """Depends on hidden cards, so only the player knows whether it is possible."""


def pay_and_play(play: MarsPlay, prelude: Card, payment: Payment | None) -> Payment | None:
    played = PlayedCard(face=prelude.face)
    return run_with_payment(play, prelude, payment, lambda: put_card_in_play(play, prelude, played))


def run_with_payment(
    play: MarsPlay, prelude: Card, payment: Payment | None, steps: Callable[[], object]
) -> Payment | None:
    """Pay the cost before `steps`. A `Charge` among the steps may spend what they earn."""
    if not any(isinstance(effect, Charge) for effect in prelude.on_play):
        paid = make_bill(play, prelude.cost).pay_and_show(payment, prelude.id)
        steps()
        return paid
    previous = play.offered_payment, play.charged_payment
    play.offered_payment, play.charged_payment = payment, None
    steps()
    charged = play.charged_payment
    play.offered_payment, play.charged_payment = previous
    return charged or payment


def try_discard(play: MarsPlay, prelude: Card, payment: Payment | None) -> bool:
    """Discard a prelude for money if it is unplayable, and return whether it was discarded.

    A move with a payment or a card means that the player did play it. That move is judged
    as given, so that a wrong state shows as a breach.
    """
    # This is never asked. It only validates a discard that the move contains.
    faults = partial(_discard_faults, play, prelude)
    ask = Ask(Phrase("play_prelude"), [], of_kind(DiscardChoice), faults)
    # A discard that follows the choice of another prelude belongs to that prelude.
    first = play.peek_choice(lambda choice: choice.kind.endswith("_prelude") or _is_prelude(choice))
    if isinstance(first, DiscardChoice):
        play.choose(ask)
    elif payment or play.peek_choice(_is_card) or _will_be_played(play, prelude):
        return False
    play.gain(play.player, "megacredits", COMPENSATION, Reason("discarded_prelude", prelude.id))
    play.show("discarded_prelude", amount=COMPENSATION)
    return True


def _simulate_play(play: MarsPlay, prelude: Card) -> MarsPlay:
    return play.simulate(lambda trial: pay_and_play(trial, prelude, None))


def _needs_tiles_to_draw(trial: MarsPlay) -> bool:
    codes = {fault.code for fault in (*trial.early_shortfalls, *trial.breaches)}
    return bool(trial.placed_spaces) and codes == {Rule.NOT_IN_HAND}


def _will_be_played(play: MarsPlay, prelude: Card) -> bool:
    """The prelude's own tiles may draw the cards that the player must then discard."""
    trial = _simulate_play(play, prelude)
    if not _needs_tiles_to_draw(trial):
        return not trial.breaches
    is_play = of_kind(OptionChoice, card=prelude.id)
    if play.peek_choice(of_kind(SpaceChoice)) and not play.peek_choice(is_play):
        return True
    answers: dict[Choice, Phrase] = {
        DiscardChoice(): Phrase("give_prelude_up", {"amount": COMPENSATION}),
        OptionChoice(card=prelude.id, option="play"): Phrase("draw_by_tiles"),
    }
    question = Phrase("hand_too_short", {"card": prelude.id})
    answer = play.pick(question, answers, is_play, lambda c: trial.breaches if is_play(c) else ())
    return is_play(answer)


def _is_card(choice: Choice) -> bool:
    if isinstance(choice, FaceChoice):
        return choice.face.kind in PROJECT_KINDS
    return isinstance(choice, CardChoice)


def _is_prelude(choice: Choice) -> bool:
    if isinstance(choice, FaceChoice):
        return choice.face.kind == "prelude"
    return isinstance(choice, PreludeChoice)


def _card_of(play: MarsPlay, choice: CardChoice | PreludeChoice | FaceChoice) -> Card:
    if isinstance(choice, FaceChoice):
        return register_face(play, choice.face, choice.face.kind)
    return play.deck.printed[choice.card]


def _discard_faults(play: MarsPlay, prelude: Card, choice: DiscardChoice) -> Iterator[Breach]:
    if any(isinstance(effect, FromHiddenCards) for effect in prelude.on_play):
        return
    trial = _simulate_play(play, prelude)
    if not trial.breaches and not _needs_tiles_to_draw(trial):
        yield breach(PreludeRule.PRELUDE_CAN_BE_PLAYED, card=prelude.id)


@dataclass(frozen=True)
class PlayFromHand(FromHiddenCards):
    """Play a project card immediately, with `perk` applied to that card only."""

    perk: Perk

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        """Hands are secret, so any card may be the answer. Only a question judges all of them."""
        is_given, no_card = play.peek_choice(_is_card), [breach(Rule.NOT_IN_HAND, needs=1, has=0)]

        def faults(choice: CardAnswer) -> list[Breach]:
            # A card that the move names is really played, and that reports its faults.
            if is_given or isinstance(choice, DiscardChoice):
                return []
            return play.simulate(lambda trial: self.play_card(trial, choice)).breaches

        projects = (card.id for card in play.rulebook.cards if card.is_project)
        cards = (CardChoice(card=id) for id in projects if id not in play.me.cards)
        answers: Iterable[CardAnswer] = chain(cards, [DiscardChoice()])
        if is_given or (play.guessing and not play.me.hand and play.unwaived(no_card)):
            answers = []
        elif play.guessing:
            answers = islice(filterfalse(faults, cards), 1)
        prompt = Phrase("play_card")
        ask = Ask(prompt, answers, _is_card, faults, if_none_legal=no_card, always_asked=True)
        if isinstance(choice := play.choose(ask), CardChoice | FaceChoice):
            self.play_card(play, choice)

    def play_card(self, play: MarsPlay, choice: CardChoice | FaceChoice) -> None:
        prelude, card = play.played_card, _card_of(play, choice)
        assert prelude is not None
        play.temporary_perks = [self.perk]
        play.replace_choice(replace(choice, payment=pay_for_project(play, card, choice.payment)))
        play.temporary_perks = ()
        put_project_in_play(play, card, PlayedCard(face=card.face))
        # The player chooses the order of steps, so the prelude's tags may trigger the card.
        play.played_card = prelude
        reason = Reason("effect", card.id)
        play.fire(play.player, card.perks, reason, CardPlayed(prelude), play.player)
        play.played_card = card


@dataclass(frozen=True)
class PlayExtraPrelude(Effect):
    """Draw `out_of` undealt preludes and play one."""

    out_of: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        choice = play.choose(_ask_prelude(play))
        if choice is None:
            return
        prelude, index = _card_of(play, choice), play.choices_made - 1
        if not try_discard(play, prelude, choice.payment):
            paid = pay_and_play(play, prelude, choice.payment)
            play.replace_choice(replace(choice, payment=paid), index)


def _ask_prelude(play: MarsPlay) -> Ask[PreludeChoice | FaceChoice]:
    def faults(choice: PreludeChoice | FaceChoice) -> Iterator[Breach]:
        if isinstance(choice, FaceChoice):
            return availability_faults(play, _card_of(play, choice))
        return prelude_faults(play, find_prelude(play.deck, choice.card, "choices"))

    others = (card for card in available_preludes(play.view()) if card.id not in play.me.cards)
    answers = [PreludeChoice(card=card.id) for card in others]
    return Ask(Phrase("play_prelude"), answers, _is_prelude, faults)
