"""The routes under /api/v1."""

from collections.abc import Iterable
from typing import Any

from flask_restx import Namespace

from api.resources import (
    amendments,
    calculators,
    devices,
    games,
    moves,
    records,
    recovery_cookie,
    rematches,
    tables,
)
from trackers.core.game import Game

SHARED = (
    games.routes,
    tables.routes,
    devices.routes,
    rematches.routes,
    recovery_cookie.routes,
    moves.routes,
    records.routes,
    amendments.routes,
)


def namespaces(served: Iterable[Game[Any]]) -> tuple[Namespace, ...]:
    return (*SHARED, calculators.routes_for(served))
