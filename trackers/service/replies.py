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
from trackers.core.model.verdict import Breach, Facts, Phrase, Ruling, Span
from trackers.core.text.explanation import Explanation, WorkingText

GameId = NewType("GameId", str)


class SameBothWays:
    """A reply that is also a request, and so has one schema."""


class Position:
    """Stands in a type for a state with any fields left out."""


@dataclass(frozen=True)
class WordedBreach(Breach):
    """A rule that says no. `fix` is the tracked value behind it, if there is one.

    An `assumed` rule is our own reading, which no rulebook has confirmed.
    """

    message: str = ""
    assumed: bool = False


class WordedEntry(Entry):
    """`summary` is the entry in one line of words.

    `undoable` is the entry that undo would now take back, and `redoable` the undo that redo would;
    0 means none. An amendment holds the net `changes`, and in `revised` only the moves that now
    act otherwise.
    """

    summary: str
    explanation: Explanation


class LiveEntry(WordedEntry):
    """An entry in an event stream, with the `table_status` of the table's newest state."""

    table_status: Status


class WordedMove(EffectiveMove):
    """A move as it now counts. It is known by `revision`, and was last worked out in `entry`.

    A move that ends a round or the game has the players' `totals` at that point.
    """

    summary: str


class WordedStep(Step):
    """A move that stands, with all that it did."""

    summary: str
    explanation: Explanation


@dataclass(frozen=True, kw_only=True)
class WordedTrace(DiscardedMove):
    """A move that does not count, or an undone amendment, which has `amended`.

    Its place is just before the standing move `before`, or at the end if that is null.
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


@dataclass(frozen=True)
class WordedQuestion:
    code: str
    message: str
    facts: Facts
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Caution:
    """Something that follows from a move, and that the player may not mean."""

    code: str
    message: str
    facts: Facts


@dataclass(frozen=True)
class Offer:
    """A move with its defaults filled in. It is open unless the verdict is `illegal`."""

    verdict: Ruling
    move: MoveJson
    breaches: tuple[Breach, ...]
    workings: tuple[Phrase, ...]
    working_texts: tuple[WorkingText, ...]


@dataclass(frozen=True)
class Check(Offer):
    """While there is a question, `changes` and `table_status` go only as far as the question."""

    summary: str
    question: WordedQuestion | None
    cautions: tuple[Caution, ...]
    changes: tuple[Change, ...]
    explanation: Explanation
    table_status: Status


@dataclass(frozen=True)
class CheckedPosition(Check):
    """`state` is what the move leads to, or as far as it gets."""

    state: State


@dataclass(frozen=True)
class PositionCheck(CheckedPosition):
    """Of a `partial` position, `unchecked` are the breaches that rest on what it left out.

    `supposed` has, by key, the values that were put in their place for the rules to go on.
    """

    unchecked: tuple[Breach, ...]
    supposed: Mapping[str, Any]


@dataclass(frozen=True)
class Obstacle(CheckedPosition):
    """The move that holds up an amendment: its own if `target` is null, else that later one."""

    target: int | None


@dataclass(frozen=True)
class Preview:
    """What an amendment would do, unless there is an `obstacle`.

    `marked` moves would break a rule that they did not. `adjustments` touch values that the
    amendment affects, and may have been correcting this very mistake.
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
    """`inserted` and `replaced` are the revisions of the `moves` that amendments put there.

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
    """Terms and sentences by "section.code". `$name` in a sentence stands for a fact."""

    language: str
    words: Mapping[str, str]


@dataclass(frozen=True)
class TableView:
    """`epoch` changes when a table is restored from a backup. Earlier revisions are then void."""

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
