"""Parts that forbid a Spell, an item, channeling or organising."""

from dataclasses import dataclass

from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.effects import Effect


@dataclass(frozen=True)
class BarsNamedCard(Ability):
    """The enemy may not play the card that was named."""


@dataclass(frozen=True)
class PickEnemyItem(Effect):
    """The enemy names one of its creature items in this combat."""


@dataclass(frozen=True)
class DiscardsItems(Ability):
    """The enemy's creature items stop working: the one that was `picked`, or else all."""

    picked: bool = False


@dataclass(frozen=True)
class BarsPrices(Ability):
    """Neither player may pay stones for a Spell or an item."""


@dataclass(frozen=True)
class BarsOrganising(Ability):
    """The enemy may neither place nor take back anything on the picked space."""


@dataclass(frozen=True)
class NoChannelingNear(Ability):
    """Bars channeling into, and by creatures on, the picked space and its neighbours."""


@dataclass(frozen=True)
class NoEarlyChanneling(Ability):
    """Bars channeling to the enemy's first primaries. The die that was rolled says how many."""

    def covers(self, die: int, earlier_match_ups: int) -> bool:
        return die == 6 or earlier_match_ups < {2: 1, 3: 2, 4: 2, 5: 3}.get(die, 0)
