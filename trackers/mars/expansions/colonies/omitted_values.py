"""The keys that the breaches of Colonies rest on, for partial checks."""

from trackers.core.rules.omitted_values import RestsOn
from trackers.mars.expansions.colonies.shapes import ColonyRule
from trackers.mars.model.breaches import Rule

RESTS_ON: RestsOn = {
    "": (ColonyRule.COLONY_IN_PLAY, ColonyRule.COLONY_FULL,
         ColonyRule.SECOND_COLONY, ColonyRule.ALREADY_TRADED, ColonyRule.WRONG_TRADE_FEE),
    "colonies": (ColonyRule.COLONY_NOT_IN_PLAY,),
    "colonies.*": (ColonyRule.TOO_MANY_COLONIES, Rule.FIRST_ACTION_OWED,
                   ColonyRule.MARKER_CANNOT_MOVE, ColonyRule.NO_MARKERS_TO_MOVE),
}  # fmt: skip
