"""The keys that the breaches of the promos rest on, for partial checks."""

from trackers.core.rules.omitted_values import RestsOn
from trackers.mars.expansions.promos.shapes import PromoRule
from trackers.mars.model.breaches import Rule

RESTS_ON: RestsOn = {
    "nomads": (PromoRule.NOMADS_IN_THE_WAY, Rule.WRONG_SITE, Rule.GREENERY_APART),
    "nomads cathedrals": ("card_action:no_legal_space",),
    "tiles": (PromoRule.NO_CITY_BY_OCEAN,),
    "players.{me}.attacked_by": (PromoRule.NOT_AN_ATTACKER,),
    "players.{me}.cards": (PromoRule.CANNOT_TAKE_BACK, PromoRule.SAME_BOX_TWICE),
    "players.{me}.robots": (PromoRule.CANNOT_WAIT, PromoRule.NOT_WAITING, PromoRule.NOTHING_WAITS),
}  # fmt: skip
