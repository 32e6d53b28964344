"""Fills in the parts of the score sheet that a table of counters knows."""

from collections import ChainMap

from trackers.core.model.shapes import Json, from_json
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.rulebook import milestone_selection
from trackers.mars.engine.rulebook.api_types import ApiTypes
from trackers.mars.engine.rulebook.rulebook import Content
from trackers.mars.model.milestones_awards import AWARD_COSTS, MAX_MILESTONES
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState


def known_sheet(state: MarsState, content: Content, api_types: ApiTypes) -> MarsSheet:
    """Omits tiles and cards, since those in the state may be incomplete."""
    rulebook = content.rulebook(state)
    # A sheet cannot hold extra milestones or awards that were recorded against the rules.
    claimed = [] if state.solo else list(state.milestones.values())[:MAX_MILESTONES]
    funded = funded_awards(state)
    on_mat = _awards_on_mat(content)

    def column(view: View) -> Json:
        figures = {id: measure.of(view) for id, measure in on_mat.items()}
        return {
            "name": view.me.name,
            "terraform_rating": view.me.terraform_rating,
            "megacredits": view.me.stock.megacredits,
            "milestones": claimed.count(view.player),
            "award_figures": dict.fromkeys(funded, 0) | ({} if state.solo else figures),
        }

    views = [View(state, rulebook, seat) for seat in state.players]
    missed_goal = state.solo and any(rulebook.solo_goals[state.solo_goal](views[0]))
    sheet = {
        **ChainMap(*(dict(expansion.sheet_flags) for expansion in rulebook.expansions)),
        "players": [column(view) for view in views],
        "awards": funded,
        "board": state.board,
        "terraformed": not missed_goal,
    }
    known: MarsSheet = from_json(api_types.sheet, sheet)
    return known


def uncounted_awards(state: MarsState, content: Content) -> set[str]:
    """The funded awards that depend on tiles or cards, or are unlisted."""
    return set(funded_awards(state)) - _awards_on_mat(content).keys()


def _awards_on_mat(content: Content) -> dict[str, Measure]:
    awards = milestone_selection.all_known(content.expansions).awards.items()
    return {id: measure for id, measure in awards if measure.read_from in ("mat", "rating")}


def funded_awards(state: MarsState) -> list[str]:
    return [] if state.solo else list(state.awards)[: len(AWARD_COSTS)]
