"""What a game must provide, and what the core then does for it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from typing import Any, ClassVar, Generic

from trackers.core.moves import Move
from trackers.core.score import Score
from trackers.core.shapes import Malformed
from trackers.core.state import S, State
from trackers.core.verdict import Verdict


class Options:
    """What a group settles before the first move."""


class Catalogue:
    """The printed facts that a client needs."""


class Game(ABC, Generic[S]):
    id: ClassVar[str]
    seats: ClassVar[range]
    rules: ClassVar[type[StrEnum]]

    # The dataclasses from which schemas and the OpenAPI document are derived.
    state_type: ClassVar[type[State]]
    options_type: ClassVar[type]
    catalogue_type: ClassVar[type]
    move_types: ClassVar[tuple[type[Move], ...]]
    choice_types: ClassVar[tuple[type, ...]]

    @abstractmethod
    def set_up(self, names: dict[str, str], options: Any) -> S:
        """The opening state for these players, given by id."""

    @abstractmethod
    def resolve(self, state: S, move: Any, once_forced: Collection[int]) -> Verdict[S]:
        """Work out one of this game's own moves."""

    @abstractmethod
    def moves_to_try(self, state: S, player: str, cards: Sequence[str]) -> Iterable[Move]:
        """The player's own few moves, legal or not, and the playing of these cards."""

    @abstractmethod
    def score(self, state: S) -> Score: ...

    @abstractmethod
    def round(self, state: S) -> int: ...

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    @abstractmethod
    def catalogue(self) -> Catalogue: ...

    @abstractmethod
    def card_name(self, state: S | None, card: str) -> str | None: ...

    def start(self, names: Sequence[str], options: Options) -> S:
        if len(names) not in self.seats:
            raise Malformed("players", "list_length", least=self.seats[0], most=self.seats[-1])
        return self.set_up({f"p{at}": name.strip() for at, name in enumerate(names, 1)}, options)

    def judge(self, state: S, move: Move, once_forced: Collection[int] = ()) -> Verdict[S]:
        """A pure function of its arguments. Raises Malformed for an id that names nothing."""
        if move.player is not None:
            require_seat(state, move.player, "player")
        return self.resolve(state, move, once_forced)

    def options(self, state: S, player: str, cards: Sequence[str] = ()) -> list[Verdict[S]]:
        """A move is open if its verdict has no breach: the same rules judge and offer."""
        require_seat(state, player, "player")
        return [self.judge(state, move) for move in self.moves_to_try(state, player, cards)]


def require_seat(state: State, player: str, field: str) -> None:
    if player not in state.players:
        raise Malformed(field, "not_one_of", allowed=sorted(state.players))
