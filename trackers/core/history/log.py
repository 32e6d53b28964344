"""A table's append-only log. Entries store their results, so reading never reruns the rules."""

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
    Record,
    hints_of,
    to_json,
)
from trackers.core.model.state import Change, S, apply_changes
from trackers.core.model.verdict import Breach, Phrase, Verdict

Revision = Annotated[int, Between(0, 1_000_000)]
EntryId = Annotated[str, Length(1, 64), ONE_LINE]
Timestamp = Annotated[str, Matching(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", "not_a_moment")]


class EntryHeader(Record):
    """Who wrote an entry and when. `digest` distinguishes a retried request from a reused `id`."""

    id: EntryId
    device: Id
    at: Timestamp
    digest: Id


class EffectiveMove(Record):
    """A move in effect, after any amendments. `revision` is its id, and `entry` last changed it.

    A move that ends a round or the game also has the score's `totals` and `held` at that point.
    """

    revision: Revision
    entry: Revision
    round: Count
    device: Id
    move: MoveJson
    breaches: tuple[Breach, ...]
    totals: Mapping[PlayerId, int] | None = None
    held: Mapping[PlayerId, int] | None = None


class Step(EffectiveMove):
    """A move in effect, with its changes and workings."""

    forced: tuple[Count, ...]
    changes: tuple[Change, ...]
    workings: tuple[Phrase, ...] = ()


class Amended(Record):
    op: Literal["replace", "insert", "remove"]
    target: Revision


class Entry(EntryHeader):
    """One item of the log.

    `undoable` is the entry that an undo would now reverse, and `redoable` is the undo that a redo
    would reverse. 0 means none. These links make undo and redo take constant time.
    An amendment has the net `changes`, and in `revised` only the moves whose results differ now.
    `moved` lists the later moves that an insertion placed just before its own move.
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
    """The move is illegal or incomplete, or has a caution that the player must see first."""

    def __init__(self, verdict: Verdict[Any], anyway: Collection[str]) -> None:
        super().__init__(verdict.breaches)
        self.verdict, self.anyway = verdict, anyway


class NothingToUndoOrRedo(Exception):
    """Its argument is "undo" or "redo"."""


@dataclass(frozen=True)
class Log(Generic[S]):
    """A table at one revision. Each write returns the entry to append and the new state."""

    game: Game[S]
    state: S
    revision: int
    entry: Callable[[int], Entry]

    def enter(
        self,
        header: EntryHeader,
        move: Move,
        anyway: Collection[str] = (),
        *,
        cautious: bool = False,
    ) -> tuple[Entry, S]:
        verdict = self.game.judge(self.state, move)
        if verdict.ruling(anyway) != "legal" or (cautious and verdict.cautions):
            raise MoveRefused(verdict, anyway)
        entry = self.next_entry(
            header,
            kind="move",
            changes=verdict.changes,
            undoable=self.revision + 1,
            move=to_json(verdict.move),
            forced=verdict.forced,
            breaches=verdict.breaches,
            workings=verdict.workings,
            score=self.score_to_store(self.state, verdict.state),
        )
        return entry, verdict.state

    def undo(self, header: EntryHeader) -> tuple[Entry, S]:
        target = self.undo_links(self.revision)[0]
        if not target:
            raise NothingToUndoOrRedo("undo")
        changes = tuple(change.reversed() for change in reversed(self.entry(target).changes))
        links = self.undo_links(target - 1)[0], self.revision + 1
        return self._undo_or_redo(header, "undo", target, changes, links)

    def redo(self, header: EntryHeader) -> tuple[Entry, S]:
        undo = self.undo_links(self.revision)[1]
        if not undo:
            raise NothingToUndoOrRedo("redo")
        target = self.undo_links(undo - 1)[0]
        links = target, self.undo_links(undo - 1)[1]
        return self._undo_or_redo(header, "redo", target, self.entry(target).changes, links)

    def prefetch(self, kind: str) -> None:
        """Read every entry that the next undo or redo needs, so that a caching reader has them."""
        undoable, redoable = self.undo_links(self.revision)
        if kind == "undo":
            self.undo_links(undoable)
        if last := undoable if kind == "undo" else redoable:
            self.undo_links(self.undo_links(last - 1)[0])

    def score(self) -> Score:
        """A finished game uses its stored score, even if the rules have changed since."""
        is_over = self.revision and self.game.is_over(self.state)
        stored = self.entry(self.revision).score if is_over else None
        return stored or self.game.score_as_played(self.state)

    def undo_links(self, revision: int) -> tuple[int, int]:
        """The `undoable` and `redoable` of this revision."""
        if not revision:
            return 0, 0
        entry = self.entry(revision)
        return entry.undoable, entry.redoable

    def next_entry(self, header: EntryHeader, **content: Any) -> Entry:
        round = self.game.round(self.state)
        header_fields = {name: getattr(header, name) for name in hints_of(EntryHeader)}
        return Entry(**header_fields, revision=self.revision + 1, round=round, **content)

    def score_to_store(self, before: S, after: S) -> Score | None:
        ends_round = self.game.round(after) != self.game.round(before)
        return self.game.score_as_played(after) if ends_round or self.game.is_over(after) else None

    def _undo_or_redo(
        self,
        header: EntryHeader,
        kind: str,
        target: int,
        changes: tuple[Change, ...],
        links: tuple[int, int],
    ) -> tuple[Entry, S]:
        state = apply_changes(self.state, changes)
        undoable, redoable = links
        entry = self.next_entry(
            header,
            kind=kind,
            target=target,
            changes=changes,
            undoable=undoable,
            redoable=redoable,
            score=self.entry(undoable).score if undoable and self.game.is_over(state) else None,
        )
        return entry, state


def is_overtaken(game: Game[Any], move: Move, unseen: Iterable[Entry]) -> bool:
    """Whether other phones' entries may duplicate this move or change what it depends on."""
    move_json = to_json(move)
    return any(_overtakes(game, move, move_json, entry) for entry in unseen)


def _overtakes(game: Game[Any], move: Move, move_json: MoveJson, entry: Entry) -> bool:
    other = entry.move if entry.kind == "move" and entry.move else None
    if isinstance(move, CountMove):
        return _overtakes_count(game, move, other["type"] if other else None, entry)
    if other is None or isinstance(move, HandInSheet):
        return True
    if other["type"] == CountMove.type:
        counter = game.counter_rules.find_counter(other.get("counter"))
        if counter and move.type in counter.read_by:
            return True
        if move.type in game.shared_moves:
            return False
    return game.may_repeat(move_json, other)


def _overtakes_count(
    game: Game[Any], move: CountMove, other_type: str | None, entry: Entry
) -> bool:
    """Counts add up in any order, but their order matters relative to a move that reads them.

    Otherwise only an entry that changed the same counter can be a duplicate. A shared move, such as
    production, never is.
    """
    if not (counter := game.counter_rules.find_counter(move.counter)):
        return False
    if other_type in (HandInSheet.type, SetTracking.type, *counter.read_by):
        return True
    key = counter.key_for(move.player)
    changes_counter = any(change.key == key for change in entry.changes)
    return changes_counter and other_type not in game.shared_moves
