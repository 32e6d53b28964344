"""What only the pack's tiles count."""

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
    """Points that depend on something count, even while they come to nothing."""

    def of(self, view: View) -> int:
        points = (card.points for card in view.cards if card.kind != "event")
        return sum(not isinstance(each, int) or each > 0 for each in points)
