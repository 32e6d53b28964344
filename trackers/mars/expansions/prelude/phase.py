"""The prelude phase: after the corporations, each player in turn plays both of theirs."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.verdict import Fix, breach
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.group_box import register_face
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import ExtraPhase, Timing
from trackers.mars.engine.turn import turns
from trackers.mars.expansions.prelude.breaches import PreludeRule
from trackers.mars.expansions.prelude.playing import (
    is_discarded,
    pay_and_lay,
    prelude_named,
    preludes_in,
    undealt,
)
from trackers.mars.expansions.prelude.shapes import (
    PRELUDES_EACH,
    PlayPrelude,
    PlayUnknownPrelude,
    PreludePlayer,
    PreludeState,
)
from trackers.mars.model.state import Player


def play_prelude(play: MarsPlay, move: PlayPrelude | PlayUnknownPrelude) -> None:
    if isinstance(move, PlayPrelude):
        prelude = prelude_named(play.deck, move.card, "card")
    else:
        prelude = register_face(play, move.face, "prelude")
    key = play.own("preludes_played")
    if not _owes_prelude(play.me):
        fix = Fix(key, PRELUDES_EACH - 1)
        play.report(breach(PreludeRule.PRELUDES_PLAYED, fix, player=play.player))
    else:
        turns.take_turn(play, "prelude")
    turns.forgo_extra_actions(play)
    play.report(*undealt(play, prelude))
    play.shift(key, 1, turns.TURN)
    if not is_discarded(play, prelude, move.payment):
        play.move = replace(move, payment=pay_and_lay(play, prelude, move.payment))


def _owes_prelude(player: Player) -> bool:
    return player.as_type(PreludePlayer).preludes_played < PRELUDES_EACH


def _awaited(play: MarsPlay) -> str | None:
    order = play.state.seats_from(play.state.active_player or play.state.first_player)
    seated = ((seat, play.state.players[seat]) for seat in order)
    return next((seat for seat, each in seated if _owes_prelude(each) or each.extra_actions), None)


def _offers(view: View) -> Iterator[PlayPrelude]:
    if _owes_prelude(view.me):
        for prelude in preludes_in(view):
            yield PlayPrelude(player=view.player, card=prelude.id)


PRELUDES = ExtraPhase(
    Timing.AFTER_SETUP,
    "prelude",
    _awaited,
    _offers,
    in_play=lambda state: state.as_type(PreludeState).prelude,
)
