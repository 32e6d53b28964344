"""What Corporate Era adds to the options, the state and the breach codes."""

from enum import StrEnum, auto

from trackers.mars.model.options import MarsOptions
from trackers.mars.model.state import MarsState, Production
from trackers.mars.model.vocabulary import RESOURCES


class CorporateEraRule(StrEnum):
    NOT_IN_THIS_GAME = auto()


class CorporateEraOptions(MarsOptions):
    corporate_era: bool = True


class CorporateEraState(MarsState):
    corporate_era: bool = True


def starting_production(state: MarsState) -> Production:
    """Without Corporate Era, every production starts at 1."""
    level = 0 if state.as_type(CorporateEraState).corporate_era else 1
    return Production(**dict.fromkeys(RESOURCES, level))
