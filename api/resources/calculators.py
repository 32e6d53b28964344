"""A route for each of the games' own calculators."""

from collections.abc import Iterable
from typing import Any

from flask_restx import Namespace, Resource

from api.http.operations import served
from trackers.core.game import Game
from trackers.service.operations.calculators import operation_of


def routes_for(games: Iterable[Game[Any]]) -> Namespace:
    routes = Namespace("calculators", "Private checks, which store nothing", path="/")
    for game in games:
        for calculator in game.calculators:
            name = f"{game.id}-{calculator.name}".title().replace("-", "")
            operation = operation_of(game, calculator)
            resource = type(name, (Resource,), {"post": served(operation)})
            routes.add_resource(resource, operation.path, defaults=operation.implied)
    return routes
