"""Numbers computed from the state, for cards, milestones and awards."""

from dataclasses import dataclass

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.measure import DescribeCount, Measure, View
from trackers.mars.model.phrases import join_phrases, make_phrase, term_phrases
from trackers.mars.model.vocabulary import CITY, CardResource, Resource, Tag, TileKind


@dataclass(frozen=True)
class Per(Measure):
    """`each` for every full `count` of `measure`."""

    count: int
    measure: Measure
    each: int = 1

    def of(self, view: View) -> int:
        return self.measure.of(view) // self.count * self.each

    def describe_scaled(self, describe_count: DescribeCount) -> Phrase:
        what = describe_count(self.each)
        if self.count == 1:
            return make_phrase("per", what=what, measure=self.measure)
        plural = self.measure.describe_plural()
        return make_phrase("per_several", what=what, count=self.count, measure=plural)


@dataclass(frozen=True)
class IfAtLeast(Measure):
    count: int
    measure: Measure
    then: int
    otherwise: int = 0

    def of(self, view: View) -> int:
        return self.then if self.measure.of(view) >= self.count else self.otherwise

    def describe_scaled(self, describe_count: DescribeCount) -> Phrase:
        return self.phrase(
            "else" if self.otherwise else "",
            what=describe_count(self.then),
            count=self.count,
            measure=self.measure.describe_plural(),
            otherwise=describe_count(self.otherwise),
        )


@dataclass(frozen=True)
class OwnTags(Measure):
    read_from = "tags"

    tag: Tag

    def of(self, view: View) -> int:
        return view.me.tags[self.tag] + view.wild_tags


@dataclass(frozen=True)
class OwnTagsOf(Measure):
    """The player's tags of any of these kinds. Each wild tag counts once."""

    read_from = "tags"

    tags: tuple[Tag, ...]

    def of(self, view: View) -> int:
        return sum(view.me.tags[tag] for tag in self.tags) + view.wild_tags

    def describe(self) -> Phrase:
        return self.phrase(tags=join_phrases(term_phrases("tag", self.tags), "slash"))


@dataclass(frozen=True)
class OpponentTags(Measure):
    tag: Tag

    def of(self, view: View) -> int:
        opponents = view.state.opponents(view.player)
        return sum(view.state.players[seat].tags[self.tag] for seat in opponents)


class AllEvents(Measure):
    def of(self, view: View) -> int:
        return sum(player.tags.event for player in view.state.players.values())


class CitiesInPlay(Measure):
    def of(self, view: View) -> int:
        return sum(tile.kind in CITY for tile in view.state.tiles.values())


class CitiesOnMars(Measure):
    def of(self, view: View) -> int:
        cities = (space for space, tile in view.state.tiles.items() if tile.kind in CITY)
        return sum(view.rulebook.spaces[space].on_mars for space in cities)


@dataclass(frozen=True)
class OwnTiles(Measure):
    """The player's tiles of these kinds, or all their tiles if `kinds` is None."""

    read_from = "tiles"

    kinds: tuple[TileKind, ...] | None = None

    def of(self, view: View) -> int:
        own = (tile for tile in view.state.tiles.values() if tile.owner == view.player)
        return sum(self.kinds is None or tile.kind in self.kinds for tile in own)


@dataclass(frozen=True)
class Adjacent(Measure):
    """Tiles next to the card's own tile."""

    kinds: tuple[TileKind, ...]

    def of(self, view: View) -> int:
        space = view.surface.space_of(view.player, view.card)
        return view.surface.count_around(space.id, self.kinds) if space else 0

    def describe(self) -> Phrase:
        return self.phrase(tile=self.kinds[0])


class ResourcesHere(Measure):
    def of(self, view: View) -> int:
        return view.me.resources_on(view.card)


class TerraformRating(Measure):
    read_from = "rating"

    def of(self, view: View) -> int:
        return view.me.terraform_rating


class CardsInHand(Measure):
    def of(self, view: View) -> int:
        return view.me.hand


@dataclass(frozen=True)
class InStock(Measure):
    read_from = "mat"

    resources: tuple[Resource, ...]

    def of(self, view: View) -> int:
        return sum(view.me.stock[resource] for resource in self.resources)


@dataclass(frozen=True)
class ProductionOf(Measure):
    read_from = "mat"

    resource: Resource

    def of(self, view: View) -> int:
        return view.me.production[self.resource]


@dataclass(frozen=True)
class HeldOnCards(Measure):
    """Summed over the player's cards."""

    read_from = "cards"

    resource: CardResource

    def of(self, view: View) -> int:
        return sum(view.me.resources_on(c.id) for c in view.cards if c.holds == self.resource)
