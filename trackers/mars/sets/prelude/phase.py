"""The prelude phase: after the corporations, each player in turn plays both of theirs."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from trackers.core.shapes import Id
from trackers.core.verdict import Fix, breach
from trackers.mars.engine import turns
from trackers.mars.engine.box import Step
from trackers.mars.engine.deck import Deck
from trackers.mars.engine.payment import bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.tableau import lay_card, unavailable
from trackers.mars.model.moves import PaidMove
from trackers.mars.model.state import MarsState, PlayedCard
from trackers.mars.sets.prelude.breaches import PreludeRule
from trackers.mars.sets.prelude.playing import is_discarded, prelude_named, preludes_in

PRELUDES_EACH = 2


@dataclass(frozen=True, kw_only=True)
class PlayPrelude(PaidMove):
    type: Literal["play_prelude"] = "play_prelude"
    card: Id


def play_prelude(play: MarsPlay, move: PlayPrelude) -> None:
    prelude = prelude_named(play.deck, move.card, "card")
    key = play.own("preludes_played")
    if play.me.preludes_played >= PRELUDES_EACH:
        fix = Fix(key, PRELUDES_EACH - 1)
        play.report(breach(PreludeRule.PRELUDES_PLAYED, fix, player=play.player))
    else:
        turns.take_turn(play, "prelude")
    play.report(*unavailable(play, prelude))
    play.shift(key, 1, turns.TURN)
    if not is_discarded(play, prelude, move.payment):
        bill(play, prelude.cost).settle_for(move, prelude.id)
        lay_card(play, prelude, PlayedCard())


def _awaited(state: MarsState) -> str | None:
    order = state.seats_from(state.active_player or state.first_player)
    return next((p for p in order if state.players[p].preludes_played < PRELUDES_EACH), None)


def _moves_to_try(state: MarsState, deck: Deck, player: str) -> Iterator[PlayPrelude]:
    if state.players[player].preludes_played < PRELUDES_EACH:
        for prelude in preludes_in(deck):
            yield PlayPrelude(player=player, card=prelude.id)


STEP = Step(
    phase="prelude",
    follows="setup",
    leads_to="action",
    in_play=lambda state: state.prelude,
    awaited=_awaited,
    moves_to_try=_moves_to_try,
)
