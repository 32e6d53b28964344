"""What counters add to a player and to the moves."""

from typing import Annotated, Literal

from trackers.core.model.shapes import Between, Count, Length, Record
from trackers.mars.engine.turn.generation import PLANTS_PER_GREENERY
from trackers.mars.model.choices import Payment
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.state import NamedNumbers, Player
from trackers.mars.model.vocabulary import Parameter

Goods = Literal["steel", "titanium", "plants", "heat"]
Worth = Annotated[int, Between(0, 20)]


class Rates(NamedNumbers, Record):
    """A player's exchange rates, as their cards have changed them.

    Each resource's number is its worth in megacredits; 0 means that it cannot pay. `greenery` is
    the plants for one greenery. With `keeps_energy`, production turns no energy into heat.
    """

    steel: Worth = 2
    titanium: Worth = 3
    plants: Worth = 0
    heat: Worth = 0
    greenery: Annotated[int, Between(1, 20)] = PLANTS_PER_GREENERY
    keeps_energy: bool = False


class CountingPlayer(Player):
    """`rates` apply only at a table of counters, and are null until the table has been one."""

    rates: Rates | None = None


def rates_of(player: Player) -> Rates:
    return player.as_type(CountingPlayer).rates or Rates()


class Pay(MarsMove):
    """With counters, pays `price`. The default `payment` spends as much of `using` as fits."""

    type: Literal["pay"] = "pay"
    price: Count
    using: Annotated[tuple[Goods, ...], Length(0, 4)] | None = None
    payment: Payment | None = None


class RaiseForNobody(MarsMove):
    """With counters, a step that earns no TR, such as the World Government's."""

    type: Literal["raise_for_nobody"] = "raise_for_nobody"
    parameter: Parameter


class Produce(MarsMove):
    """With counters, everybody's production, and then the next generation or the game's end."""

    type: Literal["produce"] = "produce"
