"""What the milestones and awards of these maps count on the board."""

from abc import abstractmethod
from dataclasses import dataclass

from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.model.board import Space
from trackers.mars.model.state import Tile
from trackers.mars.model.surface import Surface
from trackers.mars.model.vocabulary import OCEAN

SIDES = 6


def is_special(tile: Tile) -> bool:
    """The Capital is special as well as a city."""
    return tile.kind not in ("ocean", "greenery", "city")


def own_spaces(view: View) -> list[Space]:
    tiles = view.state.tiles.items()
    return [view.rulebook.spaces[id] for id, tile in tiles if tile.owner == view.player]


class TilesWhere(Measure):
    """The player's tiles that meet a condition, including tiles off Mars."""

    read_from = "tiles"

    @abstractmethod
    def counts(self, space: Space, surface: Surface) -> bool: ...

    def of(self, view: View) -> int:
        return sum(self.counts(space, view.surface) for space in own_spaces(view))


@dataclass(frozen=True)
class TilesInRows(TilesWhere):
    rows: str

    def counts(self, space: Space, surface: Surface) -> bool:
        return space.on_mars and space.id[0] in self.rows


class CoastalTiles(TilesWhere):
    def counts(self, space: Space, surface: Surface) -> bool:
        return surface.count_around(space.id, OCEAN) > 0


class InlandTiles(TilesWhere):
    def counts(self, space: Space, surface: Surface) -> bool:
        return not surface.count_around(space.id, OCEAN)


class EdgeTiles(TilesWhere):
    def counts(self, space: Space, surface: Surface) -> bool:
        return space.on_mars and len(space.adjacent) < SIDES


class VolcanicTiles(TilesWhere):
    def counts(self, space: Space, surface: Surface) -> bool:
        return any(surface.spaces[id].volcanic for id in (space.id, *space.adjacent))


class SpecialTiles(TilesWhere):
    def counts(self, space: Space, surface: Surface) -> bool:
        return is_special(surface.state.tiles[space.id])


class TilesBySpecials(TilesWhere):
    def counts(self, space: Space, surface: Surface) -> bool:
        return any(map(is_special, surface.tiles_around(space.id)))


class LargestGroup(Measure):
    read_from = "tiles"

    def of(self, view: View) -> int:
        groups: list[set[str]] = []
        for space in own_spaces(view):
            adjacent_groups = [group for group in groups if not group.isdisjoint(space.adjacent)]
            groups = [group for group in groups if group not in adjacent_groups]
            groups.append({space.id}.union(*adjacent_groups))
        return max(map(len, groups), default=0)
