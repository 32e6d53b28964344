"""The base classes of moves and choices. Each subclass narrows `type` or `kind` to a literal."""

from typing import Annotated

from trackers.core.model.shapes import Json, JsonOf, Length, Record

CHOICES_LIMIT = Length(0, 64)


class Choice(Record):
    kind: str


class Move(Record):
    type: str
    player: str | None = None
    choices: Annotated[tuple[Choice, ...], CHOICES_LIMIT] = ()


# The log stores moves as JSON, so it stays readable if a move's class changes or is removed.
MoveJson = Annotated[Json, JsonOf(Move)]
ChoiceJson = Annotated[Json, JsonOf(Choice)]
