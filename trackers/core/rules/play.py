"""A move in progress. Rules use it to change the state, report breaches and ask questions."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from typing import Generic, NoReturn, cast

from trackers.core.model.moves import Choice, Move
from trackers.core.model.shapes import to_json
from trackers.core.model.state import Change, Reason, S, range_of, value_at, with_value
from trackers.core.model.verdict import (
    Answer,
    Breach,
    CoreRule,
    Phrase,
    Question,
    Target,
    Verdict,
    impossible,
)
from trackers.core.rules.ask import Ask, C

OVERRULED = Reason("overruled")


class _Unrecordable(Exception):
    """Stops the rules at a breach that cannot be recorded."""


class Play(Generic[S]):
    """Rules continue after a breach or a question, so that one reply can list every breach.

    After the first question, `guessing` is true and legal answers are assumed. Changes made while
    guessing are discarded.
    """

    def __init__(self, state: S, move: Move) -> None:
        self.state = state
        self.move = move
        self.changes: list[Change] = []
        self.breaches: list[Breach] = []
        self.workings: list[Phrase] = []
        self.cautions: list[Phrase] = []
        self.guessing = False
        self._state_before = state
        self._unused_choices = dict(enumerate(move.choices))
        self._once_forced: Collection[int] = ()
        self._lists_answers = True
        self._used_choices: list[Choice] = []
        self._forced: list[int] = []
        self._question: Question | None = None
        self._at_question = state, 0

    def set(self, key: str, value: object, why: Reason) -> None:
        before = value_at(self.state, key)
        if before != value:
            self.state = with_value(self.state, key, value)
            self.changes.append(Change(key, to_json(before), to_json(value), why))

    def shift(self, key: str, by: int, why: Reason) -> None:
        """Add to a number, clamped to its range. What could not be subtracted is the shortfall."""
        if by:
            limits, before = range_of(self.state, key), value_at(self.state, key)
            after = min(max(before + by, limits.least), limits.most)
            shortfall = min(max(limits.least - before - by, 0), limits.most)
            if after != before or shortfall:
                self.state = with_value(self.state, key, after)
                self.changes.append(Change(key, before, after, why, shortfall))

    def target(self, key: str, *shifts: int) -> Target:
        """A number, and what each of these shifts alone would make it."""
        limits, before = range_of(self.state, key), value_at(self.state, key)
        after = (min(max(before + by, limits.least), limits.most) for by in shifts)
        return Target(before, tuple(after))

    def show(self, code: str, **facts: object) -> None:
        """Record a working, unless it depends on a guessed answer."""
        if not self.guessing:
            self.workings.append(Phrase(code, facts))

    def caution(self, code: str, **facts: object) -> None:
        """Warn of a result of a legal move that the player may not intend."""
        if not self.guessing:
            self.cautions.append(Phrase(code, facts))

    def unwaived(self, breaches: Iterable[Breach]) -> list[Breach]:
        """The breaches that no house rule has waived."""
        if not (waived := self.state.house_rules):
            return list(breaches)
        return [breach for breach in breaches if not (breach.recordable and breach.code in waived)]

    def report(self, *breaches: Breach) -> None:
        for breach in self.unwaived(breaches) if breaches else ():
            if breach not in self.breaches:
                self.breaches.append(breach)
            if not breach.recordable:
                raise _Unrecordable

    def refuse(self, code: str, **facts: object) -> NoReturn:
        self.breaches.append(impossible(code, **facts))
        raise _Unrecordable

    def peek_choice(self, fits: Callable[[Choice], bool]) -> Choice | None:
        """The move's first matching choice that no rule has used yet."""
        index = self._find_unused(fits)
        return None if index is None else self._unused_choices[index]

    def choose(self, ask: Ask[C]) -> C | None:
        """The move's answer, else the automatic one, else a guess. None if no answer is legal."""
        choice = self._take_given(ask)
        if choice is not None and (ask.places_piece or ask.always_asked):
            return self._use(ask, choice, forced=False)
        judged = self._judge_answers(ask)
        legal = [answer for answer, faults in judged if not faults]
        automatic = ask.automatic_answer(legal)
        if choice is not None:
            return self._use(ask, choice, forced=choice == automatic)
        if automatic is not None:
            return self._use(ask, automatic, forced=not ask.places_piece)
        if judged:
            self._record_question(ask, judged)
        if not legal:
            all_faults = (fault for _, faults in judged for fault in faults)
            self.report(*(all_faults if ask.if_none_legal is None else ask.if_none_legal))
        return legal[0] if legal else None

    def pick(
        self,
        prompt: Phrase,
        labels: Mapping[C, Phrase],
        fits: Callable[[Choice], bool],
        faults: Callable[[C], Iterable[Breach]] = lambda _: (),
        *,
        always_asked: bool = False,
    ) -> C:
        """Choose among labelled answers. If none is legal, returns the first."""
        ask = Ask(prompt, labels, fits, faults, label=labels.__getitem__, always_asked=always_asked)
        return self.choose(ask) or next(iter(labels))

    @property
    def choices_made(self) -> int:
        return len(self._used_choices)

    def replace_choice(self, choice: Choice, at: int = -1) -> None:
        """Replace a choice, by default the latest, with a more complete version of it."""
        if not self.guessing:
            self._used_choices[at] = choice

    def verdict(
        self,
        rules: Callable[[], None],
        once_forced: Collection[int] = (),
        *,
        lists_answers: bool = True,
    ) -> Verdict[S]:
        """Run the rules. In a replay, `once_forced` indexes the choices that they had filled in."""
        self._once_forced, self._lists_answers = once_forced, lists_answers
        try:
            rules()
            if not self.guessing:
                self._refuse_leftover_choices()
                self.shift("overruled", bool(self.breaches), OVERRULED)
        except _Unrecordable:
            return Verdict.without_changes(self.move, self._state_before, *self.breaches)
        state, change_count = (
            self._at_question if self._question else (self.state, len(self.changes))
        )
        choices = (*self._used_choices, *self._leftover_choices())
        return Verdict(
            move=self.move if choices == self.move.choices else replace(self.move, choices=choices),
            forced=tuple(self._forced),
            breaches=tuple(self.breaches),
            question=self._question,
            workings=tuple(self.workings),
            changes=tuple(self.changes[:change_count]),
            state=state,
            cautions=tuple(self.cautions),
        )

    def _judge_answers(self, ask: Ask[C]) -> list[tuple[C, list[Breach]]]:
        """Each answer with its faults.

        A board has many spaces. If they will not be listed, two legal ones prove that we must ask.
        """
        may_stop = ask.places_piece and (self.guessing or not self._lists_answers)
        judged, legal_count = [], 0
        for answer in ask.answers:
            faults = self.unwaived(ask.faults(answer))
            judged.append((answer, faults))
            legal_count += not faults
            if may_stop and legal_count == 2:
                break
        return judged

    def _find_unused(self, fits: Callable[[Choice], bool]) -> int | None:
        if self.guessing:
            return None
        return next((index for index, choice in self._unused_choices.items() if fits(choice)), None)

    def _take_given(self, ask: Ask[C]) -> C | None:
        index = self._find_unused(ask.fits)
        if index is None:
            return None
        choice = cast(C, self._unused_choices.pop(index))
        # In a replay, drop a choice that the rules had filled in if it is no longer legal.
        if index in self._once_forced and self.unwaived(ask.faults(choice)):
            return None
        return choice

    def _use(self, ask: Ask[C], choice: C, *, forced: bool) -> C:
        self.report(*ask.faults(choice))
        if not self.guessing:
            if forced:
                self._forced.append(len(self._used_choices))
            self._used_choices.append(choice)
        return choice

    def _record_question(self, ask: Ask[C], judged: list[tuple[C, list[Breach]]]) -> None:
        if self.guessing:
            return
        answers = tuple(
            Answer(
                choice,
                ask.label(choice),
                tuple(fault.code for fault in faults),
                ask.span(choice),
                ask.target(choice),
            )
            for choice, faults in judged
            if self._lists_answers
        )
        self._question = Question(ask.prompt, answers)
        self._at_question = self.state, len(self.changes)
        self.guessing = True

    def _leftover_choices(self) -> list[Choice]:
        return [choice for i, choice in self._unused_choices.items() if i not in self._once_forced]

    def _refuse_leftover_choices(self) -> None:
        for choice in self._leftover_choices():
            self.refuse(CoreRule.CHOICE_NOT_ASKED, choice=choice.kind)
