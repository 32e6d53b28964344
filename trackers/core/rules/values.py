"""Asks the players for one simple value: something they saw, or a printed value that we lack."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, TypeVar, cast

from trackers.core.model.moves import Choice
from trackers.core.model.shapes import Id, Signed
from trackers.core.model.state import Key, Reason, value_at
from trackers.core.model.verdict import Breach, CoreRule, Phrase, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.core.rules.play import Play

V = TypeVar("V", bound=int | str | bool)
BOX = Reason("box")


class ValueChoice(Choice):
    kind: Literal["value"] = "value"
    subject: Key
    value: Signed | Id | bool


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

    def faults(choice: ValueChoice) -> Iterable[Breach]:
        if any(choice.value == each and type(choice.value) is type(each) for each in values):
            return objections(cast(V, choice.value))
        return [impossible(CoreRule.NOT_AN_ANSWER, allowed=list(values))]

    def label(choice: ValueChoice) -> Phrase:
        value = choice.value
        if isinstance(value, bool):
            return Phrase("yes" if value else "no")
        if isinstance(value, int):
            return Phrase("number", {"number": value})
        return Phrase(named, {named: value}) if named else Phrase(f"{question.code}_{value}")

    ask = Ask(
        question,
        (ValueChoice(subject=subject, value=value) for value in values),
        of_kind(ValueChoice, subject=subject),
        faults,
        label=label,
        if_none_legal=(fault for value in values[:1] for fault in objections(value)),
        # Ask even if only one value is legal, because the real value may be an illegal one.
        always_asked=len(values) > 1,
    )
    choice = play.choose(ask)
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
    named: str | None = None,
) -> V:
    """The box's value under this key. If the box lacks it, ask for it and save it there."""
    known: V | None = value_at(play.state, key)
    if known is not None and not is_given(play, key):
        play.report(*objections(known))
        return known
    value = ask_value(play, key, question, values, objections, named)
    play.set(key, value, BOX)
    return value
