"""Lasting effects that fire when something happens: at their owner's hand, or `anyone`'s."""

from trackers.core.verdict import Phrase
from trackers.mars.engine.card import (
    CardPlayed,
    Effect,
    Happening,
    ProjectPaid,
    TilePlaced,
    Trigger,
)
from trackers.mars.model.phrases import one_of, terms
from trackers.mars.model.vocabulary import CITY, Tag, TileKind


class OnTag(Trigger):
    """Once for each such tag, the card's own included."""

    def __init__(self, tags: list[Tag], *effects: Effect, anyone: bool = False) -> None:
        super().__init__(*effects, anyone=anyone)
        self.tags = tags

    def times(self, happening: Happening) -> int:
        if not isinstance(happening, CardPlayed):
            return 0
        return sum(tag in self.tags for tag in happening.card.tags)

    def occasion(self) -> Phrase:
        return self.phrase(tags=one_of(terms("tag", self.tags), "slash"))


class OnEvent(Trigger):
    def __init__(self, *effects: Effect, tag: Tag | None = None) -> None:
        super().__init__(*effects)
        self.tag = tag

    def times(self, happening: Happening) -> int:
        if not isinstance(happening, CardPlayed) or happening.card.kind != "event":
            return 0
        return self.tag is None or self.tag in happening.card.tags

    def occasion(self) -> Phrase:
        return self.phrase("with_tag" if self.tag else "", tag=self.tag)


class OnPrintedCost(Trigger):
    """A card or standard project that costs at least this much before discounts."""

    def __init__(self, at_least: int, *effects: Effect) -> None:
        super().__init__(*effects)
        self.at_least = at_least

    def times(self, happening: Happening) -> int:
        if isinstance(happening, CardPlayed):
            return happening.card.cost >= self.at_least
        return isinstance(happening, ProjectPaid) and happening.cost >= self.at_least

    def occasion(self) -> Phrase:
        return self.phrase(at_least=self.at_least)


class OnStandardProject(Trigger):
    def times(self, happening: Happening) -> int:
        return isinstance(happening, ProjectPaid)


class OnTile(Trigger):
    def __init__(self, kinds: tuple[TileKind, ...], *effects: Effect, anyone: bool = False) -> None:
        super().__init__(*effects, anyone=anyone)
        self.kinds = kinds

    def times(self, happening: Happening) -> int:
        return isinstance(happening, TilePlaced) and happening.kind in self.kinds

    def occasion(self) -> Phrase:
        return self.phrase(tile=self.kinds[0])


class OnCityOnMars(Trigger):
    def times(self, happening: Happening) -> int:
        if not isinstance(happening, TilePlaced):
            return 0
        return happening.kind in CITY and happening.space.on_mars


class OnTileOnMetal(Trigger):
    def times(self, happening: Happening) -> int:
        return isinstance(happening, TilePlaced) and happening.space.metal is not None
