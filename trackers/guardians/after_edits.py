"""Updating the state after an edit by hand (an adjustment or a position)."""

from trackers.core.rules.corrections import ADJUSTMENT
from trackers.guardians.cards.lookup import card_of
from trackers.guardians.engine import turns
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import enemy_of
from trackers.guardians.model.state import Combat, GuardiansState, Player


def reconcile(play: GuardiansPlay, before: GuardiansState) -> None:
    update_starting_stones(play, before)
    if play.state.combat and not _has_both_sides(play.state, play.state.combat):
        play.set("combat", None, ADJUSTMENT)
    turns.update_derived_state(play)


def update_starting_stones(play: GuardiansPlay, before: GuardiansState) -> None:
    for seat, player in play.state.players.items():
        if player.guardian and (
            player.stones is None or _has_starting_stones(before, seat, player)
        ):
            play.set(f"players.{seat}.stones", play.card(player.guardian).stones, ADJUSTMENT)


def _has_starting_stones(before: GuardiansState, seat: str, player: Player) -> bool:
    """Until a stone is spent, correcting the Guardian also corrects the stones."""
    old = before.players[seat]
    starting_stones = card_of(before.box, old.guardian).stones if old.guardian else None
    return starting_stones == old.stones == player.stones


def _has_both_sides(state: GuardiansState, combat: Combat) -> bool:
    is_defended = state.players[enemy_of(combat.attacker)].occupies(combat.space)
    is_attacked = state.players[combat.attacker].occupies(combat.space)
    return is_attacked and (is_defended or combat.against_guardian)
