"""The actions of a turn: a card or a special action. Each returns whether it has Momentum."""

from collections.abc import Iterator

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import of_kind
from trackers.core.rules.values import BOX, ask_value, is_given, printed_value
from trackers.godzilla.engine import attacks, card_piles, cards, effects, movement_and_throws
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.box import Effects, Face, MatAction
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.choices import BarrageChoice
from trackers.godzilla.model.moves import PlayCard, SpecialAction
from trackers.godzilla.model.state import Resolving
from trackers.godzilla.model.vocabulary import MAX_AWAKENING

SPECIAL = Reason("special_action")
KNOWN_REACH = {
    "godzilla_move": 1,
    "megalon_move": 1,
    "king_ghidorah_move": 1,
    "mothra_move": 2,
    "godzilla_throw": 1,
}
KNOWN_MOMENTUM = {"megalon_throw"}


def play_card(play: GodzillaPlay, move: PlayCard) -> bool:
    face = cards.pay_for_card(play, move.card, move.face, "turn", _check_playable_on_turn)
    if _is_barrage(play, face):
        return _play_barrage(play, move.card, face)
    played = Resolving(player=play.player, card=move.card, enhances=face.enhancement)
    cards.add_to_resolving(play, played)
    cards.apply_head_icon(play, move.card, face)
    may_attack = face.attack > 0
    distances = range(face.move + 1)
    if face.move and movement_and_throws.move(play, distances, may_attack=may_attack).no_attack:
        return face.momentum
    if may_attack:
        attacks.attack(play, face)
    return face.momentum


def special_action(play: GodzillaPlay, move: SpecialAction) -> bool:
    kaiju = play.me.kaiju
    printed_effects = _special_effects(play, move)
    card_piles.take_from_hand(play, SPECIAL)
    play.shift(play.own("discards"), 1, SPECIAL)

    key, facts = f"{kaiju}_{move.action}", {"kaiju": kaiju, "special": move.action}
    has_momentum = key in KNOWN_MOMENTUM or printed_value(
        play, f"box.special_momentum.{key}", Phrase("special_momentum", facts), (False, True)
    )
    if move.action == "energy":
        play.gain_energy(play.player, 1, SPECIAL)
        return has_momentum
    if move.action == "effect":
        effects.apply_effects(play, play.player, printed_effects, SPECIAL)
        return has_momentum
    reach = KNOWN_REACH.get(key) or printed_value(
        play, f"box.special_reach.{key}", Phrase("special_reach", facts), range(1, 6)
    )
    if move.action == "move":
        movement_and_throws.move(play, range(1, reach + 1), straight=kaiju == "mothra")
    else:
        attacks.choose_and_throw(play, reach)
    return has_momentum


def _special_effects(play: GodzillaPlay, move: SpecialAction) -> Effects:
    """Saves King Ghidorah's second special action in the box when it is first used."""
    kaiju, known_action = play.me.kaiju, play.state.box.ghidorahs_special
    if move.action not in play.state.box.specials(kaiju):
        play.report(breach(Rule.NOT_ON_MAT, kaiju=kaiju))
    elif kaiju == "king_ghidorah" and known_action:
        return known_action.effects
    elif kaiju == "king_ghidorah" and move.action in ("throw", "effect"):
        mat_action = MatAction(action=move.action, effects=move.effects)
        play.set("box.ghidorahs_special", mat_action, BOX)
    return move.effects


def _check_playable_on_turn(face: Face) -> Iterator[Breach]:
    if face.defence and not (face.move or face.attack or face.enhancement or face.barrage):
        yield breach(Rule.ONLY_A_DEFENCE)


def _is_barrage(play: GodzillaPlay, face: Face) -> bool:
    if not (face.barrage and play.me.kaiju == "king_ghidorah"):
        return False
    level = cards.current_awakening(play)
    if face.head and level == MAX_AWAKENING - 1:
        # No source says whether a card's own head icon counts in time.
        return ask_value(play, "barrage", Phrase("barrage_already"), (False, True))
    return level == MAX_AWAKENING


def _barrage_effects(play: GodzillaPlay, card: str, face: Face) -> Effects:
    """Asks for a card's Barrage effects the first time that they are needed."""
    known_effects, is_answer = face.barrage_effects, of_kind(BarrageChoice)
    # Moves stored in format 1 have no Barrage choice, and go straight to the awakening.
    if not play.peek_choice(is_answer) and (known_effects.amounts() or is_given(play, "awakening")):
        return known_effects
    answers = {BarrageChoice(): Phrase("declared_later")} | {
        BarrageChoice(effects=Effects(damage=n)): Phrase("deals", {"n": n}) for n in range(1, 10)
    }
    entered = play.pick(Phrase("barrage_effects", {"card": card}), answers, is_answer).effects
    if known_effects.amounts():
        return known_effects
    play.set(f"box.cards.{card}.barrage_effects", entered, BOX)
    return entered


def _play_barrage(play: GodzillaPlay, card: str, face: Face) -> bool:
    reason = Reason("barrage", card)
    play.show("barrage", card=card)
    cards.add_to_resolving(play, Resolving(player=play.player, card=card, effects_due=False))
    printed_effects = _barrage_effects(play, card, face)
    effects.apply_effects(play, play.player, printed_effects, reason, barrage=True)
    # No source says whether a Barrage spends the awakening, or keeps its card's Momentum.
    level = ask_value(play, "awakening", Phrase("awakening_now"), cards.AWAKENING_LEVELS)
    play.set("awakening", level, reason)
    return face.momentum and ask_value(play, "momentum", Phrase("barrage_momentum"), (False, True))
