"""What the milestones and awards of these maps count."""

from dataclasses import dataclass

from trackers.mars.engine.measure import Measure, View
from trackers.mars.engine.setup import opening_production
from trackers.mars.model.vocabulary import OCEAN, RESOURCES, ProjectKind, Tag


class KindsOfTags(Measure):
    def of(self, view: View) -> int:
        kinds = [tag for tag in view.rulebook.tags if tag != "wild"]
        return min(sum(view.me.tags[tag] > 0 for tag in kinds) + view.wild_tags, len(kinds))


@dataclass(frozen=True)
class TagsAmong(Measure):
    tags: tuple[Tag, ...]

    def of(self, view: View) -> int:
        return sum(view.me.tags[tag] for tag in self.tags) + view.wild_tags


class OwnEvents(Measure):
    def of(self, view: View) -> int:
        return view.me.tags.event


@dataclass(frozen=True)
class OwnProjects(Measure):
    """Of these colours, with a printed cost of at least so much."""

    read_from = "cards"

    kinds: tuple[ProjectKind, ...]
    costing: int = 0

    def of(self, view: View) -> int:
        return sum(card.kind in self.kinds and card.cost >= self.costing for card in view.cards)


class CardsWithRequirements(Measure):
    """Events lie face down, and so do not count."""

    def of(self, view: View) -> int:
        return sum(card.kind != "event" and card.requires is not None for card in view.cards)


class ResourcesOnCards(Measure):
    read_from = "cards"

    def of(self, view: View) -> int:
        return sum(played.resources for played in view.me.cards.values())


@dataclass(frozen=True)
class TilesInRows(Measure):
    read_from = "tiles"

    rows: str

    def of(self, view: View) -> int:
        return sum(space[0] in self.rows for space in _own_spaces(view))


class CoastalTiles(Measure):
    read_from = "tiles"

    def of(self, view: View) -> int:
        return sum(view.surface.count_around(space, OCEAN) > 0 for space in _own_spaces(view))


class RaisedProductions(Measure):
    def of(self, view: View) -> int:
        start = opening_production(corporate_era=view.state.corporate_era)
        return sum(view.me.production[each] > start[each] for each in RESOURCES)


class HighestProduction(Measure):
    def of(self, view: View) -> int:
        return max(view.me.production[resource] for resource in RESOURCES)


def _own_spaces(view: View) -> list[str]:
    own = (space for space, tile in view.state.tiles.items() if tile.owner == view.player)
    return [space for space in own if view.rulebook.spaces[space].on_mars]
