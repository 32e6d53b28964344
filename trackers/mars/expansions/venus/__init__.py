"""Venus Next: a fourth parameter, floaters, cities off Mars and the World Government."""

from dataclasses import replace

from trackers.core.model.shapes import Malformed
from trackers.mars.engine.rulebook.expansion import (
    Expansion,
    Milestone,
    MilestonesAndAwards,
    Project,
    Track,
)
from trackers.mars.engine.turn.generation import ends_phase
from trackers.mars.expansions.venus import cards, world_government
from trackers.mars.expansions.venus.explainer import VenusExplainer
from trackers.mars.expansions.venus.shapes import (
    VENUS,
    VenusOptions,
    VenusRule,
    VenusSheet,
    VenusState,
    WorldGovernment,
)
from trackers.mars.model.board import Space
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState
from trackers.mars.parts.effects.mat import Draw, RaiseRating
from trackers.mars.parts.effects.terraforming import Raise
from trackers.mars.parts.measures import HeldOnCards, OwnTags

CITIES_OFF_MARS = "dawn_city", "luna_metropolis", "maxwell_base", "stratopolis"


def _set_up(state: MarsState, options: MarsOptions) -> MarsState:
    wanted = options.as_type(VenusOptions)
    if not wanted.venus:
        return state
    if state.solo and not wanted.world_government:
        raise Malformed("options.world_government", "solo_needs_world_government")
    return replace(state.as_type(VenusState), venus=0, world_government=wanted.world_government)


def _from_sheet(state: MarsState, sheet: MarsSheet) -> MarsState:
    return replace(state.as_type(VenusState), venus=0 if sheet.as_type(VenusSheet).venus else None)


EXPANSION = Expansion(
    "venus",
    shapes=[VenusOptions, VenusState, VenusSheet],
    breach_codes=list(VenusRule),
    rests_on={"players.{player}.tags.venus": [VenusRule.NO_VENUS_TAG]},
    explainer=VenusExplainer,
    set_up=_set_up,
    from_sheet=_from_sheet,
    sheet_flags={"venus": True},
    in_play=lambda state: state.as_type(VenusState).venus is not None,
    cards=[*cards.PROJECTS, *cards.CORPORATIONS],
    tags=["venus"],
    tracks=[Track("venus", VENUS, {8: [Draw(1)], 16: [RaiseRating(1)]}, ends_game=False)],
    projects={"air_scrapping": Project(15, [Raise("venus", 1)])},
    moves={WorldGovernment: ends_phase(world_government.PHASE.phase, world_government.govern)},
    extra_steps=[world_government.PHASE],
    spaces=[Space(id=card, reserved=card, on_mars=False) for card in CITIES_OFF_MARS],
    milestones_and_awards=MilestonesAndAwards(
        milestones={"hoverlord": Milestone(HeldOnCards("floaters"), 7)},
        awards={"venuphile": OwnTags("venus")},
    ),
)
