"""An ability's amount: a number, a dice roll, or an amount per counted thing."""

from dataclasses import dataclass
from typing import Literal

from trackers.guardians.parts.selectors import Selector

CountKind = Literal[
    "creatures",
    "names",
    "icons",
    "opponent_off_colour",
    "earlier_match_ups",
    "match_up_number",
    "previous_enemy_vitality",
    "earlier_shots",
    "item_commands",
    "enemy_losses",
    "swamps",
    "own_swamps",
    "own_shields_in_lands",
    "own_shields_lost",
]


@dataclass(frozen=True)
class Dice:
    """Rolled once in a combat."""

    count: int

    @property
    def totals(self) -> range:
        return range(self.count, 6 * self.count + 1)


@dataclass(frozen=True)
class Per:
    """`unit` for each thing that is `counted`, and `plus` once."""

    unit: int | Dice
    counted: CountKind
    of: Selector | None = None
    plus: int = 0


@dataclass(frozen=True)
class Times:
    """`unit` times the number that an earlier effect asked for or rolled, and `plus` once."""

    unit: int
    plus: int = 0

    def of(self, number: int) -> int:
        return self.unit * number + self.plus


N = Times(1)
Quantity = int | Dice | Per | Times
