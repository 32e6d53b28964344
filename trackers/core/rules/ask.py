"""Describes a choice that a rule needs, both to ask for it and to check the answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from types import UnionType
from typing import Generic, TypeVar

from trackers.core.model.moves import Choice
from trackers.core.model.shapes import to_json
from trackers.core.model.verdict import Breach, Phrase, Span, Target

C = TypeVar("C", bound=Choice)


def of_kind(kind: type[Choice] | UnionType, **subject: object) -> Callable[[Choice], bool]:
    """A predicate that matches choices of this class with these field values."""
    return lambda choice: isinstance(choice, kind) and subject.items() <= vars(choice).items()


def default_label(choice: Choice) -> Phrase:
    return Phrase(choice.kind, to_json(choice))


@dataclass(frozen=True)
class Ask(Generic[C]):
    """While the question is open, the first legal answer is assumed.

    `answers` are those to list, including illegal ones. They are read at most once. A move may give
    any choice that `fits` accepts, so `faults` must check unlisted answers too.
    """

    prompt: Phrase
    answers: Iterable[C]
    fits: Callable[[Choice], bool]
    faults: Callable[[C], Iterable[Breach]] = lambda _: ()
    _: KW_ONLY
    label: Callable[[C], Phrase] = default_label
    span: Callable[[C], Span | None] = lambda _: None
    target: Callable[[C], Target | None] = lambda _: None
    # Reported instead of each answer's faults when no answer is legal.
    if_none_legal: Iterable[Breach] | None = None
    # The legal answers that are worth a question. If there is only one, it is used without asking.
    shortlist: Callable[[Sequence[C]], Sequence[C]] = lambda legal: legal
    # Ask even then, because the players may have seen something else.
    always_asked: bool = False
    # The piece is physically on the table, so a replay never chooses its place again.
    places_piece: bool = False

    def automatic_answer(self, legal: Sequence[C]) -> C | None:
        useful = self.shortlist(legal) if legal and not self.always_asked else ()
        return useful[0] if len(useful) == 1 and self.span(useful[0]) is None else None
