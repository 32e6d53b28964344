"""All that can be asked of the service."""

from collections.abc import Iterable
from typing import Any

from trackers.core.game import Game
from trackers.service.calls import Operation
from trackers.service.operations import amendments, calculators, games, moves, records, tables

SHARED = tuple(
    each
    for module in (games, tables, moves, records, amendments)
    for each in vars(module).values()
    if isinstance(each, Operation)
)


def operations_for(served: Iterable[Game[Any]]) -> tuple[Operation, ...]:
    own = (calculators.operation_of(game, each) for game in served for each in game.calculators)
    return (*SHARED, *own)
