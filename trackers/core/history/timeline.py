"""The moves that stand, in the order in which they count: undos and amendments worked in."""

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
    """Up to `amended_from`, each step's changes still follow on from those before it."""

    steps: list[Step]
    amended_from: int | None = None

    @cached_property
    def _places(self) -> dict[int, int]:
        return {step.revision: at for at, step in enumerate(self.steps)}

    def index_of(self, target: int, field: str = "target") -> int:
        if target not in self._places:
            raise Malformed(field, "no_such_move", revision=target)
        return self._places[target]

    def intact_up_to(self, place: int) -> int:
        return place if self.amended_from is None else min(place, self.amended_from)

    def worked_out(self, opening: State, newest: State) -> list[Step]:
        """The steps, with each one's changes following on from the last. No rule is consulted.

        Early releases did not store all that an amendment changed. Such steps no longer lead to the
        newest state, and are given as they were recorded. The next amendment mends them.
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
    """Makes a timeline of the entries that stand. Each costs the same however many came before."""

    def __init__(self) -> None:
        self.steps: dict[int, Step] = {}
        # Removed moves too, by revision.
        self._order = LinkedList[int]()
        self._slots: dict[int, int] = {}
        # The moves ahead of every amended one. None was inserted, so their revisions rise.
        self._intact: list[int] = []
        self._is_amended = False

    def timeline(self) -> Timeline:
        steps = [self.steps[each] for each in self._order.in_order() if each in self.steps]
        return Timeline(steps, len(self._intact) if self._is_amended else None)

    def step(self, target: int) -> Step:
        if target not in self.steps:
            raise Malformed("amended", "no_such_move", revision=target)
        return self.steps[target]

    def is_intact(self, revision: int) -> bool:
        return self._intact_before(revision) < len(self._intact)

    def add(self, entry: Entry) -> None:
        if entry.kind == "amendment":
            self._amend(entry)
        else:
            shared = {name: vars(entry)[name] for name in hints_of(Step).keys() & vars(entry)}
            totals, held = totals_in(entry.score), held_in(entry.score)
            self._put(Step(**shared, entry=entry.revision, totals=totals, held=held))
            if not self._is_amended:
                self._intact.append(entry.revision)

    def _amend(self, entry: Entry) -> None:
        self._is_amended = True
        for edit in entry.amended:
            del self._intact[self._intact_before(self.step(edit.target).revision) :]
        revised = {step.revision: step for step in entry.revised}
        if entry.amended[0].op == "insert":
            target = self._slots[entry.amended[0].target]
            for revision in entry.moved:
                self._order.move(self._slots[revision], target)
            self._put(revised[entry.revision], target)
        self.steps |= {each: step for each, step in revised.items() if each in self.steps}
        for edit in entry.amended:
            if edit.op == "remove":
                self.steps.pop(edit.target, None)

    def _put(self, step: Step, before: int = END) -> None:
        self.steps[step.revision] = step
        self._slots[step.revision] = self._order.add(step.revision, before)

    def _intact_before(self, revision: int) -> int:
        at = bisect_left(self._intact, revision)
        return at if self._intact[at : at + 1] == [revision] else len(self._intact)


def entries_in_effect(log: Sequence[Entry], top: int) -> list[Entry]:
    """The entries that stand while `top` is the one to undo, oldest first."""
    entries = []
    while top:
        entries.append(log[top - 1])
        top = log[top - 2].undoable if top > 1 else 0
    return entries[::-1]


def build_timeline(log: Sequence[Entry]) -> Timeline:
    fold = TimelineBuilder()
    for entry in entries_in_effect(log, log[-1].undoable if log else 0):
        fold.add(entry)
    return fold.timeline()
