"""What only the pack's milestones and awards count."""

from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.expansions.maps.tile_measures import SpecialTiles
from trackers.mars.model.vocabulary import CITY, GREENERY, RESOURCES
from trackers.mars.parts.measures import OwnTiles


class KindsOfTiles(Measure):
    def of(self, view: View) -> int:
        kinds = OwnTiles(CITY), OwnTiles(GREENERY), SpecialTiles()
        return sum(kind.of(view) > 0 for kind in kinds)


class LowestStock(Measure):
    def of(self, view: View) -> int:
        return min(view.me.stock[resource] for resource in RESOURCES)


class CardsWithPoints(Measure):
    """Variable points count, even if they are currently zero."""

    def of(self, view: View) -> int:
        points = (card.points for card in view.cards if card.kind != "event")
        return sum(not isinstance(value, int) or value > 0 for value in points)
