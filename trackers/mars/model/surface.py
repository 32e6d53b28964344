"""Queries about the tiles on the map."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from trackers.mars.model.board import Space
from trackers.mars.model.state import MarsState, Tile
from trackers.mars.model.vocabulary import TileKind


class Surface(NamedTuple):
    spaces: Mapping[str, Space]
    state: MarsState

    def free_spaces(self) -> list[Space]:
        return [space for space in self.spaces.values() if space.id not in self.state.tiles]

    def tiles_around(self, space: str) -> list[Tile]:
        tiles = self.state.tiles
        return [tiles[id] for id in self.spaces[space].adjacent if id in tiles]

    def count_around(self, space: str, kinds: Collection[TileKind]) -> int:
        return sum(tile.kind in kinds for tile in self.tiles_around(space))

    def space_of(self, player: str, card: str) -> Space | None:
        """The space of the special tile that this player's card placed."""
        for space, tile in self.state.tiles.items():
            if tile.kind == card and tile.owner == player:
                return self.spaces[space]
        return None
