"""Sums that a game does for one player alone. They need no table, and nothing is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from trackers.core.shapes import Json
from trackers.core.verdict import Breach


@dataclass(frozen=True, kw_only=True)
class Findings:
    """What every calculator gives back, beside its own figures."""

    breaches: tuple[Breach, ...]


@dataclass(frozen=True, kw_only=True)
class Calculator:
    """It is served at `POST /games/{game}/{name}`, and described by the docstring of `run`."""

    name: str
    takes: type
    gives: type[Findings]
    run: Callable[[Any], Findings]
    example: Json
