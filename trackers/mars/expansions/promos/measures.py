from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.expansions.maps.tile_measures import own_spaces
from trackers.mars.model.vocabulary import OCEAN


class FinishedTracks(Measure):
    def of(self, view: View) -> int:
        tracks = view.rulebook.tracks.values()
        return sum(view.state.level(track.id) == track.scale.most for track in tracks)


class EmptyNeighbours(Measure):
    """Empty spaces next to the player's tiles, each counted once."""

    def of(self, view: View) -> int:
        neighbours = {id for space in own_spaces(view) for id in space.adjacent}
        return len(neighbours - view.state.tiles.keys())


class Harbours(Measure):
    """All cities and special tiles next to an ocean."""

    def of(self, view: View) -> int:
        tiles = view.state.tiles.items()
        spaces = (id for id, tile in tiles if tile.kind not in ("ocean", "greenery"))
        return sum(view.surface.count_around(id, OCEAN) > 0 for id in spaces)
