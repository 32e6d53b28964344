"""The rules' verdict on a move. It holds codes and facts, which the service translates."""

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
    """The state value that caused a breach, and the value that would avoid the breach."""

    key: Key
    value: Any


@dataclass(frozen=True)
class Breach:
    """A broken rule. The players may record the move anyway if the breach is `recordable`."""

    code: Id
    facts: Facts = field(default_factory=dict)
    fix: Fix | None = None
    recordable: bool = True


def breach(code: str, fix: Fix | None = None, **facts: object) -> Breach:
    return Breach(str(code), facts, fix)


def impossible(code: str, **facts: object) -> Breach:
    """A breach that the players cannot overrule, because the move would have no meaning."""
    return Breach(str(code), facts, recordable=False)


@dataclass(frozen=True)
class Span:
    """A number in a choice that the player may set anywhere in this range."""

    field: str
    least: int
    most: int


@dataclass(frozen=True)
class Target:
    """The number that an answer changes, such as a player's plants.

    `after` has one result or, if the answer has a range, one for each number from least to most.
    """

    before: int
    after: tuple[int, ...]


@dataclass(frozen=True)
class Answer:
    choice: Choice
    label: Phrase
    breaches: tuple[str, ...]
    span: Span | None
    target: Target | None


@dataclass(frozen=True)
class Question:
    prompt: Phrase
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Verdict(Generic[S]):
    """`move` has its defaults filled in. `forced` has the indexes of choices with no alternative.

    If there is a `question`, `changes` and `state` stop at the point where it was asked.
    """

    move: Move
    forced: tuple[int, ...]
    breaches: tuple[Breach, ...]
    question: Question | None
    workings: tuple[Phrase, ...]
    changes: tuple[Change, ...]
    state: S
    cautions: tuple[Phrase, ...] = ()

    @classmethod
    def without_changes(cls, move: Move, state: S, *breaches: Breach) -> "Verdict[S]":
        return cls(move, (), breaches, None, (), (), state)

    @property
    def recordable(self) -> bool:
        return self.question is None and all(breach.recordable for breach in self.breaches)

    def ruling(self, anyway: Collection[str] = ()) -> Ruling:
        if any(not breach.recordable or breach.code not in anyway for breach in self.breaches):
            return "illegal"
        return "incomplete" if self.question else "legal"
