"""Validates a state that the rules did not make, such as a position or an adjustment."""

from trackers.core.model.shapes import Malformed
from trackers.core.rules.seats import require_seat
from trackers.insecta.model.state import InsectaState, Tile
from trackers.insecta.model.vocabulary import CAMPS


def check_state(state: InsectaState) -> None:
    check_medal_colours(state.medal_colours, "medal_colours")
    if state.tie_winner:
        require_seat(state, state.tie_winner, "tie_winner")
    for camp in CAMPS:
        if camp not in state.stacks:
            raise Malformed(f"stacks.{camp}", "required")
    for seat, player in state.players.items():
        for cell, tile in player.collection.items():
            _check_tile(tile, f"players.{seat}.collection.{cell}")


def check_medal_colours(colours: tuple[str | None, ...] | None, key: str) -> None:
    if set(colours or ()) == {"red"}:
        raise Malformed(key, "needs_a_blue_medal")


def _check_tile(tile: Tile, key: str) -> None:
    if tile.kind == "insect" and (tile.continent is None or tile.points is not None):
        raise Malformed(key, "not_an_insect")
    if tile.kind == "letter" and (tile.continent or tile.favourite):
        raise Malformed(key, "not_a_letter")
