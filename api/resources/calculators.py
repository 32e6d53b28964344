"""A route for each of the games' own calculators, so that each has its own types."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from flask_restx import Namespace, Resource

from api.http.operations import operation
from api.http.problems import speaker
from trackers.core.calculators import Calculator, Findings
from trackers.core.game import Game
from trackers.service.replies import worded


def routes_for(games: Iterable[Game[Any]]) -> Namespace:
    routes = Namespace("calculators", "Private checks, which store nothing", path="/")
    for game in games:
        for calculator in game.calculators:
            name = f"{game.id}-{calculator.name}".title().replace("-", "")
            path = f"/games/{game.id}/{calculator.name}"
            routes.add_resource(_resource(name, calculator), path, defaults={"game": game.id})
    return routes


def _resource(name: str, calculator: Calculator) -> type:
    @operation({200: calculator.gives}, body=calculator.takes, example=calculator.example)
    def post(self: Resource, game: Game[Any], body: object) -> Findings:
        findings = calculator.run(body)
        return replace(findings, breaches=worded(findings.breaches, speaker()))

    post.__doc__, post.__qualname__ = calculator.run.__doc__, f"{name}.post"
    return type(name, (Resource,), {"post": post})
