"""A choice that a rule needs, described once for both asking and checking."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from types import UnionType
from typing import Generic, TypeVar

from trackers.core.model.moves import Choice
from trackers.core.model.shapes import to_json
from trackers.core.model.verdict import Breach, Phrase, Span

C = TypeVar("C", bound=Choice)


class Ask(ABC, Generic[C]):
    """Most questions are a `Pick`. Subclass this for one whose answers take work to find."""

    # A piece lies where it was put, so such a choice is never worked out afresh in a replay.
    places_piece: bool = False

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

    def faults_if_none_legal(self) -> Iterable[Breach]:
        """Why the move is illegal when no answer is legal."""
        return (fault for choice in self.candidates() for fault in self.faults(choice))

    def label(self, choice: C) -> Phrase:
        return Phrase(choice.kind, to_json(choice))

    def span(self, choice: C) -> Span | None:
        return None

    def automatic_answer(self, legal: Sequence[C]) -> C | None:
        """The answer that goes without saying, if there is one."""
        return legal[0] if len(legal) == 1 and self.span(legal[0]) is None else None


def of_kind(kind: type[Choice] | UnionType, **subject: object) -> Callable[[Choice], bool]:
    """A test for the choices of this class that have these values in these fields."""
    return lambda choice: isinstance(choice, kind) and subject.items() <= vars(choice).items()


@dataclass(frozen=True)
class Pick(Ask[C]):
    """A question whose answers can be listed. The rules guess the first legal one.

    A move may give any choice that `is_answer` accepts, so `objections` must judge unlisted ones
    too. Without `labels`, an answer is worded by its kind, with its fields as facts.
    """

    question: Phrase
    answers: Collection[C]
    is_answer: Callable[[Choice], bool]
    objections: Callable[[C], Iterable[Breach]] = lambda _: ()
    _: KW_ONLY
    labels: Callable[[C], Phrase] | None = None
    spans: Callable[[C], Span | None] = lambda _: None
    # Reported when no answer is legal, in place of every answer's faults.
    if_none_legal: Breach | None = None
    # What the table saw is not known just because the rules would allow no other answer.
    always_asked: bool = False
    places_piece: bool = False

    def prompt(self) -> Phrase:
        return self.question

    def fits(self, choice: Choice) -> bool:
        return self.is_answer(choice)

    def candidates(self) -> Iterable[C]:
        return self.answers

    def faults(self, choice: C) -> Iterable[Breach]:
        return self.objections(choice)

    def faults_if_none_legal(self) -> Iterable[Breach]:
        return [self.if_none_legal] if self.if_none_legal else super().faults_if_none_legal()

    def label(self, choice: C) -> Phrase:
        return self.labels(choice) if self.labels else super().label(choice)

    def span(self, choice: C) -> Span | None:
        return self.spans(choice)

    def automatic_answer(self, legal: Sequence[C]) -> C | None:
        return None if self.always_asked else super().automatic_answer(legal)
