"""What the promos count."""

from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.model.vocabulary import OCEAN, RESOURCES


class ResourceKindsHeld(Measure):
    def of(self, view: View) -> int:
        on_cards = {c.holds for c in view.cards if c.holds and view.me.resources_on(c.id)}
        return len(on_cards) + sum(view.me.stock[resource] > 0 for resource in RESOURCES)


class FinishedTracks(Measure):
    def of(self, view: View) -> int:
        tracks = view.rulebook.tracks.values()
        return sum(view.state.level(track.id) == track.scale.most for track in tracks)


class EmptyNeighbours(Measure):
    """Spaces without a tile that touch one of the player's, each once."""

    def of(self, view: View) -> int:
        tiles, spaces = view.state.tiles, view.rulebook.spaces
        own = (spaces[at] for at, tile in tiles.items() if tile.owner == view.player)
        return len({each for space in own for each in space.adjacent} - tiles.keys())


class Harbours(Measure):
    """Anyone's cities and special tiles beside an ocean."""

    def of(self, view: View) -> int:
        tiles = view.state.tiles.items()
        built = (at for at, tile in tiles if tile.kind not in ("ocean", "greenery"))
        return sum(view.surface.count_around(at, OCEAN) > 0 for at in built)
