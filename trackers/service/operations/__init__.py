"""Every operation of the service."""

from collections.abc import Iterable
from types import ModuleType
from typing import Any

from trackers.core.game import Game
from trackers.service.calls import Operation
from trackers.service.operations import (
    amendments,
    calculators,
    exports,
    games,
    moves,
    records,
    rematches,
    tables,
    transfers,
)


def operations_in(*modules: ModuleType) -> list[Operation]:
    values = (value for module in modules for value in vars(module).values())
    return [value for value in values if isinstance(value, Operation)]


def calculator_operations(served: Iterable[Game[Any]]) -> list[Operation]:
    return [calculators.build_operation(game, each) for game in served for each in game.calculators]


_SHARED = operations_in(games, tables, transfers, rematches, moves, records, amendments, exports)


def operations_for(served: Iterable[Game[Any]]) -> list[Operation]:
    return _SHARED + calculator_operations(served)
