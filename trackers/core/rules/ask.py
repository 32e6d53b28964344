"""Describes a choice that a rule needs, both to ask for it and to check the answer."""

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
    """Most questions are a `Pick`. Subclass this when the answers are complex to compute."""

    # The piece is physically on the table, so a replay never chooses its place again.
    places_piece: bool = False

    @abstractmethod
    def prompt(self) -> Phrase: ...

    @abstractmethod
    def fits(self, choice: Choice) -> bool:
        """Whether the choice answers this question: it has the right kind and subject."""

    @abstractmethod
    def candidates(self) -> Iterable[C]:
        """The answers to list, including illegal ones."""

    def faults(self, choice: C) -> Iterable[Breach]:
        """The rules that an answer breaks. The answer may not be one of `candidates`."""
        return ()

    def faults_if_none_legal(self) -> Iterable[Breach]:
        """Why the move is illegal when no answer is legal."""
        return (fault for choice in self.candidates() for fault in self.faults(choice))

    def label(self, choice: C) -> Phrase:
        return Phrase(choice.kind, to_json(choice))

    def span(self, choice: C) -> Span | None:
        return None

    def automatic_answer(self, legal: Sequence[C]) -> C | None:
        """The answer to use without asking the player, if there is one."""
        return legal[0] if len(legal) == 1 and self.span(legal[0]) is None else None


def of_kind(kind: type[Choice] | UnionType, **subject: object) -> Callable[[Choice], bool]:
    """A predicate that matches choices of this class with these field values."""
    return lambda choice: isinstance(choice, kind) and subject.items() <= vars(choice).items()


@dataclass(frozen=True)
class Pick(Ask[C]):
    """A question with a fixed list of answers. While it is open, the first legal one is assumed.

    A move may give any choice that `is_answer` accepts, so `objections` must check unlisted answers
    too. Without `labels`, an answer's label has its kind as the code and its fields as the facts.
    """

    question: Phrase
    answers: Collection[C]
    is_answer: Callable[[Choice], bool]
    objections: Callable[[C], Iterable[Breach]] = lambda _: ()
    _: KW_ONLY
    labels: Callable[[C], Phrase] | None = None
    spans: Callable[[C], Span | None] = lambda _: None
    # Reported instead of each answer's faults when no answer is legal.
    if_none_legal: Breach | None = None
    # Ask even if only one answer is legal, because the players may have seen something else.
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
