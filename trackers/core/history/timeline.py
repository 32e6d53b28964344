"""The moves in effect, in playing order, after applying undos and amendments."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from trackers.core.history.linked_list import END, LinkedList
from trackers.core.history.log import Entry, Step
from trackers.core.model.score import held_in, totals_in
from trackers.core.model.shapes import Malformed, hints_of
from trackers.core.model.state import State, rebase_changes


@dataclass(frozen=True)
class Timeline:
    """The steps before the index `amended_from` can be applied exactly as they were recorded."""

    steps: list[Step]
    amended_from: int | None = None

    @cached_property
    def _indexes(self) -> dict[int, int]:
        return {step.revision: index for index, step in enumerate(self.steps)}

    def index_of(self, target: int, field: str = "target") -> int:
        if target not in self._indexes:
            raise Malformed(field, "no_such_move", revision=target)
        return self._indexes[target]

    def replay_start(self, index: int) -> int:
        """The index from which moves must be replayed to get the state at `index`."""
        return index if self.amended_from is None else min(index, self.amended_from)

    def rebased_steps(self, opening: State, newest: State) -> list[Step]:
        """The steps, each with its changes rebased onto the previous step's result. No rule runs.

        Format 1 did not store everything that an amendment changed. If the steps do not lead to the
        newest state, they are returned as recorded. The next amendment repairs them.
        """
        if self.amended_from is None:
            return self.steps
        state, steps = opening, []
        try:
            for step in self.steps:
                changes, state = rebase_changes(state, step.changes)
                steps.append(replace(step, changes=changes))
        except Malformed:
            return self.steps
        return steps if state == newest else self.steps


class TimelineBuilder:
    """Builds a timeline from the entries in effect, without rescanning earlier ones."""

    def __init__(self) -> None:
        self.steps: dict[int, Step] = {}
        # Revisions in playing order, including those of removed moves.
        self._order = LinkedList[int]()
        self._slots: dict[int, int] = {}
        # The revisions before the first amended move. They are sorted, since none was inserted.
        self._unamended: list[int] = []
        self._is_amended = False

    def timeline(self) -> Timeline:
        steps = [self.steps[each] for each in self._order.in_order() if each in self.steps]
        return Timeline(steps, len(self._unamended) if self._is_amended else None)

    def step(self, target: int) -> Step:
        if target not in self.steps:
            raise Malformed("amended", "no_such_move", revision=target)
        return self.steps[target]

    def is_before_amendments(self, revision: int) -> bool:
        return self._unamended_index(revision) < len(self._unamended)

    def add(self, entry: Entry) -> None:
        if entry.kind == "amendment":
            self._amend(entry)
        else:
            shared = {name: vars(entry)[name] for name in hints_of(Step).keys() & vars(entry)}
            totals, held = totals_in(entry.score), held_in(entry.score)
            self._insert(Step(**shared, entry=entry.revision, totals=totals, held=held))
            if not self._is_amended:
                self._unamended.append(entry.revision)

    def _amend(self, entry: Entry) -> None:
        self._is_amended = True
        for edit in entry.amended:
            del self._unamended[self._unamended_index(self.step(edit.target).revision) :]
        revised = {step.revision: step for step in entry.revised}
        if entry.amended[0].op == "insert":
            target = self._slots[entry.amended[0].target]
            for revision in entry.moved:
                self._order.move(self._slots[revision], target)
            self._insert(revised[entry.revision], target)
        self.steps |= {step.revision: step for step in entry.revised if step.revision in self.steps}
        for edit in entry.amended:
            if edit.op == "remove":
                self.steps.pop(edit.target, None)

    def _insert(self, step: Step, before: int = END) -> None:
        self.steps[step.revision] = step
        self._slots[step.revision] = self._order.add(step.revision, before)

    def _unamended_index(self, revision: int) -> int:
        """The length of the list if the revision is not in it."""
        index = bisect_left(self._unamended, revision)
        return index if self._unamended[index : index + 1] == [revision] else len(self._unamended)


def entries_in_effect(log: Sequence[Entry], undoable: int) -> list[Entry]:
    """The entries in effect when `undoable` is the next one to undo, oldest first."""
    entries = []
    while undoable:
        entries.append(log[undoable - 1])
        undoable = log[undoable - 2].undoable if undoable > 1 else 0
    return entries[::-1]


def build_timeline(log: Sequence[Entry]) -> Timeline:
    builder = TimelineBuilder()
    for entry in entries_in_effect(log, log[-1].undoable if log else 0):
        builder.add(entry)
    return builder.timeline()
