"""Asking which creatures a card hits in the enemy's Combat Hand, and applying that."""

from collections.abc import Callable, Iterator

from trackers.core.model.verdict import Breach, Phrase
from trackers.guardians.cards.lookup import ids_of
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat.abilities.area_attacks import pending_fate
from trackers.guardians.engine.combat.abilities.fighter_status import (
    inflict_fate,
    make_unchallenged,
)
from trackers.guardians.engine.combat.bribes import send_to_pen
from trackers.guardians.engine.combat.creature_moves import add_creature
from trackers.guardians.engine.organising import UP_NUMBERS
from trackers.guardians.engine.stacking import matches_printed, stacking_check
from trackers.guardians.parts import hand_strikes

# A move holds a limited number of choices.
MAX_NAMED = 12
COPIES = range(2, 6)
NONE = "no_creature"


@apply_effect.register
def strike_hand(effect: hand_strikes.StrikeHand, run: Activation) -> None:
    box = run.play.state.box
    cards = [id for id in ids_of(box, "creature") if matches_printed(box, effect.among, id)]
    most = MAX_NAMED if effect.victims in ("all", "duplicates") else 1
    least_copies = COPIES.start if effect.victims == "duplicates" else 1
    for card in _ask_victims(run, cards, most, least_copies):
        copies = 1
        if effect.victims == "duplicates":
            cards.remove(card)
            copies = _ask_copies(run, card)
        for _ in range(copies):
            _hit(run, card, effect.outcome)


@apply_effect.register
def discard_vitality(effect: hand_strikes.DiscardVitality, run: Activation) -> None:
    if not run.play.ask_yes_no("hand_is_stronger", card=run.card, player=run.seat("enemy")):
        return
    total = 0
    for card in _ask_victims(run, ids_of(run.play.state.box, "creature"), MAX_NAMED):
        _hit(run, card, "discarded")
        total += run.play.card(card).vitality
        if total >= effect.least:
            return


@apply_effect.register
def destroy_above_up_card(effect: hand_strikes.DestroyAboveUpCard, run: Activation) -> None:
    play, enemy = run.play, run.seat("enemy")
    if not play.ask_yes_no("up_card_is_creature", card=run.card, player=enemy):
        return
    known = play.state.players[enemy].up_card
    up_number = play.ask(Phrase("up_card", {"player": enemy}), UP_NUMBERS, known)
    for card in _ask_victims(run, ids_of(play.state.box, "creature"), 1):
        id = add_creature(play, enemy, card, "unplayed")
        is_destroyed = play.card(card).vitality > up_number
        is_destroyed &= not play.view().is_immune(id, "destruction")
        inflict_fate(
            play, id, "destroyed" if is_destroyed else "in_hand", run.source.key, run.reason
        )


def _ask_victims(run: Activation, cards: list[str], most: int, copies: int = 1) -> Iterator[str]:
    """Ask for one creature after another, until the answer is none. A Guardian has no hand."""
    combat = run.play.combat
    for nth in () if combat.against_guardian and run.player == combat.attacker else range(most):
        labels = {NONE: Phrase("no_more" if nth else NONE)}
        labels |= {card: Phrase("card", {"card": card}) for card in cards}
        question = run.question("creature_in_hand", "enemy", nth=nth + 1)
        card = run.play.ask_labelled(question, labels, _victim_check(run, copies))
        if card == NONE:
            return
        yield card


def _ask_copies(run: Activation, card: str) -> int:
    breaches_of = stacking_check(run.play, run.seat("enemy"), run.play.combat.space)
    question = run.question("copies", "enemy", named=card)
    return run.play.ask(question, COPIES, breaches_of=lambda count: breaches_of(*[card] * count))


def _victim_check(run: Activation, copies: int) -> Callable[[str], list[Breach]]:
    breaches_of = stacking_check(run.play, run.seat("enemy"), run.play.combat.space)
    return lambda card: [] if card == NONE else breaches_of(*[card] * copies)


def _hit(run: Activation, card: str, outcome: str) -> None:
    play, enemy, cause = run.play, run.seat("enemy"), run.source.key
    id = add_creature(play, enemy, card, "unplayed")
    if outcome == "bribed":
        stones = play.stones_of(enemy)
        send_to_pen(play, id)
        run.record_stone_change(enemy, play.stones_of(enemy) - stones)
        play.set("combat.last_bribe.fate", "in_hand", run.reason)
        inflict_fate(play, id, "bribed", cause, run.reason)
    elif outcome == "discarded":
        inflict_fate(play, id, "destroyed", cause, run.reason)
    elif pending := pending_fate(play, id):
        inflict_fate(play, id, *pending[:2], run.reason)
    elif outcome == "set_aside":
        inflict_fate(play, id, "set_aside", cause, run.reason)
    else:
        make_unchallenged(play, id, cause, run.reason)
