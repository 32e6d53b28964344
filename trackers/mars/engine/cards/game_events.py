"""The events that the engine announces to triggers."""

from dataclasses import dataclass

from trackers.mars.engine.cards.card import Card, GameEvent
from trackers.mars.model.board import Space
from trackers.mars.model.vocabulary import AnyResource, Parameter, Resource, TileKind


@dataclass(frozen=True)
class CardPlayed(GameEvent):
    card: Card


@dataclass(frozen=True)
class ProjectPaid(GameEvent):
    cost: int


@dataclass(frozen=True)
class TilePlaced(GameEvent):
    """`claimant` is the player whose marker was on the space."""

    kind: TileKind
    space: Space
    claimant: str | None = None


@dataclass(frozen=True)
class ParameterRaised(GameEvent):
    parameter: Parameter
    steps: int


@dataclass(frozen=True)
class RatingRaised(GameEvent):
    steps: int


@dataclass(frozen=True)
class ProductionRaised(GameEvent):
    resource: Resource
    steps: int


@dataclass(frozen=True)
class AddedToCard(GameEvent):
    card: Card
    amount: int


@dataclass(frozen=True)
class Attacked(GameEvent):
    """Another player, or the neutral one, really lost resources or production."""

    victim: str
    resource: AnyResource
    amount: int
    of_production: bool = False


class Produced(GameEvent):
    """A player has received production. `per_generation` fields are not yet reset."""
