"""Asking for the numbers on a medal's ladder, from the bottom and only as far as needed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from trackers.core.model.state import value_at
from trackers.core.model.verdict import Breach, Phrase
from trackers.core.rules.values import BOX, ask_value, is_given, printed_value
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import MAX_PRINTED
from trackers.insecta.model.vocabulary import MAX_STEP_GAP, MAX_STEPS

NO_SUCH_STEP = "none"


@dataclass(frozen=True)
class KnownSteps:
    """The `numbers` known so far of the ladder at `key`, which has at most `size` steps."""

    key: str
    size: int
    numbers: tuple[int, ...] = ()

    @property
    def may_have_more(self) -> bool:
        return len(self.numbers) < self.size

    @property
    def highest(self) -> int:
        return self.numbers[-1] if self.numbers else 0

    @property
    def next_key(self) -> str:
        return f"{self.key}.numbers.{len(self.numbers) + 1}"

    def with_next(self, number: int | str) -> "KnownSteps":
        if isinstance(number, str):
            return replace(self, size=len(self.numbers))
        return replace(self, numbers=(*self.numbers, number))


def known_steps(play: InsectaPlay, ladder: str) -> KnownSteps:
    """The steps that the box or the move gives. Asks nothing."""
    # The size is never asked for, but moves stored in format 1 give it.
    if is_given(play, size_key := f"{ladder}.size"):
        printed_value(play, size_key, Phrase("steps"), range(1, MAX_STEPS + 1))
    steps = KnownSteps(ladder, value_at(play.state, size_key) or MAX_STEPS)
    while steps.may_have_more and (
        value_at(play.state, steps.next_key) is not None or is_given(play, steps.next_key)
    ):
        steps = read_next_step(play, steps)
    return steps


def read_next_step(
    play: InsectaPlay,
    steps: KnownSteps,
    check: Callable[[KnownSteps], Iterable[Breach]] = lambda _: (),
) -> KnownSteps:
    """Adds the next step's number. The answer NO_SUCH_STEP reveals the ladder's size."""
    key, step = steps.next_key, len(steps.numbers) + 1
    number: int | str | None = value_at(play.state, key)
    if number is None or is_given(play, key):
        lowest = min(steps.highest + 1, MAX_PRINTED)
        offered = range(lowest, min(lowest + MAX_STEP_GAP, MAX_PRINTED + 1))
        answers: list[int | str] = [*offered, NO_SUCH_STEP] if step > 1 else [*offered]
        question = Phrase("step_number", {"step": step})
        number = ask_value(
            play, key, question, answers, lambda answer: check(steps.with_next(answer))
        )
    if number == NO_SUCH_STEP:
        play.set(f"{steps.key}.size", step - 1, BOX)
    else:
        play.set(key, number, BOX)
    return steps.with_next(number)
