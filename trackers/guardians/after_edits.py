"""Updating the state after an edit by hand (an adjustment or a position)."""

from trackers.core.rules.corrections import ADJUSTMENT
from trackers.guardians.cards.lookup import card_of
from trackers.guardians.engine import turns
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.state import GuardiansState, Player


def reconcile(play: GuardiansPlay, before: GuardiansState) -> None:
    update_starting_stones(play, before)
    turns.end_combat_without_both_sides(play, ADJUSTMENT)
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
