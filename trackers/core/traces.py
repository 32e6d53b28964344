"""What corrections have left of the moves that no longer stand, and which they have touched."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from trackers.core.log import Amended, Entry, Revision, Step
from trackers.core.moves import MoveJson
from trackers.core.timeline import Timeline, standing

Fate = Literal["removed", "replaced", "undone"]


@dataclass(frozen=True)
class Trace:
    """A move that does not count, or an undone amendment, which has `amended`.

    Its place is just before the standing move `before`, or at the end if that is null.
    """

    revision: Revision
    fate: Fate
    move: MoveJson
    amended: tuple[Amended, ...] = ()
    before: Revision | None = None


@dataclass
class Record:
    """`places` is every move in its order: a revision if it stands, and otherwise its trace."""

    timeline: Timeline = field(default_factory=Timeline)
    places: list[int | Trace] = field(default_factory=list)
    inserted: set[int] = field(default_factory=set)
    replaced: set[int] = field(default_factory=set)

    def traces(self) -> tuple[Trace, ...]:
        traces, before = [], None
        for each in reversed(self.places):
            if isinstance(each, Trace):
                traces.append(replace(each, before=before))
            else:
                before = each
        return tuple(reversed(traces))

    def add(self, entry: Entry) -> None:
        if entry.kind == "move":
            self.places.append(entry.revision)
        for edit in entry.amended if entry.kind == "amendment" else ():
            self._amend(entry, edit, self.timeline.steps[self.timeline.place_of(edit.target)])
        self.timeline.add(entry)

    def _amend(self, entry: Entry, edit: Amended, old: Step) -> None:
        at = self.places.index(old.revision)
        if edit.op == "insert":
            self.places.insert(at, entry.revision)
            self.inserted.add(entry.revision)
        elif edit.op == "remove":
            self.places[at] = Trace(old.revision, "removed", old.move)
            self.inserted.discard(old.revision)
            self.replaced.discard(old.revision)
        elif any(new.revision == old.revision and new.move != old.move for new in entry.revised):
            self.places.insert(at, Trace(old.revision, "replaced", old.move))
            self.replaced.add(old.revision)


def record_of(log: Sequence[Entry]) -> Record:
    stands = {entry.revision for entry in standing(log, log[-1].undoable if log else 0)}
    record = Record()
    for entry in log:
        if entry.revision in stands:
            record.add(entry)
        elif entry.kind in ("move", "amendment") and entry.move:
            record.places.append(Trace(entry.revision, "undone", entry.move, entry.amended))
    return record
