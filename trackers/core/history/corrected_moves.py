"""What corrections have left of the moves that no longer stand, and which they have touched."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from trackers.core.history.linked_list import LinkedList
from trackers.core.history.log import Amended, Entry, Revision
from trackers.core.history.timeline import TimelineBuilder, entries_in_effect
from trackers.core.model.moves import MoveJson

Fate = Literal["removed", "replaced", "undone"]


@dataclass(frozen=True)
class DiscardedMove:
    """A move that does not count, or an undone amendment, which has `amended`.

    Its place is just before the standing move `before`, or at the end if that is null.
    """

    revision: Revision
    fate: Fate
    move: MoveJson
    amended: tuple[Amended, ...] = ()
    before: Revision | None = None


@dataclass
class MoveHistory:
    """`places` is every move in its order: a revision if it stands, and otherwise its trace."""

    fold: TimelineBuilder = field(default_factory=TimelineBuilder)
    places: LinkedList[int | DiscardedMove] = field(default_factory=LinkedList)
    slots: dict[int, int] = field(default_factory=dict)
    # The slots of each move's `replaced` traces, which stay with it when it is moved.
    old_versions: dict[int, list[int]] = field(default_factory=dict)
    inserted: set[int] = field(default_factory=set)
    replaced: set[int] = field(default_factory=set)

    def traces(self) -> tuple[DiscardedMove, ...]:
        traces, before = [], None
        for each in reversed(self.places.in_order()):
            if isinstance(each, DiscardedMove):
                traces.append(replace(each, before=before))
            else:
                before = each
        return tuple(reversed(traces))

    def add(self, entry: Entry) -> None:
        if entry.kind == "move":
            self.slots[entry.revision] = self.places.add(entry.revision)
        moves = {step.revision: step.move for step in entry.revised}
        for edit in entry.amended if entry.kind == "amendment" else ():
            self._amend(entry, edit, moves.get(edit.target))
        self.fold.add(entry)

    def _amend(self, entry: Entry, edit: Amended, new: MoveJson | None) -> None:
        old, slot = self.fold.step(edit.target), self.slots[edit.target]
        if edit.op == "insert":
            for revision in entry.moved:
                for each in (*self.old_versions.get(revision, ()), self.slots[revision]):
                    self.places.move(each, slot)
            self.slots[entry.revision] = self.places.add(entry.revision, slot)
            self.inserted.add(entry.revision)
        elif edit.op == "remove":
            self.places.slots[slot] = DiscardedMove(old.revision, "removed", old.move)
            self.inserted.discard(old.revision)
            self.replaced.discard(old.revision)
        elif new not in (None, old.move):
            trace = self.places.add(DiscardedMove(old.revision, "replaced", old.move), slot)
            self.old_versions.setdefault(old.revision, []).append(trace)
            self.replaced.add(old.revision)


def build_move_history(log: Sequence[Entry]) -> MoveHistory:
    stands = {entry.revision for entry in entries_in_effect(log, log[-1].undoable if log else 0)}
    record = MoveHistory()
    for entry in log:
        if entry.revision in stands:
            record.add(entry)
        elif entry.kind in ("move", "amendment") and entry.move:
            record.places.add(DiscardedMove(entry.revision, "undone", entry.move, entry.amended))
    return record
