"""The refresh phase, with Megalon's and Mothra's abilities."""

from collections.abc import Iterator

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import ask_value, is_given
from trackers.godzilla.engine import card_piles, destruction, turns
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.moves import Refresh
from trackers.godzilla.model.vocabulary import HAND_SIZE, LARGE_BUILDINGS, Piece

REFRESH = Reason("refresh")


def refresh(play: GodzillaPlay, move: Refresh) -> None:
    turns.require_phase(play, "refresh")
    if play.me.refreshed:
        fix = Fix(play.own("refreshed"), False)
        play.report(breach(Rule.ALREADY_REFRESHED, fix, player=play.player))
    play.report(*play.hand_breaches(move.discard))
    card_piles.transfer(play, play.player, move.discard, "hand", "discards", REFRESH)
    if play.me.kaiju == "megalon":
        _use_megalons_ability(play)

    full_hand = HAND_SIZE + (play.state.king == play.player)
    max_draw = max(full_hand - play.me.hand, 0)
    count = max_draw if move.draw is None else move.draw
    if count > max_draw:
        play.report(breach(Rule.DRAWS_TOO_MANY, most=full_hand))
    card_piles.draw(play, play.player, count, REFRESH)
    if move.destroyed:
        _use_mothras_ability(play, move.destroyed)
    play.set_own("refreshed", True, turns.TURN)


def _use_megalons_ability(play: GodzillaPlay) -> None:
    def check_count(count: int) -> Iterator[Breach]:
        if count > 1:
            yield breach(Rule.MEGALON_RECALLS_ONE)
        if count > play.me.discards:
            fix = Fix(play.own("discards"), count)
            yield breach(Rule.TOO_FEW_DISCARDS, fix, has=play.me.discards)

    # List one more than is legal, so that players can record it anyway.
    # Also accept any given count up to 3, which moves stored in format 1 may have.
    maximum = 3 if is_given(play, "recall") else min(play.me.discards, 2)
    if not maximum:
        return
    count = ask_value(play, "recall", Phrase("recall"), range(maximum + 1), check_count)
    card_piles.transfer(play, play.player, count, "discards", "deck", Reason("ability"))


def _use_mothras_ability(play: GodzillaPlay, pieces: tuple[Piece, ...]) -> None:
    if play.me.kaiju != "mothra":
        play.report(breach(Rule.ONLY_MOTHRA))
    small, large = pieces.count("small_building"), sum(piece in LARGE_BUILDINGS for piece in pieces)
    if max(small, large) > 1 or small + large < len(pieces):
        play.report(breach(Rule.ONE_OF_EACH_BUILDING))
    play.report(*destruction.piece_breaches(play.state, pieces))
    for piece in pieces:
        destruction.destroy(play, play.player, piece)
