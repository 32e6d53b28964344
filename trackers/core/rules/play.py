"""One move being worked out. Rules change the state, report and ask only through this."""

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
    Verdict,
    impossible,
)
from trackers.core.rules.ask import Ask, C, Pick

OVERRULED = Reason("overruled")


class _Meaningless(Exception):
    """Nothing can follow a breach that cannot be recorded."""


class Play(Generic[S]):
    """Rules carry on past breaches and questions, so that one reply can list every breach.

    After the first question they carry on by guessing legal answers. What is changed while
    guessing is thrown away.
    """

    def __init__(self, state: S, move: Move) -> None:
        self.state = state
        self.move = move
        self.changes: list[Change] = []
        self.breaches: list[Breach] = []
        self.workings: list[Phrase] = []
        self.cautions: list[Phrase] = []
        self.guessing = False
        self._opening = state
        self._given = dict(enumerate(move.choices))
        self._once_forced: Collection[int] = ()
        self._lists_answers = True
        self._made: list[Choice] = []
        self._forced: list[int] = []
        self._question: Question | None = None
        self._at_question = state, 0

    def set(self, key: str, value: object, why: Reason) -> None:
        before = value_at(self.state, key)
        if before != value:
            self.state = with_value(self.state, key, value)
            self.changes.append(Change(key, to_json(before), to_json(value), why))

    def shift(self, key: str, by: int, why: Reason) -> None:
        """A number stops at the ends of its range. What could not be taken is noted."""
        if by:
            limits, before = range_of(self.state, key), value_at(self.state, key)
            after = min(max(before + by, limits.least), limits.most)
            shortfall = min(max(limits.least - before - by, 0), limits.most)
            if after != before or shortfall:
                self.state = with_value(self.state, key, after)
                self.changes.append(Change(key, before, after, why, shortfall))

    def show(self, code: str, **facts: object) -> None:
        """Note a step of the working, unless it rests on a guessed answer."""
        if not self.guessing:
            self.workings.append(Phrase(code, facts))

    def caution(self, code: str, **facts: object) -> None:
        """Note something that follows from a legal move, and that the player may not mean."""
        if not self.guessing:
            self.cautions.append(Phrase(code, facts))

    def unwaived(self, breaches: Iterable[Breach]) -> list[Breach]:
        """Those that no house rule has waived."""
        if not (waived := self.state.house_rules):
            return list(breaches)
        return [each for each in breaches if not (each.recordable and each.code in waived)]

    def report(self, *breaches: Breach) -> None:
        for breach in self.unwaived(breaches) if breaches else ():
            if breach not in self.breaches:
                self.breaches.append(breach)
            if not breach.recordable:
                raise _Meaningless

    def refuse(self, code: str, **facts: object) -> NoReturn:
        self.breaches.append(impossible(code, **facts))
        raise _Meaningless

    def peek_choice(self, fits: Callable[[Choice], bool]) -> Choice | None:
        """The first such choice in the move that no rule has taken yet."""
        at = self._place_of(fits)
        return None if at is None else self._given[at]

    def choose(self, ask: Ask[C]) -> C | None:
        """The move's answer, else the obvious one, else a guess. None if nothing is legal."""
        choice = self._take(ask)
        if choice is not None and ask.places_piece:
            return self._make(ask, choice, forced=False)
        judged = self._judged(ask)
        legal = [each for each, faults in judged if not faults]
        obvious = ask.automatic_answer(legal) if legal else None
        if choice is not None:
            return self._make(ask, choice, forced=choice == obvious)
        if obvious is not None:
            return self._make(ask, obvious, forced=not ask.places_piece)
        if judged:
            self._ask(ask, judged)
        if not legal:
            self.report(*ask.faults_if_none_legal())
        return legal[0] if legal else None

    def pick(
        self,
        question: Phrase,
        answers: Mapping[C, Phrase],
        is_answer: Callable[[Choice], bool],
        objections: Callable[[C], Iterable[Breach]] = lambda _: (),
    ) -> C:
        """A `Pick` among labelled answers. If none is legal, the rules carry on with the first."""
        ask = Pick(question, answers, is_answer, objections, labels=answers.__getitem__)
        return self.choose(ask) or next(iter(answers))

    @property
    def choices_made(self) -> int:
        return len(self._made)

    def replace_choice(self, choice: Choice, at: int = -1) -> None:
        """Put a fuller form of a choice in its place: by default, of the one just made."""
        if not self.guessing:
            self._made[at] = choice

    def verdict(
        self,
        rules: Callable[[], None],
        once_forced: Collection[int] = (),
        *,
        lists_answers: bool = True,
    ) -> Verdict[S]:
        """In a replay, `once_forced` are the places of the choices that the rules filled in."""
        self._once_forced, self._lists_answers = once_forced, lists_answers
        try:
            rules()
            if not self.guessing:
                self._refuse_unasked()
                self.shift("overruled", bool(self.breaches), OVERRULED)
        except _Meaningless:
            breaches = tuple(self.breaches)
            return Verdict(self.move, (), breaches, None, (), (), self._opening)
        state, count = self._at_question if self._question else (self.state, len(self.changes))
        choices = (*self._made, *self._unused())
        return Verdict(
            move=self.move if choices == self.move.choices else replace(self.move, choices=choices),
            forced=tuple(self._forced),
            breaches=tuple(self.breaches),
            question=self._question,
            workings=tuple(self.workings),
            changes=tuple(self.changes[:count]),
            state=state,
            cautions=tuple(self.cautions),
        )

    def _judged(self, ask: Ask[C]) -> list[tuple[C, list[Breach]]]:
        """A board has many places. Unless they are listed, two legal ones show that it must ask."""
        may_stop = ask.places_piece and (self.guessing or not self._lists_answers)
        judged, legal = [], 0
        for each in ask.candidates():
            faults = self.unwaived(ask.faults(each))
            judged.append((each, faults))
            legal += not faults
            if may_stop and legal == 2:
                break
        return judged

    def _place_of(self, fits: Callable[[Choice], bool]) -> int | None:
        if self.guessing:
            return None
        return next((at for at, choice in self._given.items() if fits(choice)), None)

    def _take(self, ask: Ask[C]) -> C | None:
        at = self._place_of(ask.fits)
        if at is None:
            return None
        choice = cast(C, self._given.pop(at))
        # In a replay, what the rules once filled in stands only while they still allow it.
        if at in self._once_forced and self.unwaived(ask.faults(choice)):
            return None
        return choice

    def _make(self, ask: Ask[C], choice: C, *, forced: bool) -> C:
        self.report(*ask.faults(choice))
        if not self.guessing:
            if forced:
                self._forced.append(len(self._made))
            self._made.append(choice)
        return choice

    def _ask(self, ask: Ask[C], judged: list[tuple[C, list[Breach]]]) -> None:
        if self.guessing:
            return
        answers = tuple(
            Answer(choice, ask.label(choice), tuple(f.code for f in faults), ask.span(choice))
            for choice, faults in judged
            if self._lists_answers
        )
        self._question = Question(ask.prompt(), answers)
        self._at_question = self.state, len(self.changes)
        self.guessing = True

    def _unused(self) -> list[Choice]:
        return [choice for at, choice in self._given.items() if at not in self._once_forced]

    def _refuse_unasked(self) -> None:
        for choice in self._unused():
            self.refuse(CoreRule.CHOICE_NOT_ASKED, choice=choice.kind)
