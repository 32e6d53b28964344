"""What global events, ruling bonuses and Turmoil's cards count."""

from dataclasses import KW_ONLY, dataclass

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.measure import DescribeCount, Measure, View
from trackers.mars.expansions.maps.measures import OwnProjects
from trackers.mars.expansions.promos.measures import EmptyNeighbours
from trackers.mars.expansions.turmoil.committee import INFLUENCE
from trackers.mars.model.phrases import join_phrases, make_phrase
from trackers.mars.model.vocabulary import CITY, ProjectKind, Tag, TileKind
from trackers.mars.parts.measures import OwnTiles

CAP = 5


@dataclass(frozen=True)
class BlueCards(OwnProjects):
    kinds: tuple[ProjectKind, ...] = ("active",)

    def describe(self) -> Phrase:
        return self.phrase()


@dataclass(frozen=True)
class CitiesOwned(OwnTiles):
    kinds: tuple[TileKind, ...] = CITY

    def describe(self) -> Phrase:
        return self.phrase()


@dataclass(frozen=True)
class EveryonesTags(Measure):
    tag: Tag

    def of(self, view: View) -> int:
        return sum(player.tags[self.tag] for player in view.state.players.values()) + view.wild_tags


@dataclass(frozen=True)
class RatingSets(Measure):
    """Full sets of five TR above `over`."""

    over: int

    def of(self, view: View) -> int:
        return max(view.me.terraform_rating - self.over, 0) // 5


class EmptyAreasByOwnTiles(EmptyNeighbours):
    """The same count, in the words of Turmoil's card."""


class Total(Measure):
    def __init__(self, *measures: Measure) -> None:
        self.measures = measures

    def of(self, view: View) -> int:
        return sum(measure.of(view) for measure in self.measures)

    def describe(self) -> Phrase:
        return join_phrases([measure.describe() for measure in self.measures], "and_per")

    def describe_plural(self) -> Phrase:
        plurals = [measure.describe_plural() for measure in self.measures]
        return self.phrase(sum=join_phrases(plurals, "plus"))


@dataclass(frozen=True)
class Capped(Measure):
    """`each` for every unit, up to five. `influence` per influence is added after that cap."""

    measure: Measure
    each: int = 1
    _: KW_ONLY
    influence: int

    def of(self, view: View) -> int:
        count = min(self.measure.of(view), CAP) + self.influence * INFLUENCE.of(view)
        return max(count, 0) * self.each

    def describe_scaled(self, describe_count: DescribeCount) -> Phrase:
        variant = {1: "plus", 0: "", -1: "less"}[self.influence]
        each = make_phrase("per", what=describe_count(self.each), measure=self.measure)
        return self.phrase(variant, what=each, most=CAP)


@dataclass(frozen=True)
class LessInfluence(Measure):
    count: int

    def of(self, view: View) -> int:
        return max(self.count - INFLUENCE.of(view), 0)

    def describe_scaled(self, describe_count: DescribeCount) -> Phrase:
        return self.phrase(what=describe_count(self.count))
