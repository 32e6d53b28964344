"""What the rules say about a move. They say it in codes and facts; words are found later."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Generic, Literal

from trackers.core.model.moves import Choice, Move
from trackers.core.model.shapes import Id
from trackers.core.model.state import Change, Key, S

Facts = Mapping[Id, Any]
Ruling = Literal["legal", "illegal", "incomplete"]


class CoreRule(StrEnum):
    """Breach codes that mean the same in every game."""

    OUT_OF_TURN = auto()
    WRONG_PHASE = auto()
    CHOICE_NOT_ASKED = auto()
    NOT_AN_ANSWER = auto()
    NO_LONGER_FITS = auto()
    BELOW_FLOOR = auto()
    ABOVE_LIMIT = auto()
    ONLY_IN_FULL = auto()
    ONLY_WITH_COUNTERS = auto()
    SAME_TRACKING = auto()
    SHEET_UNDECIDED = auto()


@dataclass(frozen=True)
class Phrase:
    code: Id
    facts: Facts = field(default_factory=dict)


@dataclass(frozen=True)
class Fix:
    """The tracked value behind a breach, and what it would have to be."""

    key: Key
    value: Any


@dataclass(frozen=True)
class Breach:
    """A rule that says no. The table may overrule it, unless the move would have no meaning."""

    code: Id
    facts: Facts = field(default_factory=dict)
    fix: Fix | None = None
    recordable: bool = True


def breach(code: str, fix: Fix | None = None, **facts: object) -> Breach:
    return Breach(str(code), facts, fix)


def impossible(code: str, **facts: object) -> Breach:
    return Breach(str(code), facts, recordable=False)


@dataclass(frozen=True)
class Span:
    """A number in a choice that the player may set anywhere in this range."""

    field: str
    least: int
    most: int


@dataclass(frozen=True)
class Answer:
    choice: Choice
    label: Phrase
    breaches: tuple[str, ...]
    span: Span | None


@dataclass(frozen=True)
class Question:
    prompt: Phrase
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Verdict(Generic[S]):
    """`move` has its defaults filled in; `forced` gives the places of choices that were no choice.

    While a question is open, `changes` and `state` go only as far as the question.
    """

    move: Move
    forced: tuple[int, ...]
    breaches: tuple[Breach, ...]
    question: Question | None
    workings: tuple[Phrase, ...]
    changes: tuple[Change, ...]
    state: S
    cautions: tuple[Phrase, ...] = ()

    @property
    def recordable(self) -> bool:
        return self.question is None and all(breach.recordable for breach in self.breaches)

    def ruling(self, anyway: Collection[str] = ()) -> Ruling:
        if any(not breach.recordable or breach.code not in anyway for breach in self.breaches):
            return "illegal"
        return "incomplete" if self.question else "legal"
