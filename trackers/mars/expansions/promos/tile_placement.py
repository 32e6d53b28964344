"""The promos' special rules for placing tiles, and Philares' gain for adjacent tiles."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.mars.engine import placement
from trackers.mars.engine.cards.card import Cause, Effect, Requirement, Trigger
from trackers.mars.engine.cards.game_events import TilePlaced
from trackers.mars.engine.play import MarsPlay, PendingTile, Stage
from trackers.mars.engine.terraforming import ask_tile_space, place, queue_tile, resolve_space
from trackers.mars.expansions.promos.map_markers import choose_tile, cost_faults, nomads_faults
from trackers.mars.expansions.promos.shapes import PromoRule
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import SpaceChoice
from trackers.mars.model.state import OCEANS, Tile
from trackers.mars.model.surface import Surface
from trackers.mars.model.vocabulary import CITY, OCEAN
from trackers.mars.parts.effects.mat import gain_any_mix


def _has_free_shore(surface: Surface, player: str, space: Space) -> bool:
    nomads = partial(nomads_faults, surface.state, player)
    land = placement.SpaceChecker(surface, player, placement.LAND, extra_faults=nomads)
    return any(not any(land.faults(surface.spaces[id])) for id in space.adjacent)


NEXT_TO_OCEAN = placement.PlacementRule("next_to_ocean", placement.next_to(OCEAN))
CLEAR_OF_CITIES = placement.PlacementRule("clear_of_cities", placement.has_room_for_city)
WITH_FREE_SHORE = placement.PlacementRule("with_free_shore", _has_free_shore, area="ocean")
BY_NEW_OCEAN = placement.PlacementRule("by_new_ocean")
OWN_GREENERY = placement.PlacementRule(
    "own_greenery",
    lambda surface, me, space: surface.state.tiles.get(space.id) == Tile(kind="greenery", owner=me),
)
OCEAN_TILE = placement.PlacementRule(
    "ocean_tile", lambda surface, _, space: surface.state.tiles.get(space.id) == Tile(kind="ocean")
)


class CityByOcean(Requirement):
    def __init__(self, *, own: bool) -> None:
        self.own = own

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        tiles = play.state.tiles.items()
        owners = {id: tile.owner for id, tile in tiles if tile.kind in CITY}
        cities = (id for id, owner in owners.items() if owner == play.player or not self.own)
        if not any(play.surface.count_around(city, OCEAN) for city in cities):
            yield breach(PromoRule.NO_CITY_BY_OCEAN, shore_city="own" if self.own else "any")

    def describe(self) -> Phrase:
        return self.phrase(shore_city="own" if self.own else "any")


class DeferredTile(Effect):
    """Placed after the card's gains, like any other tile."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.defer(Stage.TILES, lambda: self.place_tile(play, cause))

    def place_tile(self, play: MarsPlay, cause: Cause) -> None:
        raise NotImplementedError


class CityForGreenery(DeferredTile):
    def place_tile(self, play: MarsPlay, cause: Cause) -> None:
        if choice := choose_tile(play, "space", "city", OWN_GREENERY, partial(cost_faults, play)):
            place(play, "city", play.rulebook.spaces[choice.space], cause.reason, choice.payment)


class CityOnOcean(DeferredTile):
    def place_tile(self, play: MarsPlay, cause: Cause) -> None:
        def faults(space: Space) -> Iterator[Breach]:
            if play.surface.count_around(space.id, CITY):
                yield breach(Rule.CITY_NEXT_TO_CITY, space=space.id)

        if choice := choose_tile(play, "space", "new_holland", OCEAN_TILE, faults):
            # The ocean already gave the printed bonus and fired its triggers. Only the city is new.
            space = replace(play.rulebook.spaces[choice.space], bonuses={}, cost=0)
            tile = Tile(kind="new_holland", owner=cause.player)
            play.set(f"tiles.{space.id}", tile, cause.reason)
            resolve_space(play, space)
            play.announce(TilePlaced("city", space))


class OceanSitedByFirstPlayer(DeferredTile):
    def place_tile(self, play: MarsPlay, cause: Cause) -> None:
        if play.state.oceans == OCEANS.most:
            return
        ask = ask_tile_space(play, PendingTile("ocean", placement.OCEAN_AREA, cause))

        def faults_for_owner(choice: SpaceChoice) -> list[Breach]:
            with play.acting(cause.player):
                return [*ask.faults(choice)]

        with play.acting(play.state.first_player):
            choice = play.choose(replace(ask, faults=faults_for_owner))
        if choice:
            place(play, "ocean", play.rulebook.spaces[choice.space], cause.reason, choice.payment)


class Polder(Effect):
    """An ocean, and then a greenery beside it."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        start = len(play.placed_spaces)

        def queue_greenery() -> None:
            placed = play.placed_spaces[start:]
            oceans = [id for id in placed if play.state.tiles[id].kind == "ocean"]
            rule = replace(BY_NEW_OCEAN, condition=lambda _, __, space: oceans[0] in space.adjacent)
            site = rule if oceans else placement.NEAR_OWN_TILE
            queue_tile(play, PendingTile("greenery", site, cause))

        queue_tile(play, PendingTile("ocean", WITH_FREE_SHORE, cause))
        play.defer(Stage.AFTER_TILES, queue_greenery)


class OnAnyTile(Trigger):
    watches = (TilePlaced,)


class GainPerNewBorder(Effect):
    """A standard resource for each new edge between the owner's tile and an opponent's."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert isinstance(cause.game_event, TilePlaced)
        space = cause.game_event.space.id
        builder = play.state.tiles[space].owner
        pairs = ({builder, tile.owner} for tile in play.surface.tiles_around(space))
        borders = sum(cause.player in pair and len(pair - {None}) == 2 for pair in pairs)
        if borders:
            gain_any_mix(play, cause, borders)
