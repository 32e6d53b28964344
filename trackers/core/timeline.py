"""The moves that stand, in the order in which they count: undos and amendments worked in."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from trackers.core.log import Entry, Step
from trackers.core.score import held_in, totals_in
from trackers.core.shapes import Malformed, hints_of
from trackers.core.state import State, carried_over


@dataclass
class Timeline:
    """Up to `amended_from`, each step's changes still follow on from those before it."""

    steps: list[Step] = field(default_factory=list)
    amended_from: int | None = None

    def place_of(self, target: int, field: str = "target") -> int:
        for at, step in enumerate(self.steps):
            if step.revision == target:
                return at
        raise Malformed(field, "no_such_move", revision=target)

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
                changes, state = carried_over(state, step.changes)
                steps.append(replace(step, changes=changes))
        except Malformed:
            return self.steps
        return steps if state == newest else self.steps

    def add(self, entry: Entry) -> None:
        if entry.kind == "amendment":
            self._amend(entry)
        else:
            shared = {name: vars(entry)[name] for name in hints_of(Step).keys() & vars(entry)}
            totals, held = totals_in(entry.score), held_in(entry.score)
            self.steps.append(Step(**shared, entry=entry.revision, totals=totals, held=held))

    def _amend(self, entry: Entry) -> None:
        places = [self.place_of(edit.target, "amended") for edit in entry.amended]
        revised = {step.revision: step for step in entry.revised}
        removed = {edit.target for edit in entry.amended if edit.op == "remove"}
        if entry.amended[0].op == "insert":
            self.steps.insert(places[0], revised[entry.revision])
        self.steps = [revised.get(s.revision, s) for s in self.steps if s.revision not in removed]
        self.amended_from = self.intact_up_to(min(places))


def standing(log: Sequence[Entry], top: int) -> list[Entry]:
    """The entries that stand while `top` is the one to undo, oldest first."""
    entries = []
    while top:
        entries.append(log[top - 1])
        top = log[top - 2].undoable if top > 1 else 0
    return entries[::-1]


def timeline_of(log: Sequence[Entry]) -> Timeline:
    timeline = Timeline()
    for entry in standing(log, log[-1].undoable if log else 0):
        timeline.add(entry)
    return timeline
