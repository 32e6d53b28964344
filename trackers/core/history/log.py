"""A table's log. It only grows, and it holds outcomes, so reading it never reruns the rules."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal

from trackers.core.counters.shapes import CountMove, HandInSheet, SetTracking
from trackers.core.game import Game
from trackers.core.model.moves import Move, MoveJson
from trackers.core.model.score import Score
from trackers.core.model.shapes import (
    ONE_LINE,
    Between,
    Count,
    Id,
    Length,
    Matching,
    PlayerId,
    hints_of,
    to_json,
)
from trackers.core.model.state import Change, S, apply_changes
from trackers.core.model.verdict import Breach, Phrase, Verdict

Revision = Annotated[int, Between(0, 1_000_000)]
EntryId = Annotated[str, Length(1, 64), ONE_LINE]
Timestamp = Annotated[str, Matching(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", "not_a_moment")]


@dataclass(frozen=True, kw_only=True)
class EntryHeader:
    """Who wrote an entry and when. `digest` tells a repeated request from a reused `id`."""

    id: EntryId
    device: Id
    at: Timestamp
    digest: Id


@dataclass(frozen=True, kw_only=True)
class EffectiveMove:
    """A move as it now counts. It is known by `revision`, and was last worked out in `entry`.

    A move that ends a round or the game has the players' `totals` at that point, and the
    score's `held`.
    """

    revision: Revision
    entry: Revision
    round: Count
    device: Id
    move: MoveJson
    breaches: tuple[Breach, ...]
    totals: Mapping[PlayerId, int] | None = None
    held: Mapping[PlayerId, int] | None = None


@dataclass(frozen=True, kw_only=True)
class Step(EffectiveMove):
    """A move that stands, with all that it did."""

    forced: tuple[Count, ...]
    changes: tuple[Change, ...]
    workings: tuple[Phrase, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Amended:
    op: Literal["replace", "insert", "remove"]
    target: Revision


@dataclass(frozen=True, kw_only=True)
class Entry(EntryHeader):
    """`undoable` is the entry that undo would now take back, `redoable` the undo that redo would.

    With these two links, undo and redo cost the same however long the log is. 0 means none.
    An amendment holds the net `changes`, and in `revised` only the moves that now act otherwise.
    `moved` are the moves that an insertion took in front of its target, ahead of its own move.
    """

    revision: Revision
    kind: Literal["move", "undo", "redo", "amendment"]
    round: Count
    changes: tuple[Change, ...]
    undoable: Revision
    redoable: Revision = 0
    target: Revision | None = None
    move: MoveJson | None = None
    forced: tuple[Count, ...] = ()
    breaches: tuple[Breach, ...] = ()
    workings: tuple[Phrase, ...] = ()
    amended: tuple[Amended, ...] = ()
    moved: tuple[Revision, ...] = ()
    revised: tuple[Step, ...] = ()
    score: Score | None = None


class MoveRefused(Exception):
    """A move that is illegal or incomplete, or has a caution that the player is to see first."""

    def __init__(self, verdict: Verdict[Any], anyway: Collection[str]) -> None:
        super().__init__(verdict.breaches)
        self.verdict, self.anyway = verdict, anyway


class NothingToUndoOrRedo(Exception):
    """An undo or redo with nothing to act on."""


@dataclass(frozen=True)
class Log(Generic[S]):
    """A table as of one revision. Each write returns the entry to append and the state after it."""

    game: Game[S]
    state: S
    revision: int
    entry: Callable[[int], Entry]

    def enter(
        self,
        stamp: EntryHeader,
        move: Move,
        anyway: Collection[str] = (),
        *,
        cautious: bool = False,
    ) -> tuple[Entry, S]:
        verdict = self.game.judge(self.state, move)
        if verdict.ruling(anyway) != "legal" or (cautious and verdict.cautions):
            raise MoveRefused(verdict, anyway)
        entry = self.next_entry(
            stamp,
            kind="move",
            changes=verdict.changes,
            undoable=self.revision + 1,
            move=to_json(verdict.move),
            forced=verdict.forced,
            breaches=verdict.breaches,
            workings=verdict.workings,
            score=self.score_to_keep(self.state, verdict.state),
        )
        return entry, verdict.state

    def undo(self, stamp: EntryHeader) -> tuple[Entry, S]:
        target = self.links(self.revision)[0]
        if not target:
            raise NothingToUndoOrRedo("undo")
        changes = tuple(change.reversed() for change in reversed(self.entry(target).changes))
        links = self.links(target - 1)[0], self.revision + 1
        return self._step(stamp, "undo", target, changes, links)

    def redo(self, stamp: EntryHeader) -> tuple[Entry, S]:
        undo = self.links(self.revision)[1]
        if not undo:
            raise NothingToUndoOrRedo("redo")
        target = self.links(undo - 1)[0]
        links = target, self.links(undo - 1)[1]
        return self._step(stamp, "redo", target, self.entry(target).changes, links)

    def prefetch(self, kind: str) -> None:
        """Asks for each entry that an undo or a redo will, for a reader that keeps them."""
        undoable, redoable = self.links(self.revision)
        if kind == "undo":
            self.links(undoable)
        if last := undoable if kind == "undo" else redoable:
            self.links(self.links(last - 1)[0])

    def score(self) -> Score:
        """A finished game keeps the score it was given, whatever the rules say now."""
        is_kept = self.revision and self.game.is_over(self.state)
        kept = self.entry(self.revision).score if is_kept else None
        return kept or self.game.score_as_played(self.state)

    def links(self, revision: int) -> tuple[int, int]:
        if not revision:
            return 0, 0
        entry = self.entry(revision)
        return entry.undoable, entry.redoable

    def next_entry(self, stamp: EntryHeader, **content: Any) -> Entry:
        round = self.game.round(self.state)
        signature = {name: getattr(stamp, name) for name in hints_of(EntryHeader)}
        return Entry(**signature, revision=self.revision + 1, round=round, **content)

    def score_to_keep(self, before: S, after: S) -> Score | None:
        ends_round = self.game.round(after) != self.game.round(before)
        return self.game.score_as_played(after) if ends_round or self.game.is_over(after) else None

    def _step(
        self,
        stamp: EntryHeader,
        kind: str,
        target: int,
        changes: tuple[Change, ...],
        links: tuple[int, int],
    ) -> tuple[Entry, S]:
        state = apply_changes(self.state, changes)
        undoable, redoable = links
        entry = self.next_entry(
            stamp,
            kind=kind,
            target=target,
            changes=changes,
            undoable=undoable,
            redoable=redoable,
            score=self.entry(undoable).score if undoable and self.game.is_over(state) else None,
        )
        return entry, state


def is_overtaken(game: Game[Any], move: Move, unseen: Iterable[Entry]) -> bool:
    """Whether other phones' entries may be this very move, or pull the game from under it."""
    sent = to_json(move)
    return any(_overtakes(game, move, sent, entry) for entry in unseen)


def _overtakes(game: Game[Any], move: Move, sent: MoveJson, entry: Entry) -> bool:
    other = entry.move if entry.kind == "move" and entry.move else None
    if isinstance(move, CountMove):
        return _overtakes_count(game, move, other["type"] if other else None, entry)
    if other is None or isinstance(move, HandInSheet):
        return True
    if other["type"] == CountMove.type:
        if game.counter_rules.is_read_by(other.get("counter"), move.type):
            return True
        if move.type in game.shared_moves:
            return False
    return game.may_repeat(sent, other)


def _overtakes_count(game: Game[Any], move: CountMove, other: str | None, entry: Entry) -> bool:
    """Amounts add up in any order, but it matters whether one came before a move that read it.

    Besides that, only what touched this counter can have been this change, and an event of the
    whole table, such as production, was not.
    """
    if not (counter := game.counter_rules.named_in(move)):
        return False
    if other in (HandInSheet.type, SetTracking.type, *counter.read_by):
        return True
    key = counter.key_for(move.player)
    return other not in game.shared_moves and any(change.key == key for change in entry.changes)
