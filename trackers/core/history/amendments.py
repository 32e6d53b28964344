"""Replaces, inserts or removes an earlier move. This is the only code that replays moves."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Literal, cast

from trackers.core.history.log import Amended, Entry, EntryHeader, Log, MoveRefused, Step
from trackers.core.history.timeline import Timeline
from trackers.core.model.moves import Move
from trackers.core.model.score import held_in, totals_in
from trackers.core.model.shapes import Malformed, to_json, within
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


class Settlement(Amended):
    """How to resolve a later move that can no longer be applied as it was entered."""

    op: Literal["replace", "remove"]
    move: Move | None = None


class Amendment(Amended):
    """`insert` puts the move before the target. `anyway` accepts breaches of that move only.

    `keep_order` is None when unset, so that it does not change the request's digest.
    """

    move: Move | None = None
    anyway: Collection[str] = ()
    settle: Sequence[Settlement] = ()
    keep_order: Literal[True] | None = None


class AmendmentBlocked(MoveRefused):
    """A later move needs a `Settlement` before the amendment can be stored."""

    def __init__(self, verdict: Verdict[S], revision: int) -> None:
        super().__init__(verdict, [breach.code for breach in verdict.breaches])
        self.revision = revision


@dataclass
class AmendmentResult(Generic[S]):
    """`marked` moves now break a rule. `adjustments` now start from different values."""

    state: S
    changes: tuple[Change, ...] = ()
    revised: list[Step] = field(default_factory=list)
    marked: list[Step] = field(default_factory=list)
    adjustments: list[Step] = field(default_factory=list)
    moved: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class AmendableLog(Generic[S]):
    """A log with its timeline. Entries up to revision `imported` came from another table."""

    log: Log[S]
    opening: S
    timeline: Timeline
    imported: int = 0

    def steps(self) -> list[Step]:
        return self.timeline.rebased_steps(self.opening, self.log.state)

    @cached_property
    def _states_at_final_moves(self) -> dict[int, S]:
        """The state before each of the game's `final_moves`, by revision, before amending."""
        steps, state, applied, states = self.steps(), self.opening, 0, {}
        for index, step in enumerate(steps):
            if step.move["type"] in self.log.game.final_moves:
                state, applied = apply_changes(state, _all_changes(steps[applied:index])), index
                states[step.revision] = state
        return states

    def state_before(self, target: int, field: str = "target") -> S:
        index = self.timeline.index_of(target, field)
        state, steps = self._rewind(index)
        result = AmendmentResult(state)
        for step in steps[: len(steps) - (len(self.timeline.steps) - index)]:
            self._replay(result, step)
        return result.state

    def preview(self, amendment: Amendment, device: str) -> AmendmentResult[S]:
        """Raises MoveRefused for the amendment's own move, AmendmentBlocked for a later one."""
        settled = self._index_settlements(amendment)
        state, steps = self._rewind(self.timeline.index_of(amendment.target))
        result = AmendmentResult(state)
        for step in _reordered(steps, self._steps_to_reorder(amendment, device), amendment.target):
            if step.revision == amendment.target:
                self._apply_new_move(result, amendment, step, device)
                if amendment.op != "insert":
                    continue
            if step.revision not in settled:
                self._replay(result, step)
            elif move := amendment.settle[settled[step.revision]].move:
                with within(f"settle.{settled[step.revision]}.move"):
                    self._replay(result, step, move)
        result.changes = tuple(diff_states(self.log.state, result.state, Reason("amendment")))
        return result

    def amend(self, header: EntryHeader, amendment: Amendment) -> tuple[Entry, S]:
        result = self.preview(amendment, header.device)
        target_step = self.timeline.steps[self.timeline.index_of(amendment.target)]
        entry = self.log.next_entry(
            header,
            kind="amendment",
            target=amendment.target,
            move=to_json(amendment.move) if amendment.move else target_step.move,
            amended=tuple(
                Amended(op=edit.op, target=edit.target) for edit in (amendment, *amendment.settle)
            ),
            moved=tuple(step.revision for step in self._steps_to_reorder(amendment, header.device)),
            revised=tuple(result.revised),
            changes=result.changes,
            undoable=self.log.revision + 1,
            score=self.log.score_to_store(self.log.state, result.state),
        )
        return entry, result.state

    def _steps_to_reorder(self, amendment: Amendment, device: str) -> list[Step]:
        """With `keep_order`: the device's later moves, which must stay before the new move."""
        if not amendment.keep_order:
            return []
        if amendment.op != "insert":
            raise Malformed("keep_order", "only_with_insert")
        later = self.timeline.steps[self.timeline.index_of(amendment.target) + 1 :]
        return [step for step in later if step.device == device and step.revision > self.imported]

    def _index_settlements(self, amendment: Amendment) -> dict[int, int]:
        """The index in `settle` for each revision. Any replayed move may be settled."""
        first = self.timeline.replay_start(self.timeline.index_of(amendment.target))
        settled: dict[int, int] = {}
        _require_move(amendment.op, amendment.move, "move")
        for i, settlement in enumerate(amendment.settle):
            _require_move(settlement.op, settlement.move, f"settle.{i}.move")
            index = self.timeline.index_of(settlement.target, f"settle.{i}.target")
            is_amended = settlement.target == amendment.target and amendment.op != "insert"
            if index < first or is_amended or settlement.target in settled:
                raise Malformed(f"settle.{i}.target", "not_a_later_move")
            settled[settlement.target] = i
        return settled

    def _rewind(self, index: int) -> tuple[S, list[Step]]:
        """The last state before this index that needs no replay, and the steps after it."""
        start, steps = self.timeline.replay_start(index), self.timeline.steps
        return apply_changes(self.opening, _all_changes(steps[:start])), steps[start:]

    def _apply_new_move(
        self, result: AmendmentResult[S], amendment: Amendment, step: Step, device: str
    ) -> None:
        if amendment.move is None:
            return
        is_same = amendment.op == "replace" and to_json(amendment.move) == step.move
        if is_same and self.log.game.is_redundant(result.state, amendment.move):
            # An existing move may have become redundant. Judged as a new move, it would fail.
            self._replay(result, step)
            return
        with within("move"):
            verdict = self.log.game.judge(result.state, amendment.move)
        anyway = set(amendment.anyway)
        if amendment.op == "replace":
            anyway |= {breach.code for breach in step.breaches}
            result.moved |= self.log.game.pieces_moved(step.changes, verdict.changes)
        else:
            step = replace(step, revision=self.log.revision + 1, device=device)
        if verdict.ruling(anyway) != "legal":
            raise MoveRefused(verdict, anyway)
        result.revised.append(self._revised_step(step, result.state, verdict))
        result.state = verdict.state

    def _replay(
        self, result: AmendmentResult[S], step: Step, replacement: Move | None = None
    ) -> None:
        game, state = self.log.game, result.state
        verdict = game.judge(state, replacement) if replacement else self._judge_again(result, step)
        accepted = {breach.code for breach in step.breaches}
        has_new_breach = any(breach.code not in accepted for breach in verdict.breaches)
        is_parsed = isinstance(verdict.move, Move)
        if has_new_breach and is_parsed and game.is_redundant(state, verdict.move):
            verdict, has_new_breach = Verdict.without_changes(verdict.move, state), False
        if not verdict.recordable:
            raise AmendmentBlocked(verdict, step.revision)

        revised = self._revised_step(step, state, verdict)
        adjustment_differs = isinstance(verdict.move, Adjust) and revised.changes != step.changes
        if adjustment_differs or not _is_derivable(revised, step, state):
            result.revised.append(revised)
        if has_new_breach:
            result.marked.append(revised)
        if adjustment_differs:
            result.adjustments.append(revised)
        result.moved |= game.pieces_moved(step.changes, verdict.changes)
        result.state = verdict.state

    def _judge_again(self, result: AmendmentResult[S], step: Step) -> Verdict[S]:
        """A move that this release cannot parse is reported with its recorded JSON."""
        game, move, state = self.log.game, cast(Move, step.move), result.state
        try:
            move = game.with_moved_pieces(game.read_move(step.move), result.moved)
            if move.type in game.final_moves:
                old_state = self._states_at_final_moves[step.revision]
                move = game.without_outdated_figures(move, old_state, state)
            return game.judge(state, move, step.forced)
        except Malformed:
            return Verdict.without_changes(move, state, impossible(CoreRule.NO_LONGER_FITS))

    def _revised_step(self, step: Step, before: S, verdict: Verdict[S]) -> Step:
        score = self.log.score_to_store(before, verdict.state)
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


def _is_derivable(revised: Step, stored: Step, before: State) -> bool:
    """Whether rebasing the stored step gives the new one, which then need not be stored.

    An early amendment shifts the numbers in almost every later move, but changes little else.
    """
    # Compare as JSON, because tuples in facts become lists when stored.
    new, old = replace(revised, entry=stored.entry, changes=()), replace(stored, changes=())
    if to_json(new) != to_json(old):
        return False
    try:
        return revised.changes == rebase_changes(before, stored.changes)[0]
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


def _all_changes(steps: Sequence[Step]) -> Iterator[Change]:
    return (change for step in steps for change in step.changes)


def _require_move(op: str, move: Move | None, field: str) -> None:
    if (move is None) != (op == "remove"):
        raise Malformed(field, "required" if move is None else "not_with_remove")
