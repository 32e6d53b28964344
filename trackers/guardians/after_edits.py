"""What follows when a state is edited by hand, in an adjustment or a position."""

from trackers.core.rules.corrections import ADJUSTMENT
from trackers.guardians.cards.lookup import card_of
from trackers.guardians.engine import turns
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import enemy_of
from trackers.guardians.model.state import Combat, GuardiansState, Player


def reconcile(play: GuardiansPlay, before: GuardiansState) -> None:
    follow_guardians(play, before)
    if play.state.combat and not _has_both_sides(play.state, play.state.combat):
        play.set("combat", None, ADJUSTMENT)
    turns.carry_on(play)


def follow_guardians(play: GuardiansPlay, before: GuardiansState) -> None:
    for seat, player in play.state.players.items():
        if player.guardian and (player.stones is None or _has_spent_none(before, seat, player)):
            play.set(f"players.{seat}.stones", play.card(player.guardian).stones, ADJUSTMENT)


def _has_spent_none(before: GuardiansState, seat: str, now: Player) -> bool:
    """Then the stones are still simply the Guardian's, and follow a correction of it."""
    was = before.players[seat]
    printed = card_of(before.box, was.guardian).stones if was.guardian else None
    return printed == was.stones == now.stones


def _has_both_sides(state: GuardiansState, combat: Combat) -> bool:
    is_defended = state.players[enemy_of(combat.attacker)].stands_on(combat.space)
    is_attacked = state.players[combat.attacker].stands_on(combat.space)
    return is_attacked and (is_defended or combat.against_guardian)
