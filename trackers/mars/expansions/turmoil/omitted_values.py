"""The keys that the breaches of Turmoil rest on, for partial checks."""

from trackers.core.rules.omitted_values import RestsOn
from trackers.mars.expansions.turmoil.shapes import TurmoilRule
from trackers.mars.model.breaches import Rule

RESTS_ON: RestsOn = {
    "": (TurmoilRule.EVENT_LEFT_OUT,),
    "turmoil.ruling_party": (TurmoilRule.NEEDS_PARTY, Rule.FIRST_ACTION_OWED),
    "turmoil.parties.{party}.delegates": (TurmoilRule.NEEDS_PARTY, TurmoilRule.NO_SUCH_DELEGATE),
    "turmoil.parties.{party}.leader": (TurmoilRule.NO_SUCH_DELEGATE,),
    "turmoil.parties.*": (TurmoilRule.TOO_FEW_DELEGATES, TurmoilRule.NO_NEUTRAL_DELEGATE),
    "turmoil.chairman": (TurmoilRule.TOO_FEW_DELEGATES, TurmoilRule.CHAIRMAN_NOT_NEUTRAL),
    "turmoil.lobby.{me}": (TurmoilRule.TOO_FEW_DELEGATES, TurmoilRule.LOBBY_EMPTY,
                           "send_delegate:underpaid", "send_delegate:overpaid"),
    "turmoil.events.*": (TurmoilRule.EVENT_SEEN, TurmoilRule.EVENT_ON_THE_BOARD),
    "tiles": (TurmoilRule.NO_OCEAN_THERE,),
}  # fmt: skip
