"""Builds the opening state from the options."""

from collections.abc import Mapping
from dataclasses import replace

from trackers.core.model.shapes import Malformed, require_known
from trackers.mars.engine.placement import AWAY_FROM_CITIES, LAND, SpaceChecker
from trackers.mars.engine.rulebook.api_types import ApiTypes
from trackers.mars.engine.rulebook.rulebook import Content, Rulebook
from trackers.mars.model.board import Space
from trackers.mars.model.face import id_from_name
from trackers.mars.model.options import MarsOptions, NeutralTile
from trackers.mars.model.state import UNLISTED_PREFIX, MarsState, Player, Tile, UnlistedAward
from trackers.mars.model.surface import Surface
from trackers.mars.model.vocabulary import CITY, GREENERY, NEUTRAL

SOLO_RATING = 14


def opening_state(
    names: Mapping[str, str], options: MarsOptions, content: Content, api_types: ApiTypes
) -> MarsState:
    solo = len(names) == 1
    if options.neutral_tiles and not solo:
        raise Malformed("options.neutral_tiles", "only_in_solo")
    if options.solo_goal != MarsOptions.solo_goal and not solo:
        raise Malformed("options.solo_goal", "only_in_solo")
    for field in ("milestones", "awards", "unlisted_milestones", "unlisted_awards"):
        if solo and getattr(options, field):
            raise Malformed(f"options.{field}", "not_in_solo")
    rating = SOLO_RATING if solo else Player.terraform_rating
    players = {seat: api_types.player(name=names[seat], terraform_rating=rating) for seat in names}
    state = api_types.state(
        players=players,
        board=options.board,
        solo_goal=options.solo_goal,
        chosen_milestones=options.milestones,
        chosen_awards=options.awards,
        unlisted_milestones=_by_id(options.unlisted_milestones),
        unlisted_awards={
            id: UnlistedAward(name=name) for id, name in _by_id(options.unlisted_awards).items()
        },
        box=options.box,
    )
    for expansion in content.expansions:
        state = expansion.set_up(state, options)
    content.rulebook(state).check_selection(state, "options.")
    state = with_starting_levels(state, content.rulebook(state))
    if not options.neutral_tiles:
        return state
    return _with_neutral_tiles(state, content.rulebook(state).spaces, options.neutral_tiles)


def with_starting_levels(state: MarsState, rulebook: Rulebook) -> MarsState:
    return replace(state, starting_levels={id: state.level(id) for id in rulebook.tracks})


def _by_id(names: tuple[str, ...]) -> dict[str, str]:
    return {id_from_name(name, UNLISTED_PREFIX): name.strip() for name in names}


def _with_neutral_tiles(
    state: MarsState, spaces: Mapping[str, Space], tiles: tuple[NeutralTile, ...]
) -> MarsState:
    for index, neutral in enumerate(tiles):
        field = f"options.neutral_tiles.{index}.space"
        require_known(spaces, field, "unknown_space", space=neutral.space)
        space = spaces[neutral.space]
        placement = AWAY_FROM_CITIES if neutral.tile == "city" else LAND
        if any(SpaceChecker(Surface(spaces, state), NEUTRAL, placement).faults(space)):
            raise Malformed(field, "neutral_space", space=space.id)
        tile = Tile(kind=neutral.tile, owner=NEUTRAL)
        state = replace(state, tiles={**state.tiles, space.id: tile})
    surface = Surface(spaces, state)
    paired = all(
        surface.count_around(placed.space, GREENERY if placed.tile == "city" else CITY)
        for placed in tiles
    )
    if not paired or sorted(placed.tile for placed in tiles) != ["city"] * 2 + ["greenery"] * 2:
        raise Malformed("options.neutral_tiles", "neutral_pairs")
    return state
