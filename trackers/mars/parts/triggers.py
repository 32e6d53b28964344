"""Lasting effects that fire on a game event."""

from typing import ClassVar

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Effect, GameEvent, Trigger
from trackers.mars.engine.cards.game_events import (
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
from trackers.mars.model.phrases import join_phrases, term_phrases
from trackers.mars.model.vocabulary import CITY, CardResource, Parameter, Tag, TileKind


class OnTag(Trigger):
    """Fires once for each such tag on a played card, including this card."""

    watches = (CardPlayed,)

    def __init__(self, tags: list[Tag], *effects: Effect, anyone: bool = False) -> None:
        super().__init__(*effects, anyone=anyone)
        self.tags = tags

    def fire_count(self, game_event: CardPlayed) -> int:
        return sum(tag in self.tags for tag in game_event.card.tags)

    def describe_event(self) -> Phrase:
        return self.phrase(tags=join_phrases(term_phrases("tag", self.tags), "slash"))


class OnEvent(Trigger):
    watches = (CardPlayed,)

    def __init__(self, *effects: Effect, tag: Tag | None = None, anyone: bool = False) -> None:
        super().__init__(*effects, anyone=anyone)
        self.tag = tag

    def fire_count(self, game_event: CardPlayed) -> int:
        return game_event.card.kind == "event" and self.tag in (None, *game_event.card.tags)

    def describe_event(self) -> Phrase:
        return self.phrase("with_tag" if self.tag else "", tag=self.tag)


class OnPrintedCost(Trigger):
    """A card or standard project that costs at least this much before discounts."""

    watches: ClassVar[tuple[type[GameEvent], ...]] = (CardPlayed, ProjectPaid)

    def __init__(self, at_least: int, *effects: Effect) -> None:
        super().__init__(*effects)
        self.at_least = at_least

    def fire_count(self, game_event: CardPlayed | ProjectPaid) -> int:
        cost = game_event.card.cost if isinstance(game_event, CardPlayed) else game_event.cost
        return cost >= self.at_least

    def describe_event(self) -> Phrase:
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

    def fire_count(self, game_event: TilePlaced) -> int:
        return game_event.kind in self.kinds

    def describe_event(self) -> Phrase:
        return self.phrase(tile=self.kinds[0])


class OnCityOnMars(Trigger):
    watches = (TilePlaced,)

    def fire_count(self, game_event: TilePlaced) -> int:
        return game_event.kind in CITY and game_event.space.on_mars


class OnTileOnMetal(Trigger):
    watches = (TilePlaced,)

    def fire_count(self, game_event: TilePlaced) -> int:
        return game_event.space.metal is not None


class OnRaise(Trigger):
    """Fires once for each step."""

    watches = (ParameterRaised,)

    def __init__(self, parameter: Parameter, *effects: Effect, anyone: bool = False) -> None:
        super().__init__(*effects, anyone=anyone)
        self.parameter = parameter

    def fire_count(self, game_event: ParameterRaised) -> int:
        return game_event.steps if game_event.parameter == self.parameter else 0

    def describe_event(self) -> Phrase:
        return self.phrase(parameter=self.parameter)


class OnRating(Trigger):
    """Fires once for each step of TR gained."""

    watches = (RatingRaised,)

    def fire_count(self, game_event: RatingRaised) -> int:
        return game_event.steps


class OnProductionStep(Trigger):
    watches = (ProductionRaised,)

    def fire_count(self, game_event: ProductionRaised) -> int:
        return game_event.steps


class OnAdding(Trigger):
    """Fires once for each such resource added to the owner's cards."""

    watches = (AddedToCard,)

    def __init__(self, resource: CardResource, *effects: Effect) -> None:
        super().__init__(*effects)
        self.resource = resource

    def fire_count(self, game_event: AddedToCard) -> int:
        return game_event.amount if game_event.card.holds == self.resource else 0

    def describe_event(self) -> Phrase:
        return self.phrase(resource=self.resource)


class OnAttack(Trigger):
    watches = (Attacked,)


class AtProduction(Trigger):
    watches = (Produced,)

    def describe(self) -> Phrase:
        return self.phrase(effects=self.effects)
