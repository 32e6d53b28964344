"""The routes under /api/v1."""

from collections.abc import Iterable
from typing import Any

from flask_restx import Namespace

from api.resources import (
    calculators,
    devices,
    games,
    moves,
    records,
    recoveries,
    recovery,
    rematches,
    tables,
)
from trackers.core.game import Game

SHARED = (
    games.routes,
    tables.routes,
    devices.routes,
    rematches.routes,
    recoveries.routes,
    moves.routes,
    records.routes,
    recovery.routes,
)


def namespaces(served: Iterable[Game[Any]]) -> tuple[Namespace, ...]:
    return (*SHARED, calculators.routes_for(served))
