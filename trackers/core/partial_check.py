"""Judging a move in a position that leaves things out.

No rule says what it rests on. That is found by experiment: a breach rests on a left-out value if
the rules say something else once another value is supposed there.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from trackers.core.game import Game, Options
from trackers.core.model.moves import Move
from trackers.core.model.shapes import Json, Malformed
from trackers.core.model.state import State, apply_changes, value_at
from trackers.core.model.verdict import Breach, CoreRule, Verdict
from trackers.core.rules.omitted_values import (
    NEVER_SUPPOSED,
    Given,
    Supposition,
    alternatives,
    neighbours,
)
from trackers.core.rules.play import OVERRULED

# A trial costs about as much as its state and move are long. This is thrice what the emptiest
# position at the largest table takes.
MOST_CHARACTERS_TRIED = 12_000_000
# These are worked out from much else, so that supposing them alone may not hold.
FOR_WANT_OF = {CoreRule.OUT_OF_TURN.value: "active_player", CoreRule.WRONG_PHASE.value: "phase"}


@dataclass(frozen=True)
class Partial:
    """`verdict` is for the position with the `supposed` values, less the `unchecked` breaches."""

    verdict: Verdict[Any]
    unchecked: tuple[Breach, ...]
    supposed: Supposition


def judge_partial(
    game: Game[Any], names: Sequence[str], options: Options, position: Json, move: Move
) -> Partial:
    """The position and the move must be ones that `start` and `judge` take."""
    inquiry = _Inquiry(game, names, options, position, move)
    lifted: list[Breach] = []
    while passed := inquiry.get_past_a_breach():
        lifted += passed
    verdict = inquiry.now.verdict
    standing = [each for each in verdict.breaches if not inquiry.is_unchecked(each)]
    lifted += (each for each in verdict.breaches if each not in standing)
    # A breach may come back with other figures as more is supposed. The first is the one to tell.
    unchecked: dict[object, Breach] = {}
    for breach in lifted:
        unchecked.setdefault(_subject(breach), breach)
    return Partial(_with_only(standing, verdict), tuple(unchecked.values()), inquiry.now.supposed)


@dataclass(frozen=True)
class _Trial:
    supposed: Supposition
    state: State
    verdict: Verdict[Any]

    @property
    def codes(self) -> set[str]:
        return {each.code for each in self.verdict.breaches}

    @property
    def stopped_by(self) -> str | None:
        return next((each.code for each in self.verdict.breaches if not each.recordable), None)

    def is_rid_of(self, breach: Breach) -> bool:
        """Of it and its like. A breach whose figures have only changed is still there."""
        return _subject(breach) not in map(_subject, self.verdict.breaches)


class _Inquiry:
    """`now` is the position with all that has been supposed so far."""

    def __init__(
        self, game: Game[Any], names: Sequence[str], options: Options, position: Json, move: Move
    ) -> None:
        self._game, self._names, self._options, self._move = game, names, options, move
        state = game.start(names, options, position)
        settled = game.omitted_values.settled(options, game.start(names, options))
        self._given = Given(
            position, state, (*NEVER_SUPPOSED, *game.omitted_values.absent_unless_given, *settled)
        )
        self._most_trials = MOST_CHARACTERS_TRIED // len(repr((state, move)))
        self._tried: dict[str, _Trial | None] = {}
        self.now = _Trial({}, state, game.judge(state, move))
        # Whoever asks about a move means in their own turn, of which the position may tell more.
        self._own_turn = self._left_out({"active_player": move.player}) if move.player else {}
        implied = self._left_out(game.omitted_values.implied(position))
        for phase in {}, self._left_out({"phase": value_at(state, "phase")}):
            trial = self._judged(phase | implied | self._own_turn)
            if trial and self._given.kept_in(trial.state) > self._given.kept_in(self.now.state):
                self.now = trial
        self._steps = [self.now.supposed]

    def get_past_a_breach(self) -> list[Breach]:
        """Suppose what one lacks, which brings out any that it hid. Returns those now gone."""
        breaches = self.now.verdict.breaches
        for breach in breaches:
            trial = self._lifting(breach) if breach.fix or _hides_others(breach) else None
            if trial and trial.supposed not in self._steps and _mends(breach, trial):
                self._steps.append(trial.supposed)
                self.now = trial
                return [each for each in breaches if each is breach or trial.is_rid_of(each)]
        return []

    def is_unchecked(self, breach: Breach) -> bool:
        if breach.code == CoreRule.CHOICE_NOT_ASKED:
            # Any value at all may be what would ask for it.
            return any(map(self._left_out, alternatives(self.now.state, self._move)))
        wanted = {**FOR_WANT_OF, **self._game.omitted_values.for_want_of}.get(breach.code)
        if wanted and self._given.leaves_out(wanted.format(player=self._move.player)):
            return True
        return self._lifting(breach) is not None

    def _lifting(self, breach: Breach) -> _Trial | None:
        """A trial without this breach, or failing that one in which its figures differ."""
        best: tuple[int, _Trial] | None = None
        for supposition in self._suppositions(breach):
            trial = self._trial(supposition)
            if not trial or breach in trial.verdict.breaches or self._evades(breach, trial):
                continue
            mends = _mends(breach, trial)
            if mends or breach.code == CoreRule.WRONG_PHASE or _is_a_sample(supposition):
                # The rules go on from such a trial, so it should bring no trouble of its own.
                trouble = self._trouble_in(trial) if mends else len(self._game.rules)
                if not trouble or not _hides_others(breach) or _is_fixed(breach, trial):
                    return trial
                best = best if best and best[0] <= trouble else (trouble, trial)
        return best[1] if best else None

    def _trouble_in(self, trial: _Trial) -> int:
        new = (each for each in trial.verdict.breaches if each.code not in self.now.codes)
        hard = sum(not (each.fix and self._given.leaves_out(each.fix.key)) for each in new)
        return hard + (trial.stopped_by is not None)

    def _suppositions(self, breach: Breach) -> Iterator[Supposition]:
        """Where a rule names the value behind a breach, few others are tried."""
        state, move, fix = self.now.state, self._move, breach.fix
        if fix and self._given.leaves_out(fix.key):
            yield {fix.key: fix.value}
            yield from alternatives(state, move, fix.key)
        elif fix and not self._given.has_lost(fix.key, state):
            yield from neighbours(state, fix.key)
            for key in self.now.supposed:
                yield from alternatives(state, move, key)
        else:
            if breach.code == CoreRule.WRONG_PHASE:
                yield from alternatives(state, move, "phase")
            yield from self._game.omitted_values.pieces(state, move, breach)
            yield from alternatives(state, move)

    def _evades(self, breach: Breach, trial: _Trial) -> bool:
        """Whether a breach is gone only because the rules went another way, or stopped short."""
        is_its_fix = breach.fix and breach.fix.key in trial.supposed
        if is_its_fix or breach.code == CoreRule.WRONG_PHASE:
            return False
        if not breach.recordable:
            return trial.stopped_by == CoreRule.WRONG_PHASE
        new = trial.codes - self.now.codes or trial.stopped_by not in (None, self.now.stopped_by)
        # After a question, the move's own choices are no longer looked at.
        is_held_up = self._move.choices and trial.verdict.question and not self.now.verdict.question
        return bool(new or is_held_up)

    def _left_out(self, supposition: Supposition) -> Supposition:
        return {key: value for key, value in supposition.items() if self._given.leaves_out(key)}

    def _trial(self, supposition: Supposition) -> _Trial | None:
        supposed = self.now.supposed | self._left_out(supposition)
        if supposed == self.now.supposed:
            return None
        return self._judged(supposed | self._own_turn) or self._judged(supposed)

    def _judged(self, supposed: Supposition) -> _Trial | None:
        """None if that cannot be, or does not square with what was given."""
        if (name := repr(supposed)) not in self._tried:
            if len(self._tried) >= self._most_trials:
                raise Malformed("partial", "too_much_to_try")
            self._tried[name] = None
            with suppress(Malformed):
                state = self._game.start(self._names, self._options, self._given.with_(supposed))
                if self._given.kept_in(state) >= self._given.kept_in(self.now.state):
                    self._tried[name] = _Trial(supposed, state, self._game.judge(state, self._move))
        return self._tried[name]


def _subject(breach: Breach) -> object:
    return breach.code, breach.fix and breach.fix.key


def _hides_others(breach: Breach) -> bool:
    return not breach.recordable or breach.code == CoreRule.WRONG_PHASE


def _mends(breach: Breach, trial: _Trial) -> bool:
    return trial.is_rid_of(breach) or _is_fixed(breach, trial)


def _is_fixed(breach: Breach, trial: _Trial) -> bool:
    return bool(breach.fix and (breach.fix.key, breach.fix.value) in trial.supposed.items())


def _is_a_sample(supposition: Supposition) -> bool:
    """Numbers and pieces cannot all be tried, so it is enough that they have some bearing."""
    return not all(isinstance(value, str | bool) for value in supposition.values())


def _with_only(breaches: Sequence[Breach], verdict: Verdict[Any]) -> Verdict[Any]:
    marks = [each for each in verdict.changes if each.why == OVERRULED and not breaches]
    return replace(
        verdict,
        breaches=tuple(breaches),
        changes=tuple(each for each in verdict.changes if each not in marks),
        state=apply_changes(verdict.state, (each.reversed() for each in marks)),
    )
