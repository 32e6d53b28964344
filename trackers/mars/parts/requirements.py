"""What must be so before a card is played. They are checked before its own tags count."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.verdict import Breach, Fix, Phrase, breach
from trackers.mars.engine.card import Requirement
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.phrases import say, signed
from trackers.mars.model.state import TRACKS
from trackers.mars.model.vocabulary import GREENERY, Parameter, Resource, Tag
from trackers.mars.parts.measures import CitiesInPlay, OwnTiles
from trackers.mars.parts.perks import Leeway


def _leeway(play: MarsPlay, parameter: Parameter) -> int:
    return sum(perk.steps for perk in play.perks(Leeway)) * TRACKS[parameter].step


@dataclass(frozen=True)
class Min(Requirement):
    parameter: Parameter
    level: int

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        needs, has = self.level - _leeway(play, self.parameter), play.state.level(self.parameter)
        if has < needs:
            rule = Rule(f"{self.parameter}_too_low")
            yield breach(rule, Fix(self.parameter, needs), needs=needs, has=has)

    def gist(self) -> Phrase:
        return self.phrase(self.parameter, level=signed(self.level).removeprefix("+"))


@dataclass(frozen=True)
class Max(Requirement):
    parameter: Parameter
    level: int

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        needs, has = self.level + _leeway(play, self.parameter), play.state.level(self.parameter)
        if has > needs:
            rule = Rule(f"{self.parameter}_too_high")
            yield breach(rule, Fix(self.parameter, needs), needs=needs, has=has)

    def gist(self) -> Phrase:
        return self.phrase(self.parameter, level=signed(self.level).removeprefix("+"))


class HasTags(Requirement):
    """So many of each."""

    def __init__(self, count: int, *tags: Tag) -> None:
        self.count = count
        self.tags = tags

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        spare = play.view().wild_tags
        for tag in self.tags:
            # Each wild tag fills one gap.
            wild = min(spare, max(self.count - play.me.tags[tag], 0))
            spare -= wild
            if (has := play.me.tags[tag] + wild) < self.count:
                fix = Fix(play.own(f"tags.{tag}"), self.count - wild)
                yield breach(Rule.NEEDS_TAGS, fix, tag=tag, needs=self.count, has=has)

    def gist(self) -> Phrase:
        variant = "one" if self.count == 1 else ""
        return say("all", of=[self.phrase(variant, count=self.count, tag=t) for t in self.tags])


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
    """Anyone's, anywhere."""

    count: int

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if (has := CitiesInPlay().of(play.view())) < self.count:
            yield breach(Rule.NEEDS_CITIES, needs=self.count, has=has)
