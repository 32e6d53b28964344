"""The costs and points of milestones and awards, on every map."""

from collections.abc import Iterator

from trackers.core.model.verdict import Breach, breach, impossible
from trackers.mars.model.breaches import Rule
from trackers.mars.model.state import MarsState

MILESTONE_COST = 8
MILESTONE_POINTS = 5
MAX_MILESTONES = 3
AWARD_COSTS = (8, 14, 20)
FIRST_PLACE_POINTS = 5
SECOND_PLACE_POINTS = 2


def funding_faults(state: MarsState, award: str) -> Iterator[Breach]:
    if funder := state.awards.get(award):
        yield impossible(Rule.AWARD_FUNDED, award=award, player=funder)
    if state.solo:
        yield breach(Rule.NOT_IN_SOLO)
    if len(state.awards) >= len(AWARD_COSTS):
        yield breach(Rule.AWARDS_FULL, most=len(AWARD_COSTS))
