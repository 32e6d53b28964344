"""Where a tile may go."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from trackers.core.model.verdict import Breach, breach, impossible
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.surface import Surface
from trackers.mars.model.vocabulary import CITY, GREENERY, Piece, TileKind

Condition = Callable[[Surface, str, Space], bool]
SpaceCheck = Callable[[Space], Iterable[Breach]]


def _touches_own_tile(surface: Surface, player: str, space: Space) -> bool:
    return player in [tile.owner for tile in surface.tiles_around(space.id)]


def next_to(kinds: tuple[TileKind, ...], least: int = 1) -> Condition:
    return lambda surface, _, space: surface.count_around(space.id, kinds) >= least


def has_room_for_city(surface: Surface, player: str, space: Space) -> bool:
    return not surface.count_around(space.id, CITY)


@dataclass(frozen=True)
class PlacementRule:
    """The area and `condition` that a tile's space must meet. A failed condition breaks `rule`."""

    id: str
    condition: Condition = lambda surface, player, space: True
    area: Literal["land", "ocean"] = "land"
    rule: Rule = Rule.WRONG_SITE
    # If true, the condition is ignored when no space meets it.
    if_possible: bool = False
    # On a map with no such space, the tile's default placement rule applies instead.
    required_space: Callable[[Space, str], bool] | None = None

    def is_on_map(self, surface: Surface, card: str) -> bool:
        return not self.required_space or any(
            self.required_space(space, card) for space in surface.spaces.values()
        )


LAND = PlacementRule("land")
OCEAN_AREA = PlacementRule("ocean_area", area="ocean")
AWAY_FROM_CITIES = PlacementRule("away_from_cities", has_room_for_city, rule=Rule.CITY_NEXT_TO_CITY)
NEAR_OWN_TILE = PlacementRule(
    "near_own_tile", _touches_own_tile, rule=Rule.GREENERY_APART, if_possible=True
)
ISOLATED = PlacementRule("isolated", lambda surface, _, space: not surface.tiles_around(space.id))
VOLCANIC = PlacementRule(
    "volcanic", lambda _, __, space: space.volcanic, required_space=lambda space, _: space.volcanic
)
METAL_BONUS = PlacementRule("metal_bonus", lambda _, __, space: space.metal is not None)
METAL_BONUS_BY_OWN_TILE = PlacementRule(
    "metal_bonus_by_own_tile",
    lambda surface, player, space: bool(space.metal) and _touches_own_tile(surface, player, space),
)
NEXT_TO_CITY = PlacementRule("next_to_city", next_to(CITY))
NEXT_TO_TWO_CITIES = PlacementRule("next_to_two_cities", next_to(CITY, 2))
NEXT_TO_GREENERY = PlacementRule("next_to_greenery", next_to(GREENERY))
RESERVED = PlacementRule(
    "reserved",
    lambda _, __, space: space.reserved is not None,
    required_space=lambda space, card: space.reserved == card,
)


def default_placement(piece: Piece) -> PlacementRule:
    if piece in CITY:
        return AWAY_FROM_CITIES
    return {"ocean": OCEAN_AREA, "greenery": NEAR_OWN_TILE}.get(piece, LAND)


class SpaceChecker:
    """Checks spaces for one tile that a player or their card is about to place.

    `extra_faults` gives further reasons to reject a space, such as its price.
    """

    def __init__(
        self,
        surface: Surface,
        player: str,
        placement: PlacementRule,
        card: str = "",
        extra_faults: SpaceCheck = lambda space: (),
    ) -> None:
        self._extra_faults = extra_faults
        self._surface, self._player, self._placement, self._card = surface, player, placement, card
        self._ignores_condition = placement.if_possible and not any(
            placement.condition(surface, player, space) and not any(self._basic_faults(space))
            for space in surface.free_spaces()
        )

    def faults(self, space: Space) -> Iterator[Breach]:
        if space.id in self._surface.state.tiles:
            yield impossible(Rule.SPACE_TAKEN, space=space.id)
            return
        yield from self._basic_faults(space)
        condition = self._placement.condition
        if not (self._ignores_condition or condition(self._surface, self._player, space)):
            yield breach(self._placement.rule, space=space.id, site=self._placement.id)

    def has_room(self) -> bool:
        return any(not any(self.faults(space)) for space in self._surface.free_spaces())

    def _basic_faults(self, space: Space) -> Iterator[Breach]:
        if space.reserved not in (None, self._card):
            yield breach(Rule.SPACE_RESERVED, space=space.id, card=space.reserved)
        if (claimant := self._surface.state.claims.get(space.id)) not in (None, self._player):
            yield breach(Rule.SPACE_CLAIMED, space=space.id, player=claimant)
        if space.area != self._placement.area:
            rule = Rule.NEEDS_LAND if self._placement.area == "land" else Rule.NEEDS_OCEAN_AREA
            yield breach(rule, space=space.id)
        else:
            yield from self._extra_faults(space)
