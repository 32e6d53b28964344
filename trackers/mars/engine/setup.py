"""The opening state."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from trackers.core.game import Options
from trackers.core.shapes import Id, Length, Malformed
from trackers.mars.engine.sites import AWAY_FROM_CITIES, LAND, Survey
from trackers.mars.model.state import BoardId, MarsState, Player, Production, SoloGoal, Tile
from trackers.mars.model.surface import count_around, spaces
from trackers.mars.model.vocabulary import CITY, GREENERY, NEUTRAL, RESOURCES

SOLO_RATING = 14


@dataclass(frozen=True, kw_only=True)
class NeutralTile:
    tile: Literal["city", "greenery"]
    space: Id


@dataclass(frozen=True, kw_only=True)
class MarsOptions(Options):
    """`neutral_tiles` are the two cities and two greeneries that a solo game starts with.

    With `from_corporations`, the stock, production and hand that a position leaves out are those
    that the player's corporation starts with.
    """

    board: BoardId = "tharsis"
    corporate_era: bool = True
    prelude: bool = False
    solo_goal: SoloGoal = "terraforming"
    neutral_tiles: Annotated[tuple[NeutralTile, ...], Length(0, 4)] = ()
    from_corporations: bool = False


def opening_production(*, corporate_era: bool) -> Production:
    return Production(**dict.fromkeys(RESOURCES, 0 if corporate_era else 1))


def opening_state(names: Mapping[str, str], options: MarsOptions) -> MarsState:
    solo = len(names) == 1
    if solo and not options.corporate_era:
        raise Malformed("options.corporate_era", "solo_needs_corporate_era")
    if options.neutral_tiles and not solo:
        raise Malformed("options.neutral_tiles", "only_in_solo")
    if options.solo_goal != MarsOptions.solo_goal and not solo:
        raise Malformed("options.solo_goal", "only_in_solo")
    production = opening_production(corporate_era=options.corporate_era)
    rating = SOLO_RATING if solo else Player.terraform_rating
    players = {
        seat: Player(name=name, production=production, terraform_rating=rating)
        for seat, name in names.items()
    }
    state = MarsState(
        players=players,
        board=options.board,
        corporate_era=options.corporate_era,
        prelude=options.prelude,
        solo_goal=options.solo_goal,
    )
    return _with_neutral_tiles(state, options.neutral_tiles) if options.neutral_tiles else state


def _with_neutral_tiles(state: MarsState, tiles: tuple[NeutralTile, ...]) -> MarsState:
    for at, neutral in enumerate(tiles):
        field = f"options.neutral_tiles.{at}.space"
        space = spaces(state).get(neutral.space)
        if space is None:
            raise Malformed(field, "unknown_space", space=neutral.space)
        site = AWAY_FROM_CITIES if neutral.tile == "city" else LAND
        if any(Survey(state, NEUTRAL, site).faults(space)):
            raise Malformed(field, "neutral_space", space=space.id)
        tile = Tile(kind=neutral.tile, owner=NEUTRAL)
        state = replace(state, tiles={**state.tiles, space.id: tile})
    paired = all(
        count_around(state, each.space, GREENERY if each.tile == "city" else CITY) for each in tiles
    )
    if not paired or sorted(each.tile for each in tiles) != ["city"] * 2 + ["greenery"] * 2:
        raise Malformed("options.neutral_tiles", "neutral_pairs")
    return state
