"""What every move and every choice has. Each game narrows `type` and `kind` to its own."""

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


# The log keeps moves as JSON, so that it opens whatever becomes of their classes.
MoveJson = Annotated[Json, JsonOf(Move)]
ChoiceJson = Annotated[Json, JsonOf(Choice)]
