"""Lasting effects that fire when something happens: at their owner's hand, or `anyone`'s."""

from typing import ClassVar

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Effect, Happening, Trigger
from trackers.mars.engine.cards.happenings import (
    AddedToCard,
    Attacked,
    CardPlayed,
    ParameterRaised,
    Produced,
    ProductionRaised,
    ProjectPaid,
    RatingRaised,
    TilePlaced,
)
from trackers.mars.model.phrases import one_of, terms
from trackers.mars.model.vocabulary import CITY, CardResource, Parameter, Tag, TileKind


class OnTag(Trigger):
    """Once for each such tag, the card's own included."""

    watches = (CardPlayed,)

    def __init__(self, tags: list[Tag], *effects: Effect, anyone: bool = False) -> None:
        super().__init__(*effects, anyone=anyone)
        self.tags = tags

    def times(self, happening: CardPlayed) -> int:
        return sum(tag in self.tags for tag in happening.card.tags)

    def occasion(self) -> Phrase:
        return self.phrase(tags=one_of(terms("tag", self.tags), "slash"))


class OnEvent(Trigger):
    watches = (CardPlayed,)

    def __init__(self, *effects: Effect, tag: Tag | None = None, anyone: bool = False) -> None:
        super().__init__(*effects, anyone=anyone)
        self.tag = tag

    def times(self, happening: CardPlayed) -> int:
        return happening.card.kind == "event" and self.tag in (None, *happening.card.tags)

    def occasion(self) -> Phrase:
        return self.phrase("with_tag" if self.tag else "", tag=self.tag)


class OnPrintedCost(Trigger):
    """A card or standard project that costs at least this much before discounts."""

    watches: ClassVar[tuple[type[Happening], ...]] = (CardPlayed, ProjectPaid)

    def __init__(self, at_least: int, *effects: Effect) -> None:
        super().__init__(*effects)
        self.at_least = at_least

    def times(self, happening: CardPlayed | ProjectPaid) -> int:
        cost = happening.card.cost if isinstance(happening, CardPlayed) else happening.cost
        return cost >= self.at_least

    def occasion(self) -> Phrase:
        return self.phrase(at_least=self.at_least)


class OnCardCosting(OnPrintedCost):
    watches = (CardPlayed,)


class OnStandardProject(Trigger):
    watches = (ProjectPaid,)


class OnTile(Trigger):
    watches = (TilePlaced,)

    def __init__(self, kinds: tuple[TileKind, ...], *effects: Effect, anyone: bool = False) -> None:
        super().__init__(*effects, anyone=anyone)
        self.kinds = kinds

    def times(self, happening: TilePlaced) -> int:
        return happening.kind in self.kinds

    def occasion(self) -> Phrase:
        return self.phrase(tile=self.kinds[0])


class OnCityOnMars(Trigger):
    watches = (TilePlaced,)

    def times(self, happening: TilePlaced) -> int:
        return happening.kind in CITY and happening.space.on_mars


class OnTileOnMetal(Trigger):
    watches = (TilePlaced,)

    def times(self, happening: TilePlaced) -> int:
        return happening.space.metal is not None


class OnRaise(Trigger):
    """Once for each step."""

    watches = (ParameterRaised,)

    def __init__(self, parameter: Parameter, *effects: Effect, anyone: bool = False) -> None:
        super().__init__(*effects, anyone=anyone)
        self.parameter = parameter

    def times(self, happening: ParameterRaised) -> int:
        return happening.steps if happening.parameter == self.parameter else 0

    def occasion(self) -> Phrase:
        return self.phrase(parameter=self.parameter)


class OnRating(Trigger):
    """Once for each step of TR that is gained."""

    watches = (RatingRaised,)

    def times(self, happening: RatingRaised) -> int:
        return happening.steps


class OnProductionStep(Trigger):
    watches = (ProductionRaised,)

    def times(self, happening: ProductionRaised) -> int:
        return happening.steps


class OnAdding(Trigger):
    """Once for each such resource that goes on a card of yours."""

    watches = (AddedToCard,)

    def __init__(self, resource: CardResource, *effects: Effect) -> None:
        super().__init__(*effects)
        self.resource = resource

    def times(self, happening: AddedToCard) -> int:
        return happening.amount if happening.card.holds == self.resource else 0

    def occasion(self) -> Phrase:
        return self.phrase(resource=self.resource)


class OnAttack(Trigger):
    watches = (Attacked,)


class AtProduction(Trigger):
    watches = (Produced,)

    def gist(self) -> Phrase:
        return self.phrase(effects=self.effects)
