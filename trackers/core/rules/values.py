"""Asking the table for one plain value: something it saw, or something printed that we lack."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, cast

from trackers.core.model.moves import Choice
from trackers.core.model.shapes import Id, Signed
from trackers.core.model.state import Key, Reason, value_at
from trackers.core.model.verdict import Breach, CoreRule, Phrase, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.core.rules.play import Play

V = TypeVar("V", bound=int | str | bool)
BOX = Reason("box")


@dataclass(frozen=True, kw_only=True)
class ValueChoice(Choice):
    kind: Literal["value"] = "value"
    subject: Key
    value: Signed | Id | bool


@dataclass(frozen=True)
class _AskValue(Ask[ValueChoice]):
    subject: str
    question: Phrase
    values: Sequence[Any]
    objections: Callable[[Any], Iterable[Breach]]
    named: str | None

    def prompt(self) -> Phrase:
        return self.question

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, ValueChoice) and choice.subject == self.subject

    def candidates(self) -> list[ValueChoice]:
        return [ValueChoice(subject=self.subject, value=value) for value in self.values]

    def faults(self, choice: ValueChoice) -> Iterator[Breach]:
        if any(choice.value == each and type(choice.value) is type(each) for each in self.values):
            yield from self.objections(choice.value)
        else:
            yield impossible(CoreRule.NOT_AN_ANSWER, allowed=list(self.values))

    def faults_if_none_legal(self) -> Iterable[Breach]:
        return self.objections(self.values[0])

    def label(self, choice: ValueChoice) -> Phrase:
        if isinstance(choice.value, bool):
            return Phrase("yes" if choice.value else "no")
        if isinstance(choice.value, int):
            return Phrase("number", {"number": choice.value})
        if self.named:
            return Phrase(self.named, {self.named: choice.value})
        return Phrase(f"{self.question.code}_{choice.value}")

    def automatic_answer(self, legal: Sequence[ValueChoice]) -> ValueChoice | None:
        # A fact is not known just because the rules would allow no other.
        return legal[0] if len(self.values) == 1 else None


def ask_value(
    play: Play[Any],
    subject: str,
    question: Phrase,
    values: Sequence[V],
    objections: Callable[[V], Iterable[Breach]] = lambda _: (),
    named: str | None = None,
) -> V:
    """Put the mildest value first: the rules carry on with it while the question is open.

    A text value's label is `answer.<question's code>_<value>` in the catalogue. If the values
    are cards, players or the like, `named` is the fact that words them, in `answer.<named>`.
    """
    choice = play.choose(_AskValue(subject, question, values, objections, named))
    return cast(V, choice.value) if choice else values[0]


def is_given(play: Play[Any], subject: str) -> bool:
    """A move may give a value that the box knows, as it does when replayed after an amendment."""
    return play.peek_choice(of_kind(ValueChoice, subject=subject)) is not None


def printed_value(
    play: Play[Any],
    key: str,
    question: Phrase,
    values: Sequence[V],
    objections: Callable[[V], Iterable[Breach]] = lambda _: (),
) -> V:
    """The value under a key of the box. It is asked for the first time that it matters."""
    known: V | None = value_at(play.state, key)
    if known is not None and not is_given(play, key):
        play.report(*objections(known))
        return known
    value = ask_value(play, key, question, values, objections)
    play.set(key, value, BOX)
    return value
