"""An operation for each of a game's own calculators, so that each has its own types."""

from dataclasses import replace
from typing import Any

from trackers.core.calculators import Calculator, Findings
from trackers.core.game import Game
from trackers.service.calls import Call, Operation, Signature
from trackers.service.replies import worded


def operation_of(game: Game[Any], calculator: Calculator) -> Operation:
    def calculate(call: Call, game: Game[Any], body: object) -> Findings:
        findings = calculator.run(body)
        return replace(findings, breaches=worded(findings.breaches, call.speaker))

    calculate.__doc__ = calculator.run.__doc__
    signature = Signature(
        replies={200: calculator.gives}, body=calculator.takes, example=calculator.example
    )
    path = f"/games/{game.id}/{calculator.name}"
    return Operation("POST", path, signature, calculate, implied={"game": game.id})
