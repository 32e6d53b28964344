"""Builds the types that the API publishes and the stores hold.

Each inherits from a dataclass in model/ and from every expansion's subclass of it. Plain ids are
narrowed to the ones that the expansions declare.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from inspect import cleandoc
from operator import or_
from types import GenericAlias
from typing import Annotated, Literal, TypeVar

from trackers.core.model.moves import CHOICES_LIMIT
from trackers.core.model.shapes import Json, Length, PlayerId
from trackers.mars.engine.rulebook.expansion import Expansion, ExtraPhase, Timing
from trackers.mars.model.moves import StandardProject
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import PLAYER_COUNT, MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import MarsState, Player

T = TypeVar("T")
PHASES = ("setup", "research", "action", "final_greenery", "finished")


class ApiTypes:
    def __init__(self, expansions: Sequence[Expansion]) -> None:
        self._additions = [shape for e in reversed(expansions) for shape in e.shapes]
        self.phases = _phases(expansions)
        self.solo_goals = tuple(id for expansion in expansions for id in expansion.solo_goals)
        board = literal_of(id for expansion in expansions for id in expansion.boards)
        solo_goal = literal_of(self.solo_goals)

        self.options = self.extend_type(MarsOptions, board=board, solo_goal=solo_goal)
        self.player = self.extend_type(Player)
        self.state = self.extend_type(
            MarsState,
            players=GenericAlias(Mapping, (PlayerId, self.player)),
            board=board,
            solo_goal=solo_goal,
            phase=literal_of(self.phases),
        )
        players = _list_of(self.extend_type(MarsSheetPlayer), PLAYER_COUNT)
        self.sheet = self.extend_type(MarsSheet, players=players, board=board)

        self.choices = tuple(choice for expansion in expansions for choice in expansion.choices)
        choices = _list_of(reduce(or_, self.choices), CHOICES_LIMIT)
        project = literal_of(id for e in expansions for id in e.projects)
        own: dict[str, Json] = {StandardProject.type: {"project": project}}
        self.moves = {
            move.type: self.extend_type(move, choices=choices, **own.get(move.type, {}))
            for expansion in expansions
            for move in expansion.moves
        }

    def extend_type(self, record: type[T], **narrowed: object) -> type[T]:
        bases = (*(shape for shape in self._additions if issubclass(shape, record)), record)
        # A dataclass with no docstring is given its signature as one.
        docs = (base.__doc__ or "" for base in reversed(bases))
        paragraphs = [cleandoc(doc) for doc in docs if not re.match(r"\w+\(", doc)]
        members = {
            "__annotations__": narrowed,
            "__module__": record.__module__,
            "__doc__": "\n\n".join(paragraphs),
        }
        return type(record.__name__, bases, members)


def _phases(expansions: Sequence[Expansion]) -> tuple[str, ...]:
    """All phases, in the order in which a game reaches them."""
    phases = [step for e in expansions for step in e.extra_steps if isinstance(step, ExtraPhase)]
    opening, closing, solar = (
        [step.phase for step in phases if step.timing is timing] for timing in Timing
    )
    setup, research, action, *ending = PHASES
    return tuple(dict.fromkeys((setup, *opening, research, action, *closing, *solar, *ending)))


def literal_of(ids: Iterable[str]) -> object:
    return Literal[tuple(ids)]


def _list_of(member: object, length: Length) -> object:
    return Annotated[GenericAlias(tuple, (member, ...)), length]
