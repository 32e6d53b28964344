"""The opening state, and what any state must hold to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trackers.core.game import Options, require_seat
from trackers.core.model.shapes import Malformed
from trackers.insecta.model.box import Box
from trackers.insecta.model.state import InsectaState, MedalColours, Player, Tile, Track
from trackers.insecta.model.vocabulary import CAMPS, OPENING_STACKS


@dataclass(frozen=True, kw_only=True)
class InsectaOptions(Options):
    """`deck` is the number of letters left face down once the display is dealt.

    With `side_contact`, a tile that touches the collection only at a corner is a breach.
    """

    box: Box = field(default_factory=Box)
    deck: Track | None = None
    medal_colours: MedalColours | None = None
    side_contact: bool = False


def opening_state(names: Mapping[str, str], options: InsectaOptions) -> InsectaState:
    """Players are seated in the order of the first round."""
    _check_medals(options.medal_colours, "options.medal_colours")
    return InsectaState(
        players={
            seat: Player(name=name, last_space=at)
            for at, (seat, name) in enumerate(names.items(), 1)
        },
        stacks={camp: OPENING_STACKS[camp[-1]] for camp in CAMPS},
        tracking=options.tracking,
        box=options.box,
        deck=options.deck,
        medal_colours=options.medal_colours,
        side_contact=options.side_contact,
    )


def check_state(state: InsectaState) -> None:
    _check_medals(state.medal_colours, "medal_colours")
    if state.tie_winner:
        require_seat(state, state.tie_winner, "tie_winner")
    for camp in CAMPS:
        if camp not in state.stacks:
            raise Malformed(f"stacks.{camp}", "required")
    for seat, player in state.players.items():
        for cell, tile in player.collection.items():
            _check_tile(tile, f"players.{seat}.collection.{cell}")


def _check_medals(colours: tuple[str | None, ...] | None, key: str) -> None:
    if set(colours or ()) == {"red"}:
        raise Malformed(key, "needs_a_blue_medal")


def _check_tile(tile: Tile, key: str) -> None:
    if tile.kind == "insect" and (tile.continent is None or tile.points is not None):
        raise Malformed(key, "not_an_insect")
    if tile.kind == "letter" and (tile.continent or tile.favourite):
        raise Malformed(key, "not_a_letter")
