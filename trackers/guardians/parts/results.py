"""Parts for cards that overrule a match-up's totals."""

from dataclasses import dataclass

from trackers.guardians.parts.abilities import Ability, Becomes, Destroys, Fatal
from trackers.guardians.parts.cancelling import CancelChanneling
from trackers.guardians.parts.effects import Effect, Lasts, Part
from trackers.guardians.parts.fates import InflictOn
from trackers.guardians.parts.selectors import Selector


@dataclass(frozen=True)
class Wins(Ability):
    """The creature wins whatever the totals. A lead in its condition is the enemy's."""


@dataclass(frozen=True)
class ClosesMatchUp(Ability):
    """Nothing more may be added to the match-up."""


CLOSE_MATCH_UP = Lasts([ClosesMatchUp()], "match_up")


@dataclass(frozen=True)
class TotalsGap(Effect):
    """The number becomes the enemy's total less the player's."""


@dataclass(frozen=True)
class AddOneIf(Effect):
    """Adds 1 to the number if the picked creature matches."""

    among: Selector


@dataclass(frozen=True)
class SettleMatchUp(Effect):
    """Makes the current match-up final, so that its loser counts as beaten."""


def destroys_others(part: Part) -> bool:
    match part:
        case Fatal():
            return part.mutual or part.to is not None
        case Becomes():
            return part.fate == "destroyed" and part.to is not None
        case InflictOn():
            return part.becomes == "destroyed"
        case CancelChanneling():
            return part.destroys
    return isinstance(part, Destroys)
