"""Changing a move from long ago. This alone replays moves, and so reruns the rules."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Literal, cast

from trackers.core.history.log import Amended, Entry, EntryHeader, Log, MoveRefused, Step
from trackers.core.history.timeline import Timeline
from trackers.core.model.moves import Move
from trackers.core.model.score import held_in, totals_in
from trackers.core.model.shapes import Malformed, to_json
from trackers.core.model.state import (
    Change,
    Reason,
    S,
    State,
    apply_changes,
    diff_states,
    rebase_changes,
)
from trackers.core.model.verdict import CoreRule, Verdict, impossible
from trackers.core.rules.corrections import Adjust


@dataclass(frozen=True, kw_only=True)
class Settlement(Amended):
    """What becomes of a later move that can no longer be applied as it was entered."""

    op: Literal["replace", "remove"]
    move: Move | None = None


@dataclass(frozen=True, kw_only=True)
class Amendment(Amended):
    """`insert` puts the move before the target. `anyway` is for this move's own breaches.

    `keep_order` is None when unset, which leaves it out of the request's digest.
    """

    move: Move | None = None
    anyway: Collection[str] = ()
    settle: Sequence[Settlement] = ()
    keep_order: Literal[True] | None = None


class AmendmentBlocked(MoveRefused):
    """A later move needs settling before the amendment can be stored."""

    def __init__(self, verdict: Verdict[S], revision: int) -> None:
        super().__init__(verdict, [breach.code for breach in verdict.breaches])
        self.revision = revision


@dataclass
class AmendmentResult(Generic[S]):
    """`marked` moves break a rule that they did not; `adjustments` now start from other values."""

    state: S
    changes: tuple[Change, ...] = ()
    revised: list[Step] = field(default_factory=list)
    marked: list[Step] = field(default_factory=list)
    adjustments: list[Step] = field(default_factory=list)
    moved: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class AmendableLog(Generic[S]):
    """The entries up to revision `imported` were written by another table's devices."""

    log: Log[S]
    opening: S
    timeline: Timeline
    imported: int = 0

    def steps(self) -> list[Step]:
        return self.timeline.worked_out(self.opening, self.log.state)

    @cached_property
    def _states_at_final_moves(self) -> dict[int, S]:
        """The state that each of the game's `final_moves` starts from, as the log stands."""
        steps, state, done, states = self.steps(), self.opening, 0, {}
        for at, step in enumerate(steps):
            if step.move["type"] in self.log.game.final_moves:
                state, done = apply_changes(state, _changes(steps[done:at])), at
                states[step.revision] = state
        return states

    def state_before(self, target: int, field: str = "target") -> S:
        place = self.timeline.index_of(target, field)
        state, steps = self._rewound(place)
        outcome = AmendmentResult(state)
        for step in steps[: len(steps) - (len(self.timeline.steps) - place)]:
            self._replay(outcome, step)
        return outcome.state

    def preview(self, amendment: Amendment, device: str) -> AmendmentResult[S]:
        """Raises Refused for the amendment's own move, and Blocked for a later one."""
        settled = self._settlements(amendment)
        state, steps = self._rewound(self.timeline.index_of(amendment.target))
        outcome = AmendmentResult(state)
        for step in _reordered(steps, self._to_move(amendment, device), amendment.target):
            if step.revision == amendment.target:
                self._enter(outcome, amendment, step, device)
                if amendment.op != "insert":
                    continue
            if step.revision not in settled:
                self._replay(outcome, step)
            elif move := amendment.settle[settled[step.revision]].move:
                try:
                    self._replay(outcome, step, move)
                except Malformed as fault:
                    raise fault.within(f"settle.{settled[step.revision]}.move") from None
        outcome.changes = tuple(diff_states(self.log.state, outcome.state, Reason("amendment")))
        return outcome

    def amend(self, stamp: EntryHeader, amendment: Amendment) -> tuple[Entry, S]:
        outcome = self.preview(amendment, stamp.device)
        subject = self.timeline.steps[self.timeline.index_of(amendment.target)]
        entry = self.log.next_entry(
            stamp,
            kind="amendment",
            target=amendment.target,
            move=to_json(amendment.move) if amendment.move else subject.move,
            amended=tuple(
                Amended(op=e.op, target=e.target) for e in (amendment, *amendment.settle)
            ),
            moved=tuple(step.revision for step in self._to_move(amendment, stamp.device)),
            revised=tuple(outcome.revised),
            changes=outcome.changes,
            undoable=self.log.revision + 1,
            score=self.log.score_to_keep(self.log.state, outcome.state),
        )
        return entry, outcome.state

    def _to_move(self, amendment: Amendment, device: str) -> list[Step]:
        """The device's own moves after the target, if they are to stay ahead of the new one."""
        if not amendment.keep_order:
            return []
        if amendment.op != "insert":
            raise Malformed("keep_order", "only_with_insert")
        later = self.timeline.steps[self.timeline.index_of(amendment.target) + 1 :]
        return [step for step in later if step.device == device and step.revision > self.imported]

    def _settlements(self, amendment: Amendment) -> dict[int, int]:
        """Each settled move's place in `settle`. Any move that is replayed may need one."""
        first = self.timeline.intact_up_to(self.timeline.index_of(amendment.target))
        settled: dict[int, int] = {}
        _require_move(amendment.op, amendment.move, "move")
        for at, each in enumerate(amendment.settle):
            _require_move(each.op, each.move, f"settle.{at}.move")
            place = self.timeline.index_of(each.target, f"settle.{at}.target")
            is_amended = each.target == amendment.target and amendment.op != "insert"
            if place < first or is_amended or each.target in settled:
                raise Malformed(f"settle.{at}.target", "not_a_later_move")
            settled[each.target] = at
        return settled

    def _rewound(self, place: int) -> tuple[S, list[Step]]:
        """The latest state that is known without the rules, and the steps that follow it."""
        known, steps = self.timeline.intact_up_to(place), self.timeline.steps
        return apply_changes(self.opening, _changes(steps[:known])), steps[known:]

    def _enter(
        self, outcome: AmendmentResult[S], amendment: Amendment, at: Step, device: str
    ) -> None:
        if amendment.move is None:
            return
        is_same = amendment.op == "replace" and to_json(amendment.move) == at.move
        if is_same and self.log.game.is_redundant(outcome.state, amendment.move):
            # A standing move may have become redundant, which a new one is not allowed to be.
            self._replay(outcome, at)
            return
        try:
            verdict = self.log.game.judge(outcome.state, amendment.move)
        except Malformed as fault:
            raise fault.within("move") from None
        anyway = set(amendment.anyway)
        if amendment.op == "replace":
            anyway |= {breach.code for breach in at.breaches}
            outcome.moved |= self.log.game.pieces_moved(at.changes, verdict.changes)
        else:
            at = replace(at, revision=self.log.revision + 1, device=device)
        if verdict.ruling(anyway) != "legal":
            raise MoveRefused(verdict, anyway)
        outcome.revised.append(self._restated(at, outcome.state, verdict))
        outcome.state = verdict.state

    def _replay(self, outcome: AmendmentResult[S], step: Step, instead: Move | None = None) -> None:
        game, state = self.log.game, outcome.state
        verdict = game.judge(state, instead) if instead else self._judge_again(outcome, step)
        accepted = {breach.code for breach in step.breaches}
        is_marked = any(breach.code not in accepted for breach in verdict.breaches)
        if is_marked and isinstance(verdict.move, Move) and game.is_redundant(state, verdict.move):
            verdict, is_marked = Verdict(verdict.move, (), (), None, (), (), state), False
        if not verdict.recordable:
            raise AmendmentBlocked(verdict, step.revision)

        now = self._restated(step, state, verdict)
        is_moved = isinstance(verdict.move, Adjust) and now.changes != step.changes
        if is_moved or not _is_implied(now, step, state):
            outcome.revised.append(now)
        outcome.marked += [now] * is_marked
        outcome.adjustments += [now] * is_moved
        outcome.moved |= game.pieces_moved(step.changes, verdict.changes)
        outcome.state = verdict.state

    def _judge_again(self, outcome: AmendmentResult[S], step: Step) -> Verdict[S]:
        """A move that this release cannot even read is shown as it was recorded."""
        game, move, state = self.log.game, cast(Move, step.move), outcome.state
        try:
            move = game.with_moved_pieces(game.read_move(step.move), outcome.moved)
            if move.type in game.final_moves:
                move = game.without_outdated_figures(
                    move, self._states_at_final_moves[step.revision], state
                )
            return game.judge(state, move, step.forced)
        except Malformed:
            return Verdict(move, (), (impossible(CoreRule.NO_LONGER_FITS),), None, (), (), state)

    def _restated(self, step: Step, before: S, verdict: Verdict[S]) -> Step:
        score = self.log.score_to_keep(before, verdict.state)
        return replace(
            step,
            entry=self.log.revision + 1,
            round=self.log.game.round(before),
            move=to_json(verdict.move),
            totals=totals_in(score),
            held=held_in(score),
            forced=verdict.forced,
            breaches=verdict.breaches,
            changes=verdict.changes,
            workings=verdict.workings,
        )


def _is_implied(now: Step, stored: Step, before: State) -> bool:
    """Whether a reader gets the step from its stored form, so that it need not be stored again.

    An early amendment shifts the figures of nearly every later move, but few of them act otherwise.
    """
    # Facts that were tuples have become lists in the store.
    if to_json(replace(now, entry=stored.entry, changes=())) != to_json(
        replace(stored, changes=())
    ):
        return False
    try:
        return now.changes == rebase_changes(before, stored.changes)[0]
    except Malformed:
        return False


def _reordered(steps: Sequence[Step], moved: Sequence[Step], target: int) -> Iterator[Step]:
    """The steps, with those in `moved` just before the target."""
    revisions = {step.revision for step in moved}
    for step in steps:
        if step.revision == target:
            yield from moved
        if step.revision not in revisions:
            yield step


def _changes(steps: Sequence[Step]) -> Iterator[Change]:
    return (change for step in steps for change in step.changes)


def _require_move(op: str, move: Move | None, field: str) -> None:
    if (move is None) != (op == "remove"):
        raise Malformed(field, "required" if move is None else "not_with_remove")
