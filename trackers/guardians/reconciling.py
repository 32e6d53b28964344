"""What follows when a state is edited by hand, in an adjustment or a position."""

from trackers.core.corrections import ADJUSTMENT
from trackers.guardians.engine import turns
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import enemy_of
from trackers.guardians.model.state import Combat, GuardiansState


def reconcile(play: GuardiansPlay) -> None:
    for seat, player in play.state.players.items():
        if player.guardian and player.stones is None:
            play.set(f"players.{seat}.stones", play.card(player.guardian).stones, ADJUSTMENT)
    if play.state.combat and not _has_both_sides(play.state, play.state.combat):
        play.set("combat", None, ADJUSTMENT)
    turns.carry_on(play)


def _has_both_sides(state: GuardiansState, combat: Combat) -> bool:
    is_defended = state.players[enemy_of(combat.attacker)].stands_on(combat.space)
    is_attacked = state.players[combat.attacker].stands_on(combat.space)
    return is_attacked and (is_defended or combat.against_guardian)
