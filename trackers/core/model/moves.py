"""The base classes of moves and choices. Each subclass narrows `type` or `kind` to a literal."""

from dataclasses import dataclass
from typing import Annotated

from trackers.core.model.shapes import Json, JsonOf, Length

CHOICES_LIMIT = Length(0, 64)


@dataclass(frozen=True, kw_only=True)
class Choice:
    kind: str


@dataclass(frozen=True, kw_only=True)
class Move:
    type: str
    player: str | None = None
    choices: Annotated[tuple[Choice, ...], CHOICES_LIMIT] = ()


# The log stores moves as JSON, so it stays readable if a move's class changes or is removed.
MoveJson = Annotated[Json, JsonOf(Move)]
ChoiceJson = Annotated[Json, JsonOf(Choice)]
