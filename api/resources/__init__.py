"""The routes under /api/v1.

This package has the resources that only a server has. The rest are generated from the service's
operations.
"""

from collections.abc import Iterable
from typing import Any

from flask_restx import Namespace

from api.http.operations import add_resources
from api.resources import devices, events, recovery_cookie, rematches, tables
from trackers.core.game import Game
from trackers.service import operations as service
from trackers.service.operations import calculator_operations, operations_in

_SHARED = (
    add_resources(
        Namespace("games", "The games and their printed facts", path="/"),
        operations_in(service.games),
    ),
    add_resources(tables.routes, operations_in(service.tables, service.transfers)),
    devices.routes,
    rematches.routes,
    recovery_cookie.routes,
    add_resources(Namespace("moves", "Playing", path="/"), operations_in(service.moves)),
    add_resources(events.routes, operations_in(service.records)),
    add_resources(
        Namespace("recovery", "Correcting, exporting and importing a game", path="/"),
        operations_in(service.amendments, service.exports),
    ),
)


def namespaces(games: Iterable[Game[Any]]) -> tuple[Namespace, ...]:
    calculators = Namespace("calculators", "Private checks, which store nothing", path="/")
    return (*_SHARED, add_resources(calculators, calculator_operations(games)))
