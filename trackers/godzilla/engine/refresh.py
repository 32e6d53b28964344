"""The refresh phase, with Megalon's and Mothra's abilities."""

from collections.abc import Iterator

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import ask_value, is_given
from trackers.godzilla.engine import card_piles, destruction, turns
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.moves import Refresh
from trackers.godzilla.model.vocabulary import HAND, LARGE_BUILDINGS, Piece

REFRESH = Reason("refresh")


def refresh(play: GodzillaPlay, move: Refresh) -> None:
    turns.require_phase(play, "refresh")
    if play.me.refreshed:
        fix = Fix(play.own("refreshed"), False)
        play.report(breach(Rule.ALREADY_REFRESHED, fix, player=play.player))
    play.report(*play.hand_faults(move.discard))
    card_piles.transfer(play, play.player, move.discard, "hand", "discards", REFRESH)
    if play.me.kaiju == "megalon":
        _recall(play)

    full_hand = HAND + (play.state.king == play.player)
    room = max(full_hand - play.me.hand, 0)
    count = room if move.draw is None else move.draw
    if count > room:
        play.report(breach(Rule.DRAWS_TOO_MANY, most=full_hand))
    card_piles.draw(play, play.player, count, REFRESH)
    if move.destroyed:
        _topple(play, move.destroyed)
    play.set_own("refreshed", True, turns.TURN)


def _recall(play: GodzillaPlay) -> None:
    def objections(count: int) -> Iterator[Breach]:
        if count > 1:
            yield breach(Rule.MEGALON_RECALLS_ONE)
        if count > play.me.discards:
            fix = Fix(play.own("discards"), count)
            yield breach(Rule.TOO_FEW_DISCARDS, fix, has=play.me.discards)

    # One too many is listed if the pile has it, so that a table that has played it can record it.
    most = 3 if is_given(play, "recall") else min(play.me.discards, 2)
    if not most:
        return
    count = ask_value(play, "recall", Phrase("recall"), range(most + 1), objections)
    card_piles.transfer(play, play.player, count, "discards", "deck", Reason("ability"))


def _topple(play: GodzillaPlay, pieces: tuple[Piece, ...]) -> None:
    if play.me.kaiju != "mothra":
        play.report(breach(Rule.ONLY_MOTHRA))
    small, large = pieces.count("small_building"), sum(p in LARGE_BUILDINGS for p in pieces)
    if max(small, large) > 1 or small + large < len(pieces):
        play.report(breach(Rule.ONE_OF_EACH_BUILDING))
    play.report(*destruction.faults(play.state, pieces))
    for piece in pieces:
        destruction.destroy(play, play.player, piece)
