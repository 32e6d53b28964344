"""A choice that a rule needs, described once for both asking and checking."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from trackers.core.moves import Choice
from trackers.core.shapes import to_json
from trackers.core.verdict import Breach, Phrase, Span

C = TypeVar("C", bound=Choice)


class Ask(ABC, Generic[C]):
    # A piece lies where it was put, so such a choice is never worked out afresh in a replay.
    places_piece: ClassVar[bool] = False

    @abstractmethod
    def prompt(self) -> Phrase: ...

    @abstractmethod
    def fits(self, choice: Choice) -> bool:
        """Whether a choice is of this kind and subject."""

    @abstractmethod
    def candidates(self) -> Iterable[C]:
        """The answers worth listing, illegal ones included."""

    def faults(self, choice: C) -> Iterable[Breach]:
        """What is wrong with an answer, listed or not."""
        return ()

    def dead_end(self) -> Iterable[Breach]:
        """Why the move is illegal when no answer is legal."""
        return (fault for choice in self.candidates() for fault in self.faults(choice))

    def label(self, choice: C) -> Phrase:
        return Phrase(choice.kind, to_json(choice))

    def span(self, choice: C) -> Span | None:
        return None

    def obvious(self, legal: Sequence[C]) -> C | None:
        """The answer that goes without saying, if there is one."""
        return legal[0] if len(legal) == 1 and self.span(legal[0]) is None else None
