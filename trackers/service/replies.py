"""The shapes of replies. `wording.py` fills in their texts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NewType

from trackers.core.history.card_earnings import Earning
from trackers.core.history.log import EffectiveMove, Entry, Step
from trackers.core.history.move_history import DiscardedMove
from trackers.core.model.moves import ChoiceJson, MoveJson
from trackers.core.model.score import Score, Standing
from trackers.core.model.state import Change, State
from trackers.core.model.status import Status
from trackers.core.model.verdict import Breach, Facts, Phrase, Ruling, Span, Target
from trackers.core.text.explanation import Explanation, WorkingText

GameId = NewType("GameId", str)


class SameBothWays:
    """A reply that is also a request, and so has one schema."""


class Position:
    """In a type hint, a state that may omit any field."""


@dataclass(frozen=True)
class WordedBreach(Breach):
    """A rule that the move breaks. `fix` is a value that would satisfy it, if any.

    An `assumed` rule is our guess, which no rulebook has confirmed.
    """

    message: str = ""
    assumed: bool = False


class WordedEntry(Entry):
    """`summary` is the entry in one line of text.

    `undoable` is the entry that undo would reverse, and `redoable` the undo that redo would;
    0 means none. An amendment has the net `changes`, and in `revised` only the moves whose results
    changed.
    """

    summary: str
    explanation: Explanation


class LiveEntry(WordedEntry):
    """An entry in an event stream, with the `table_status` of the table's newest state."""

    table_status: Status


class WordedMove(EffectiveMove):
    """A move in effect. `revision` identifies it, and `entry` is where it was last judged.

    A move that ends a round or the game has the players' `totals` at that point.
    """

    summary: str


class WordedStep(Step):
    """A move in effect, with its changes and workings."""

    summary: str
    explanation: Explanation


@dataclass(frozen=True, kw_only=True)
class WordedTrace(DiscardedMove):
    """A move no longer in effect, or an undone amendment, which has `amended`.

    It comes just before the move `before`, or at the end if that is null.
    """

    summary: str


@dataclass(frozen=True)
class Answer:
    """Add `choice` to the move's choices. It is legal if `breaches` is empty.

    With a `range`, that field of the choice may be set to any number in it.
    """

    choice: ChoiceJson
    label: str
    breaches: tuple[str, ...]
    range: Span | None
    target: Target | None


@dataclass(frozen=True)
class WordedQuestion:
    code: str
    message: str
    facts: Facts
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Caution:
    """A result of a move that the player may not intend."""

    code: str
    message: str
    facts: Facts


@dataclass(frozen=True)
class Offer:
    """A move with its defaults filled in. It is available unless the verdict is `illegal`."""

    verdict: Ruling
    move: MoveJson
    breaches: tuple[Breach, ...]
    workings: tuple[Phrase, ...]
    working_texts: tuple[WorkingText, ...]


@dataclass(frozen=True)
class Check(Offer):
    """While there is a question, `changes` and `table_status` stop at the question."""

    summary: str
    question: WordedQuestion | None
    cautions: tuple[Caution, ...]
    changes: tuple[Change, ...]
    explanation: Explanation
    table_status: Status


@dataclass(frozen=True)
class CheckedPosition(Check):
    """`state` is the result of the move, up to any question."""

    state: State


@dataclass(frozen=True)
class PositionCheck(CheckedPosition):
    """For a `partial` position, `unchecked` are the breaches that depend on omitted values.

    `supposed` has, by key, the values that the rules assumed instead.
    """

    unchecked: tuple[Breach, ...]
    supposed: Mapping[str, Any]


@dataclass(frozen=True)
class Obstacle(CheckedPosition):
    """The move that blocks an amendment: the later move `target`, or its own if that is null."""

    target: int | None


@dataclass(frozen=True)
class Preview:
    """What an amendment would do, unless there is an `obstacle`.

    `marked` moves would newly break a rule. `adjustments` edit values that the amendment
    affects, so they may already correct the same mistake.
    """

    obstacle: Obstacle | None
    score_before: Score
    score_after: Score | None = None
    changes: tuple[Change, ...] = ()
    explanation: Explanation | None = None
    marked: tuple[WordedMove, ...] = ()
    adjustments: tuple[WordedMove, ...] = ()


@dataclass(frozen=True)
class History:
    """`inserted` and `replaced` are the revisions of the `moves` that amendments added.

    Up to revision `imported`, the log and its devices are those of the table that was exported.
    """

    revision: int
    moves: tuple[WordedMove, ...]
    inserted: tuple[int, ...]
    replaced: tuple[int, ...]
    traces: tuple[WordedTrace, ...]
    imported: int


@dataclass(frozen=True)
class Steps:
    revision: int
    steps: tuple[WordedStep, ...]


@dataclass(frozen=True)
class Offers:
    revision: int
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class ListedGame:
    id: GameId
    name: str
    min_players: int
    max_players: int


@dataclass(frozen=True)
class Games:
    games: tuple[ListedGame, ...]


@dataclass(frozen=True)
class Words:
    """Terms and sentences by "section.code". `$name` in a sentence is replaced by a fact."""

    language: str
    words: Mapping[str, str]


@dataclass(frozen=True)
class TableView:
    """`epoch` changes on a restore from a backup. Earlier revisions are then invalid."""

    id: str
    game: GameId
    epoch: str
    revision: int
    state: State
    device: str
    table_status: Status


@dataclass(frozen=True)
class CreatedTable(TableView):
    code: str
    token: str


@dataclass(frozen=True)
class Standings:
    standings: tuple[Standing, ...]


@dataclass(frozen=True)
class Earnings:
    """`cards` are those that each player has, whether or not they have earned anything."""

    earnings: tuple[Earning, ...]
    cards: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Written:
    """`revision` and `state` are the newest, also when a repeated request gets an older entry."""

    revision: int
    entry: WordedEntry
    state: State
    table_status: Status


@dataclass(frozen=True)
class LogPage:
    """`next` is the `after` of the next page, or null on the last. `table_status` is the newest."""

    revision: int
    entries: tuple[WordedEntry, ...]
    next: int | None
    table_status: Status
