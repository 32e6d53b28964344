"""The prelude phase: after the corporations, each player in turn plays two preludes."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.verdict import Fix, breach
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.group_box import register_face
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import ExtraPhase, Timing
from trackers.mars.engine.turn import turns
from trackers.mars.expansions.prelude import play_or_discard
from trackers.mars.expansions.prelude.shapes import (
    PRELUDES_EACH,
    PlayPrelude,
    PlayUnknownPrelude,
    PreludePlayer,
    PreludeRule,
    PreludeState,
)
from trackers.mars.model.state import Player


def play_prelude(play: MarsPlay, move: PlayPrelude | PlayUnknownPrelude) -> None:
    if isinstance(move, PlayPrelude):
        prelude = play_or_discard.find_prelude(play.deck, move.card, "card")
    else:
        prelude = register_face(play, move.face, "prelude")
    key = play.own("preludes_played")
    if not _has_prelude_left(play.me):
        fix = Fix(key, PRELUDES_EACH - 1)
        play.report(breach(PreludeRule.PRELUDES_PLAYED, fix, player=play.player))
    else:
        turns.take_turn(play, "prelude")
    turns.forgo_extra_actions(play)
    play.report(*play_or_discard.prelude_faults(play, prelude))
    play.shift(key, 1, turns.TURN)
    if not play_or_discard.try_discard(play, prelude, move.payment):
        play.move = replace(move, payment=play_or_discard.pay_and_play(play, prelude, move.payment))


def _has_prelude_left(player: Player) -> bool:
    return player.as_type(PreludePlayer).preludes_played < PRELUDES_EACH


def _next_player(play: MarsPlay) -> str | None:
    order = play.state.seats_from(play.state.active_player or play.state.first_player)
    for seat in order:
        player = play.state.players[seat]
        if _has_prelude_left(player) or player.extra_actions:
            return seat
    return None


def _offers(view: View) -> Iterator[PlayPrelude]:
    if _has_prelude_left(view.me):
        for prelude in play_or_discard.available_preludes(view):
            yield PlayPrelude(player=view.player, card=prelude.id)


PRELUDES = ExtraPhase(
    Timing.AFTER_SETUP,
    "prelude",
    _next_player,
    _offers,
    in_play=lambda state: state.as_type(PreludeState).prelude,
)
