"""Corporate Era: more cards and corporations."""

from dataclasses import replace

from trackers.core.model.shapes import Malformed
from trackers.mars.engine.rulebook.expansion import Expansion
from trackers.mars.expansions.corporate_era import cards, shapes
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.state import MarsState


def _set_up(state: MarsState, options: MarsOptions) -> MarsState:
    wanted = options.as_type(shapes.CorporateEraOptions).corporate_era
    if state.solo and not wanted:
        raise Malformed("options.corporate_era", "solo_needs_corporate_era")
    state = replace(state.as_type(shapes.CorporateEraState), corporate_era=wanted)
    production = shapes.starting_production(state)
    players = {seat: replace(each, production=production) for seat, each in state.players.items()}
    return replace(state, players=players)


EXPANSION = Expansion(
    "corporate_era",
    shapes=[shapes.CorporateEraOptions, shapes.CorporateEraState],
    breach_codes=list(shapes.CorporateEraRule),
    set_up=_set_up,
    in_play=lambda state: state.as_type(shapes.CorporateEraState).corporate_era,
    left_out_breach=shapes.CorporateEraRule.NOT_IN_THIS_GAME,
    cards=[*cards.PROJECTS, *cards.CORPORATIONS],
)
