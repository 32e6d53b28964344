"""Corporate Era: more cards and corporations."""

from trackers.mars.engine.rulebook.expansion import Expansion
from trackers.mars.expansions.corporate_era import active, automated, corporations, events
from trackers.mars.model.breaches import Rule

EXPANSION = Expansion(
    "corporate_era",
    in_play=lambda state: state.corporate_era,
    left_out_breach=Rule.NOT_IN_THIS_GAME,
    cards=[*active.CARDS, *automated.CARDS, *events.CARDS, *corporations.CARDS],
)
