"""What a player does on a turn: a card, or a special action. Each says if it has Momentum."""

from collections.abc import Iterator

from trackers.core.state import Reason
from trackers.core.values import ask_value, printed_value
from trackers.core.verdict import Breach, Phrase, breach
from trackers.godzilla import attacks, cards, effects, piles, travel
from trackers.godzilla.box import Face
from trackers.godzilla.moves import PlayCard, SpecialAction
from trackers.godzilla.play import GodzillaPlay
from trackers.godzilla.rules import Rule
from trackers.godzilla.state import Resolving
from trackers.godzilla.terms import FULLY_AWAKE, SPECIALS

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
    face = cards.put_down(play, move.card, move.face, _on_a_turn)
    if face.barrage and play.me.kaiju == "king_ghidorah" and cards.awakening(play) == FULLY_AWAKE:
        _barrage(play, move.card, face)
        return False
    cards.leave_on_table(
        play, Resolving(player=play.player, card=move.card, enhances=face.enhancement)
    )
    cards.count_head(play, move.card, face)
    if face.move:
        travel.move(play, range(face.move + 1))
    if face.attack:
        attacks.attack(play, face)
    return face.momentum


def special_action(play: GodzillaPlay, move: SpecialAction) -> bool:
    kaiju = play.me.kaiju
    if move.action not in SPECIALS[kaiju]:
        play.report(breach(Rule.NOT_ON_MAT, kaiju=kaiju))
    piles.take_from_hand(play, SPECIAL)
    play.shift(f"players.{play.player}.discards", 1, SPECIAL)

    key, facts = f"{kaiju}_{move.action}", {"kaiju": kaiju, "special": move.action}
    has_momentum = key in KNOWN_MOMENTUM or printed_value(
        play, f"box.special_momentum.{key}", Phrase("special_momentum", facts), (False, True)
    )
    if move.action == "energy":
        play.gain_energy(play.player, 1, SPECIAL)
        return has_momentum
    reach = KNOWN_REACH.get(key) or printed_value(
        play, f"box.special_reach.{key}", Phrase("special_reach", facts), range(1, 6)
    )
    if move.action == "move":
        travel.move(play, range(1, reach + 1), straight=kaiju == "mothra")
    else:
        attacks.throw_something(play, reach)
    return has_momentum


def _on_a_turn(face: Face) -> Iterator[Breach]:
    if face.defence and not (face.move or face.attack or face.enhancement or face.barrage):
        yield breach(Rule.ONLY_A_DEFENCE)


def _barrage(play: GodzillaPlay, card: str, face: Face) -> None:
    why = Reason("barrage", card)
    play.show("barrage", card=card)
    cards.leave_on_table(play, Resolving(player=play.player, card=card, effects_due=False))
    effects.carry_out(play, play.player, face.barrage_effects, why, barrage=True)
    # No source says whether a Barrage spends the awakening.
    level = ask_value(play, "awakening", Phrase("awakening_now"), cards.LEVELS)
    play.set("awakening", level, why)
