"""Pieces on the map that are not tiles: communities, the Nomads and cathedrals."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.mars.engine.cards.card import Cause, Effect, Trigger
from trackers.mars.engine.cards.game_events import TilePlaced
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.placement import LAND, PlacementRule
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.terraforming import ask_space, resolve_space, space_checker
from trackers.mars.expansions.promos.shapes import PromoRule, PromosState
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import SpaceChoice
from trackers.mars.model.phrases import make_phrase
from trackers.mars.model.state import MarsState
from trackers.mars.model.surface import Surface
from trackers.mars.model.vocabulary import CITY, NEUTRAL, RESOURCES, Placeable


def _by_own_piece(surface: Surface, player: str, space: Space) -> bool:
    owners = [tile.owner for tile in surface.tiles_around(space.id)]
    return player in owners or player in map(surface.state.claims.get, space.adjacent)


def _by_nomads(surface: Surface, player: str, space: Space) -> bool:
    return surface.state.as_type(PromosState).nomads in (None, *space.adjacent)


def _is_city_without_cathedral(surface: Surface, player: str, space: Space) -> bool:
    state = surface.state.as_type(PromosState)
    tile = state.tiles.get(space.id)
    return tile is not None and tile.kind in CITY and not state.cathedrals.get(space.id)


BY_OWN_PIECE = PlacementRule("by_own_piece", _by_own_piece)
BY_NOMADS = PlacementRule("by_nomads", _by_nomads)
CITY_WITHOUT_CATHEDRAL = PlacementRule("bare_city", _is_city_without_cathedral)


def nomads_faults(state: MarsState, player: str, space: Space) -> Iterator[Breach]:
    if state.as_type(PromosState).nomads == space.id:
        yield breach(PromoRule.NOMADS_IN_THE_WAY, space=space.id)


def choose_tile(
    play: MarsPlay,
    question: str,
    piece: Placeable,
    rule: PlacementRule,
    faults: Callable[[Space], Iterable[Breach]] = lambda space: (),
) -> SpaceChoice | None:
    """Choose an existing tile that meets `rule`."""
    meets_rule = partial(rule.condition, play.surface, play.player)

    def all_faults(space: Space) -> Iterable[Breach]:
        if meets_rule(space):
            return faults(space)
        return [impossible(Rule.WRONG_SITE, space=space.id, site=rule.id)]

    spaces = filter(meets_rule, play.rulebook.spaces.values())
    return play.choose(ask_space(play, question, piece, spaces, all_faults))


def cost_faults(play: MarsPlay, space: Space) -> list[Breach]:
    """The breaches if the current player paid for this space and took its bonus."""
    if not space.cost and all(bonus in (*RESOURCES, "cards") for bonus in space.bonuses):
        return []
    return play.simulate(lambda trial: resolve_space(trial, space)).breaches


def _choose_unmarked_land(
    play: MarsPlay, marker: Placeable, rule: PlacementRule, *, gives_bonus: bool = False
) -> SpaceChoice | None:
    land = space_checker(play, rule)

    def faults(space: Space) -> list[Breach]:
        if play.state.claims.get(space.id) == play.player:
            return [breach(Rule.SPACE_CLAIMED, space=space.id, player=play.player)]
        return [*land.faults(space)] or (cost_faults(play, space) if gives_bonus else [])

    return play.choose(ask_space(play, "marker_space", marker, play.surface.free_spaces(), faults))


@dataclass(frozen=True)
class PlaceCommunity(Effect):
    on: PlacementRule | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if choice := _choose_unmarked_land(play, "community", self.on or LAND):
            play.set(f"claims.{choice.space}", cause.player, cause.reason)

    def describe(self) -> Phrase:
        phrase = self.phrase()
        return make_phrase("on_site", what=phrase, site=self.on.id) if self.on else phrase


class OnOwnMarker(Trigger):
    """Only the claimant may put a tile on a marked space, so the marker is the player's."""

    watches = (TilePlaced,)

    def fire_count(self, game_event: TilePlaced) -> int:
        return game_event.claimant is not None


class PlaceNomads(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if choice := _choose_unmarked_land(play, "nomads", LAND):
            play.set("nomads", choice.space, cause.reason)


class MoveNomads(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if choice := _choose_unmarked_land(play, "nomads", BY_NOMADS, gives_bonus=True):
            play.set("nomads", choice.space, cause.reason)
            resolve_space(play, play.rulebook.spaces[choice.space], choice.payment)


@dataclass(frozen=True)
class PlaceCathedral(Effect):
    """`reward` is for the city's owner."""

    reward: Effect

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if choice := choose_tile(play, "marker_space", "cathedral", CITY_WITHOUT_CATHEDRAL):
            play.set(f"cathedrals.{choice.space}", True, cause.reason)
            if (owner := play.state.tiles[choice.space].owner) and owner != NEUTRAL:
                play.apply_effects([self.reward], Cause(owner, cause.reason))


class Cathedrals(Measure):
    def of(self, view: View) -> int:
        return sum(view.state.as_type(PromosState).cathedrals.values())
