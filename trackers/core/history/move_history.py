"""The move history, including the moves that were removed, replaced or undone."""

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
    """A move that is no longer in effect, or an undone amendment, which has `amended`.

    It belongs just before the move whose revision is `before`, or at the end if that is null.
    """

    revision: Revision
    fate: Fate
    move: MoveJson
    amended: tuple[Amended, ...] = ()
    before: Revision | None = None


@dataclass
class MoveHistory:
    """`order` has every move: its revision if it is in effect, and otherwise a DiscardedMove."""

    builder: TimelineBuilder = field(default_factory=TimelineBuilder)
    order: LinkedList[int | DiscardedMove] = field(default_factory=LinkedList)
    slots: dict[int, int] = field(default_factory=dict)
    # The slots of each move's replaced versions, which are reordered together with it.
    old_versions: dict[int, list[int]] = field(default_factory=dict)
    inserted: set[int] = field(default_factory=set)
    replaced: set[int] = field(default_factory=set)

    def discarded_moves(self) -> tuple[DiscardedMove, ...]:
        discarded, before = [], None
        for item in reversed(self.order.in_order()):
            if isinstance(item, DiscardedMove):
                discarded.append(replace(item, before=before))
            else:
                before = item
        return tuple(reversed(discarded))

    def add(self, entry: Entry) -> None:
        if entry.kind == "move":
            self.slots[entry.revision] = self.order.add(entry.revision)
        moves = {step.revision: step.move for step in entry.revised}
        for edit in entry.amended if entry.kind == "amendment" else ():
            self._amend(entry, edit, moves.get(edit.target))
        self.builder.add(entry)

    def _amend(self, entry: Entry, edit: Amended, new: MoveJson | None) -> None:
        old, slot = self.builder.step(edit.target), self.slots[edit.target]
        if edit.op == "insert":
            for revision in entry.moved:
                for moved_slot in (*self.old_versions.get(revision, ()), self.slots[revision]):
                    self.order.move(moved_slot, slot)
            self.slots[entry.revision] = self.order.add(entry.revision, slot)
            self.inserted.add(entry.revision)
        elif edit.op == "remove":
            self.order.slots[slot] = DiscardedMove(old.revision, "removed", old.move)
            self.inserted.discard(old.revision)
            self.replaced.discard(old.revision)
        elif new not in (None, old.move):
            old_slot = self.order.add(DiscardedMove(old.revision, "replaced", old.move), slot)
            self.old_versions.setdefault(old.revision, []).append(old_slot)
            self.replaced.add(old.revision)


def build_move_history(log: Sequence[Entry]) -> MoveHistory:
    in_effect = {entry.revision for entry in entries_in_effect(log, log[-1].undoable if log else 0)}
    history = MoveHistory()
    for entry in log:
        if entry.revision in in_effect:
            history.add(entry)
        elif entry.kind in ("move", "amendment") and entry.move:
            history.order.add(DiscardedMove(entry.revision, "undone", entry.move, entry.amended))
    return history
