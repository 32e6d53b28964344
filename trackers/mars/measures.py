"""Numbers read off the table: by cards that count things, and by milestones and awards."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from trackers.mars.geography import count_around, space_of, spaces
from trackers.mars.state import MarsState
from trackers.mars.terms import CITY, Resource, Tag, TileKind


class Measure(ABC):
    @abstractmethod
    def of(self, state: MarsState, player: str, card: str = "") -> int:
        """The number for this player; `card` is the one that asks."""


Amount = int | Measure


def worth(amount: Amount, state: MarsState, player: str, card: str) -> int:
    return amount if isinstance(amount, int) else amount.of(state, player, card)


@dataclass(frozen=True)
class Per(Measure):
    """So much for every full `count` of something."""

    count: int
    measure: Measure
    each: int = 1

    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return self.measure.of(state, player, card) // self.count * self.each


@dataclass(frozen=True)
class IfAtLeast(Measure):
    count: int
    measure: Measure
    then: int
    otherwise: int = 0

    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return self.then if self.measure.of(state, player, card) >= self.count else self.otherwise


@dataclass(frozen=True)
class OwnTags(Measure):
    tag: Tag

    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return state.players[player].tags[self.tag]


@dataclass(frozen=True)
class OpponentTags(Measure):
    tag: Tag

    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return sum(other.tags[self.tag] for seat, other in state.players.items() if seat != player)


class AllEvents(Measure):
    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return sum(each.tags.event for each in state.players.values())


class CitiesInPlay(Measure):
    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return sum(tile.kind in CITY for tile in state.tiles.values())


class CitiesOnMars(Measure):
    def of(self, state: MarsState, player: str, card: str = "") -> int:
        cities = (space for space, tile in state.tiles.items() if tile.kind in CITY)
        return sum(spaces(state)[space].on_mars for space in cities)


@dataclass(frozen=True)
class OwnTiles(Measure):
    """Of these kinds, or of any."""

    kinds: tuple[TileKind, ...] | None = None

    def of(self, state: MarsState, player: str, card: str = "") -> int:
        own = (tile for tile in state.tiles.values() if tile.owner == player)
        return sum(self.kinds is None or tile.kind in self.kinds for tile in own)


@dataclass(frozen=True)
class Adjacent(Measure):
    """Tiles next to the card's own."""

    kinds: tuple[TileKind, ...]

    def of(self, state: MarsState, player: str, card: str = "") -> int:
        space = space_of(state, player, card)
        return count_around(state, space.id, self.kinds) if space else 0


class ResourcesHere(Measure):
    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return state.players[player].cards[card].resources


class TerraformRating(Measure):
    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return state.players[player].terraform_rating


class CardsInHand(Measure):
    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return state.players[player].hand


@dataclass(frozen=True)
class InStock(Measure):
    resources: tuple[Resource, ...]

    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return sum(state.players[player].stock[resource] for resource in self.resources)


@dataclass(frozen=True)
class ProductionOf(Measure):
    resource: Resource

    def of(self, state: MarsState, player: str, card: str = "") -> int:
        return state.players[player].production[self.resource]
