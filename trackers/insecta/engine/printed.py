"""Asking for the printed things that are more than one plain value."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from trackers.core.ask import Ask
from trackers.core.moves import Choice
from trackers.core.shapes import hints_of
from trackers.core.state import read
from trackers.core.values import BOX
from trackers.core.verdict import Breach, Phrase, Span, breach
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import Grant
from trackers.insecta.model.moves import DrawnChoice, GrantChoice
from trackers.insecta.model.rules import Rule
from trackers.insecta.model.vocabulary import ACTIONS

ICONS: tuple[str, ...] = ACTIONS
BONUSES = ("points", "fragments", *ACTIONS)
# Only how far a listed answer's range goes. A larger count is accepted too.
MOST_LISTED = 4


@dataclass(frozen=True)
class AskGrant(Ask[GrantChoice]):
    subject: str
    question: Phrase
    gains: Sequence[str]

    def prompt(self) -> Phrase:
        return self.question

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, GrantChoice) and choice.subject == self.subject

    def candidates(self) -> Iterator[GrantChoice]:
        for gain in self.gains:
            one: dict[str, Any] = {gain: 1}
            yield GrantChoice(subject=self.subject, **one)

    def label(self, choice: GrantChoice) -> Phrase:
        return Phrase("gain", {"action": self._gain(choice)})

    def span(self, choice: GrantChoice) -> Span:
        return Span(self._gain(choice), 1, MOST_LISTED)

    def _gain(self, choice: GrantChoice) -> str:
        return next(gain for gain in self.gains if getattr(choice, gain))


def ask_grant(play: InsectaPlay, ask: AskGrant) -> Grant:
    choice = play.choose(ask)
    if choice is None or play.guessing:
        return Grant()
    return Grant(**{name: getattr(choice, name) for name in hints_of(Grant)})


def printed_grant(play: InsectaPlay, key: str, question: Phrase, gains: Sequence[str]) -> Grant:
    """As `printed_value`, for the icons under a key of the box."""
    ask = AskGrant(key, question, gains)
    grant: Grant | None = read(play.state, key)
    if grant is None or play.next_given(ask.fits):
        grant = ask_grant(play, ask)
        play.set(key, grant, BOX)
    return grant


@dataclass(frozen=True)
class AskDrawn(Ask[DrawnChoice]):
    question: Phrase
    known: Sequence[str]
    new: str
    elsewhere: Collection[str]
    objections: Callable[[str], Iterable[Breach]] = lambda _: ()

    def prompt(self) -> Phrase:
        return self.question

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, DrawnChoice)

    def candidates(self) -> list[DrawnChoice]:
        return [DrawnChoice(id=each) for each in (*self.known, self.new)]

    def faults(self, choice: DrawnChoice) -> Iterator[Breach]:
        if choice.id in self.elsewhere:
            yield breach(Rule.ALREADY_IN_PLAY)
        yield from self.objections(choice.id)

    def label(self, choice: DrawnChoice) -> Phrase:
        if choice.id == self.new:
            return Phrase("new_tile")
        return Phrase("known_tile", {"number": self.known.index(choice.id) + 1})

    def obvious(self, legal: Sequence[DrawnChoice]) -> DrawnChoice | None:
        return None if self.known else legal[0]


def unused_id(stem: str, taken: Collection[str]) -> str:
    return next(name for n in count(1) if (name := f"{stem}_{n}") not in taken)


def drawn_tile(play: InsectaPlay, key: str, ask: AskDrawn, shelf: str, blank: object) -> str:
    """The box's key for the tile drawn at this key. One that it has not met starts as `blank`."""
    drawn: str | None = read(play.state, key)
    if drawn is None or play.next_given(ask.fits):
        choice = play.choose(ask)
        drawn = choice.id if choice else ask.new
        play.set(key, drawn, BOX)
    if read(play.state, f"{shelf}.{drawn}") is None:
        play.set(f"{shelf}.{drawn}", blank, BOX)
    return f"{shelf}.{drawn}"
