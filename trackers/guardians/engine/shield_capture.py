"""Losing a stack, and the Shield that the opponent keeps for it."""

from trackers.core.model.state import Reason
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId, Space, enemy_of
from trackers.guardians.model.state import SHIELDS_TO_WIN


def capture_shield(play: GuardiansPlay, loser: SeatId, why: Reason, *, assumed: bool) -> None:
    """No game ends on a rule that is only our reading, unless the table agrees with it."""
    captor = enemy_of(loser)
    is_decisive = play.state.players[captor].shields_captured == SHIELDS_TO_WIN - 1
    if assumed and is_decisive and not play.confirms("shield_counts", player=captor):
        return
    play.shift(f"players.{captor}.shields_captured", 1, why)


def wipe_out(
    play: GuardiansPlay, loser: SeatId, space: Space, why: Reason, *, assumed: bool
) -> None:
    play.put_garrison(loser, space, False, why)
    if space in play.state.players[loser].stacks:
        play.put_stack(loser, space, None, why)
        capture_shield(play, loser, why, assumed=assumed)
