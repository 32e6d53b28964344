"""Asks the players for one simple value: something they saw, or a printed value that we lack."""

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
        # Ask even if only one value is legal, because the real value may be an illegal one.
        return legal[0] if len(self.values) == 1 else None


def ask_value(
    play: Play[Any],
    subject: str,
    question: Phrase,
    values: Sequence[V],
    objections: Callable[[V], Iterable[Breach]] = lambda _: (),
    named: str | None = None,
) -> V:
    """List first the value least likely to cause a breach: it is assumed until the player answers.

    A string value is labelled by `answer.<question's code>_<value>` in the `words` files. For ids,
    such as cards or players, `named` is the fact that holds the id in the label `answer.<named>`.
    """
    choice = play.choose(_AskValue(subject, question, values, objections, named))
    return cast(V, choice.value) if choice else values[0]


def is_given(play: Play[Any], subject: str) -> bool:
    """Whether the move gives this value. A replayed move may give one that the box now has."""
    return play.peek_choice(of_kind(ValueChoice, subject=subject)) is not None


def printed_value(
    play: Play[Any],
    key: str,
    question: Phrase,
    values: Sequence[V],
    objections: Callable[[V], Iterable[Breach]] = lambda _: (),
) -> V:
    """The box's value under this key. If the box lacks it, ask for it and save it there."""
    known: V | None = value_at(play.state, key)
    if known is not None and not is_given(play, key):
        play.report(*objections(known))
        return known
    value = ask_value(play, key, question, values, objections)
    play.set(key, value, BOX)
    return value
