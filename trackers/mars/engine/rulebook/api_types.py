"""The shapes that the API publishes and the stores hold, put together from the boxes' own.

Each is a subclass of the record in model/ and of every box's addition to it, and lists the ids
that the boxes declare where the model has a plain id.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from inspect import cleandoc
from operator import or_
from types import GenericAlias
from typing import Annotated, Literal, TypeVar

from trackers.core.model.moves import CHOICES_LIMIT
from trackers.core.model.shapes import Json, Length, PlayerId
from trackers.mars.engine.rulebook.expansion import Awaiting, Expansion, Gap
from trackers.mars.model.moves import StandardProject
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MOST_PLAYERS, MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import MarsState, Player

T = TypeVar("T")
PHASES = ("setup", "research", "action", "final_greenery", "finished")


class Published:
    def __init__(self, boxes: Sequence[Expansion]) -> None:
        self._additions = [shape for box in reversed(boxes) for shape in box.shapes]
        self.phases = _phases(boxes)
        self.solo_goals = tuple(id for box in boxes for id in box.solo_goals)
        board = one_of_ids(id for box in boxes for id in box.boards)
        solo_goal = one_of_ids(self.solo_goals)

        self.options = self.joined(MarsOptions, board=board, solo_goal=solo_goal)
        self.player = self.joined(Player)
        self.state = self.joined(
            MarsState,
            players=GenericAlias(Mapping, (PlayerId, self.player)),
            board=board,
            solo_goal=solo_goal,
            phase=one_of_ids(self.phases),
        )
        players = _list_of(self.joined(MarsSheetPlayer), MOST_PLAYERS)
        self.sheet = self.joined(MarsSheet, players=players, board=board)

        self.choices = tuple(choice for box in boxes for choice in box.choices)
        choices = _list_of(reduce(or_, self.choices), CHOICES_LIMIT)
        own: dict[str, Json] = {
            StandardProject.type: {"project": one_of_ids(p for box in boxes for p in box.projects)}
        }
        self.moves = {
            move.type: self.joined(move, choices=choices, **own.get(move.type, {}))
            for box in boxes
            for move in box.moves
        }

    def joined(self, record: type[T], **narrowed: object) -> type[T]:
        bases = (*(shape for shape in self._additions if issubclass(shape, record)), record)
        # A dataclass with no docstring is given its signature as one.
        docs = (each.__doc__ or "" for each in reversed(bases))
        said = [cleandoc(doc) for doc in docs if not re.match(r"\w+\(", doc)]
        members = {
            "__annotations__": narrowed,
            "__module__": record.__module__,
            "__doc__": "\n\n".join(said),
        }
        return dataclass(frozen=True, kw_only=True)(type(record.__name__, bases, members))


def _phases(boxes: Sequence[Expansion]) -> tuple[str, ...]:
    """In the order in which a game reaches them."""
    waits = [each for box in boxes for each in box.interludes if isinstance(each, Awaiting)]
    opening, closing, solar = ([each.phase for each in waits if each.gap is gap] for gap in Gap)
    setup, research, action, *ending = PHASES
    return tuple(dict.fromkeys((setup, *opening, research, action, *closing, *solar, *ending)))


def one_of_ids(ids: Iterable[str]) -> object:
    return Literal[tuple(ids)]


def _list_of(member: object, length: Length) -> object:
    return Annotated[GenericAlias(tuple, (member, ...)), length]
