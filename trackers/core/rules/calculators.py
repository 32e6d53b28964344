"""Calculations for one player, such as a deck check. They need no table and store nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from trackers.core.model.shapes import Json, Record
from trackers.core.model.verdict import Breach, Phrase
from trackers.core.rules.values import ValueChoice


class CalculatorResult(Record):
    """The base class of every calculator's output."""

    breaches: tuple[Breach, ...]


@dataclass(frozen=True)
class Working(Phrase):
    """A step of the arithmetic, with its message."""

    message: str = ""


@dataclass(frozen=True)
class OpenQuestion(Working):
    """Send the request again with one of these added to its `choices`."""

    choices: tuple[ValueChoice, ...] = ()


class PlayedResult(CalculatorResult):
    """The output of a calculator that plays moves. With a `question`, play stopped there."""

    workings: tuple[Working, ...]
    question: OpenQuestion | None


class Calculator(Record):
    """Served at `POST /games/{game}/{name}`. The docstring of `run` is its API description."""

    name: str
    input_type: type
    output_type: type[CalculatorResult]
    run: Callable[[Any], CalculatorResult]
    example: Json
