"""An operation for each of a game's own calculators, so that each has its own types."""

from dataclasses import replace
from typing import Any

from trackers.core.game import Game
from trackers.core.rules.calculators import Calculator, CalculatorResult, PlayedResult
from trackers.service.calls import Call, Operation, Signature
from trackers.service.language import Translator
from trackers.service.wording import breaches_with_text


def build_operation(game: Game[Any], calculator: Calculator) -> Operation:
    def calculate(call: Call, game: Game[Any], body: object) -> CalculatorResult:
        result = calculator.run(body)
        if isinstance(result, PlayedResult):
            result = _worded_trial(result, call.translator)
        return replace(result, breaches=breaches_with_text(result.breaches, call.translator))

    calculate.__doc__ = calculator.run.__doc__
    signature = Signature(
        replies={200: calculator.output_type},
        body=calculator.input_type,
        example=calculator.example,
    )
    path = f"/games/{game.id}/{calculator.name}"
    resource = f"{game.id}-{calculator.name}".title().replace("-", "")
    return Operation("POST", path, resource, signature, calculate, defaults={"game": game.id})


def _worded_trial(trial: PlayedResult, translator: Translator) -> PlayedResult:
    workings = tuple(
        replace(step, message=translator.translate(f"working.{step.code}", step.facts))
        for step in trial.workings
    )
    if asked := trial.question:
        asked = replace(asked, message=translator.translate(f"question.{asked.code}", asked.facts))
    return replace(trial, workings=workings, question=asked)
