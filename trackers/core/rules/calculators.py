"""Sums that a game does for one player alone. They need no table, and nothing is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from trackers.core.model.shapes import Json
from trackers.core.model.verdict import Breach, Phrase
from trackers.core.rules.values import ValueChoice


@dataclass(frozen=True, kw_only=True)
class CalculatorResult:
    """What every calculator gives back, beside its own figures."""

    breaches: tuple[Breach, ...]


@dataclass(frozen=True)
class Working(Phrase):
    """A step of the arithmetic, with its sentence."""

    message: str = ""


@dataclass(frozen=True)
class OpenQuestion(Working):
    """Send the request again with one of these added to its `choices`."""

    choices: tuple[ValueChoice, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PlayedResult(CalculatorResult):
    """What a calculator gives that plays moves. With a `question`, they went only that far."""

    workings: tuple[Working, ...]
    question: OpenQuestion | None


@dataclass(frozen=True, kw_only=True)
class Calculator:
    """It is served at `POST /games/{game}/{name}`, and described by the docstring of `run`."""

    name: str
    input_type: type
    output_type: type[CalculatorResult]
    run: Callable[[Any], CalculatorResult]
    example: Json
