"""Where things lie on the map in play."""

from collections.abc import Collection, Mapping

from trackers.mars.model.board import Board, Space
from trackers.mars.model.state import BoardId, MarsState, Tile
from trackers.mars.model.vocabulary import TileKind

# The rulebook fills this in. A board's milestones and awards read the map through this module,
# so it cannot import the boards itself.
BOARDS: dict[BoardId, Board] = {}


def spaces(state: MarsState) -> Mapping[str, Space]:
    return BOARDS[state.board].spaces


def free_spaces(state: MarsState) -> list[Space]:
    return [space for space in spaces(state).values() if space.id not in state.tiles]


def tiles_around(state: MarsState, space: str) -> list[Tile]:
    return [state.tiles[each] for each in spaces(state)[space].adjacent if each in state.tiles]


def count_around(state: MarsState, space: str, kinds: Collection[TileKind]) -> int:
    return sum(tile.kind in kinds for tile in tiles_around(state, space))


def space_of(state: MarsState, player: str, card: str) -> Space | None:
    """Where the special tile of a player's card lies."""
    for space, tile in state.tiles.items():
        if tile.kind == card and tile.owner == player:
            return spaces(state)[space]
    return None
