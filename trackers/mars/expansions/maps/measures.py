"""What the milestones and awards of these maps count on a mat and its cards."""

from dataclasses import dataclass
from math import inf

from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.expansions.corporate_era.shapes import starting_production
from trackers.mars.model.vocabulary import RESOURCES, CardResource, ProjectKind, Resource, Tag


class KindsOfTags(Measure):
    def of(self, view: View) -> int:
        kinds = [tag for tag in view.rulebook.tags if tag != "wild"]
        return min(sum(view.me.tags[tag] > 0 for tag in kinds) + view.wild_tags, len(kinds))


@dataclass(frozen=True)
class PairsOfTags(Measure):
    """At most two of each tag count. Wild tags replace missing ones."""

    tags: tuple[Tag, ...]

    def of(self, view: View) -> int:
        printed = sum(min(view.me.tags[tag], 2) for tag in self.tags)
        return min(printed + view.wild_tags, 2 * len(self.tags))


class OwnEvents(Measure):
    read_from = "cards"

    def of(self, view: View) -> int:
        return view.me.tags.event


@dataclass(frozen=True)
class OwnProjects(Measure):
    """Filtered by kind and printed cost."""

    read_from = "cards"

    kinds: tuple[ProjectKind, ...] = ("automated", "active")
    min_cost: int = 0
    max_cost: float = inf

    def of(self, view: View) -> int:
        costs = (card.cost for card in view.cards if card.kind in self.kinds)
        return sum(self.min_cost <= cost <= self.max_cost for cost in costs)


class CardsWithRequirements(Measure):
    """Events are face down, so they do not count."""

    read_from = "cards"

    def of(self, view: View) -> int:
        return sum(card.kind != "event" and card.requires is not None for card in view.cards)


class ResourcesOnCards(Measure):
    read_from = "cards"

    def of(self, view: View) -> int:
        return sum(played.resources for played in view.me.cards.values())


@dataclass(frozen=True)
class HeldAmong(Measure):
    read_from = "cards"

    resources: tuple[CardResource, ...]

    def of(self, view: View) -> int:
        return sum(view.me.resources_on(c.id) for c in view.cards if c.holds in self.resources)


class KindsOnCards(Measure):
    def of(self, view: View) -> int:
        return len({c.holds for c in view.cards if c.holds and view.me.resources_on(c.id)})


class KindsOfResources(Measure):
    def of(self, view: View) -> int:
        return sum(view.me.stock[resource] > 0 for resource in RESOURCES) + KindsOnCards().of(view)


@dataclass(frozen=True)
class ProductionsOf(Measure):
    read_from = "mat"

    resources: tuple[Resource, ...]

    def of(self, view: View) -> int:
        return sum(view.me.production[resource] for resource in self.resources)


class RaisedProductions(Measure):
    def of(self, view: View) -> int:
        start = starting_production(view.state)
        return sum(view.me.production[resource] > start[resource] for resource in RESOURCES)


class HighestProduction(Measure):
    def of(self, view: View) -> int:
        return max(view.me.production[resource] for resource in RESOURCES)
