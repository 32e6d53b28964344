"""The happenings that the engine announces."""

from dataclasses import dataclass

from trackers.mars.engine.cards.card import Card, Happening
from trackers.mars.model.board import Space
from trackers.mars.model.vocabulary import AnyResource, Parameter, Resource, TileKind


@dataclass(frozen=True)
class CardPlayed(Happening):
    card: Card


@dataclass(frozen=True)
class ProjectPaid(Happening):
    cost: int


@dataclass(frozen=True)
class TilePlaced(Happening):
    """`claimant` is the player whose marker lay on the space."""

    kind: TileKind
    space: Space
    claimant: str | None = None


@dataclass(frozen=True)
class ParameterRaised(Happening):
    parameter: Parameter
    steps: int


@dataclass(frozen=True)
class RatingRaised(Happening):
    steps: int


@dataclass(frozen=True)
class ProductionRaised(Happening):
    resource: Resource
    steps: int


@dataclass(frozen=True)
class AddedToCard(Happening):
    card: Card
    amount: int


@dataclass(frozen=True)
class Attacked(Happening):
    """Another player, or the neutral one, really lost resources or production."""

    victim: str
    resource: AnyResource
    amount: int
    of_production: bool = False


class Produced(Happening):
    """A player has had their income. The generation's memory is not yet cleared."""
