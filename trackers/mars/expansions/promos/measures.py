"""What the promos count."""

from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.expansions.maps.tile_measures import own_spaces
from trackers.mars.model.vocabulary import OCEAN


class FinishedTracks(Measure):
    def of(self, view: View) -> int:
        tracks = view.rulebook.tracks.values()
        return sum(view.state.level(track.id) == track.scale.most for track in tracks)


class EmptyNeighbours(Measure):
    """Spaces without a tile that touch one of the player's, each once."""

    def of(self, view: View) -> int:
        neighbours = {id for space in own_spaces(view) for id in space.adjacent}
        return len(neighbours - view.state.tiles.keys())


class Harbours(Measure):
    """Anyone's cities and special tiles beside an ocean."""

    def of(self, view: View) -> int:
        tiles = view.state.tiles.items()
        built = (at for at, tile in tiles if tile.kind not in ("ocean", "greenery"))
        return sum(view.surface.count_around(at, OCEAN) > 0 for at in built)
