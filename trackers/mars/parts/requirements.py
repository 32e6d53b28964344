"""Cards' requirements. They are checked before the card's own tags count."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.text.summary import signed
from trackers.mars.engine.cards.card import Requirement
from trackers.mars.engine.cards.measure import Measure
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.phrases import make_phrase
from trackers.mars.model.vocabulary import GREENERY, Parameter, Resource, Tag
from trackers.mars.parts.measures import CitiesInPlay, OwnTiles
from trackers.mars.parts.perks import Leeway


@dataclass(frozen=True)
class Limit(Requirement):
    """A limit on a global parameter. It is ignored if that track is not in play."""

    sign: ClassVar[int]
    fault: ClassVar[str]

    parameter: Parameter
    level: int

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if (track := play.rulebook.tracks.get(self.parameter)) is None:
            return
        leeway = sum(p.steps for p in play.perks(Leeway) if p.only in (None, self.parameter))
        needs, has = self.level - self.sign * leeway * track.scale.step, play.state.level(track.id)
        if self.sign * (has - needs) < 0:
            yield breach(f"{track.id}_{self.fault}", Fix(track.id, needs), needs=needs, has=has)

    def describe(self) -> Phrase:
        return self.phrase(self.parameter, level=signed(self.level).removeprefix("+"))


class Min(Limit):
    sign, fault = 1, "too_low"


class Max(Limit):
    sign, fault = -1, "too_high"


class AllOf(Requirement):
    def __init__(self, *each: Requirement) -> None:
        self.each = each

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        for requirement in self.each:
            yield from requirement.unmet(play)

    def describe(self) -> Phrase:
        return make_phrase("all", of=self.each)


@dataclass(frozen=True)
class AtLeast(Requirement):
    """At least `count` of `measure`. `counted` is a key in the words' `counted` section."""

    count: int
    measure: Measure
    counted: str

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if (has := self.measure.of(play.view())) < self.count:
            yield breach(Rule.NEEDS_MORE, counted=self.counted, needs=self.count, has=has)

    def describe(self) -> Phrase:
        return self.phrase(count=self.count, counted=self.counted)


class HasTags(Requirement):
    """At least `count` of each tag."""

    def __init__(self, count: int, *tags: Tag) -> None:
        self.count = count
        self.tags = tags

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        wilds_left = play.view().wild_tags
        for tag in self.tags:
            # Each wild tag replaces one missing tag.
            wild = min(wilds_left, max(self.count - play.me.tags[tag], 0))
            wilds_left -= wild
            if (has := play.me.tags[tag] + wild) < self.count:
                fix = Fix(play.own(f"tags.{tag}"), self.count - wild)
                yield breach(Rule.NEEDS_TAGS, fix, tag=tag, needs=self.count, has=has)

    def describe(self) -> Phrase:
        variant = "one" if self.count == 1 else ""
        phrases = [self.phrase(variant, count=self.count, tag=tag) for tag in self.tags]
        return make_phrase("all", of=phrases)


@dataclass(frozen=True)
class HasProduction(Requirement):
    resource: Resource

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if play.me.production[self.resource] < 1:
            fix = Fix(play.own(f"production.{self.resource}"), 1)
            yield breach(Rule.NEEDS_PRODUCTION, fix, resource=self.resource)


class HasGreenery(Requirement):
    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if not OwnTiles(GREENERY).of(play.view()):
            yield breach(Rule.NEEDS_GREENERY)


@dataclass(frozen=True)
class MinCities(Requirement):
    """Counts every player's cities, on or off Mars."""

    count: int

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if (has := CitiesInPlay().of(play.view())) < self.count:
            yield breach(Rule.NEEDS_CITIES, needs=self.count, has=has)
