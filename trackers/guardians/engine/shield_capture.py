"""Removing a beaten stack, and capturing its Shield."""

from trackers.core.model.state import Reason
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId, Space, enemy_of
from trackers.guardians.model.state import SHIELDS_TO_WIN


def capture_shield(play: GuardiansPlay, loser: SeatId, reason: Reason, *, assumed: bool) -> None:
    """If the rule is only `assumed` (our reading), ask before the capture ends the game."""
    captor = enemy_of(loser)
    is_decisive = play.state.players[captor].shields_captured == SHIELDS_TO_WIN - 1
    if assumed and is_decisive and not play.ask_yes_no("shield_counts", player=captor):
        return
    play.shift(f"players.{captor}.shields_captured", 1, reason)


def wipe_out(
    play: GuardiansPlay, loser: SeatId, space: Space, reason: Reason, *, assumed: bool
) -> None:
    play.put_garrison(loser, space, False, reason)
    lose_stack(play, loser, space, reason, assumed=assumed)


def lose_stack(
    play: GuardiansPlay, loser: SeatId, space: Space, reason: Reason, *, assumed: bool
) -> None:
    """A garrison on the same space stays."""
    if space in play.state.players[loser].stacks:
        play.put_stack(loser, space, None, reason)
        capture_shield(play, loser, reason, assumed=assumed)
