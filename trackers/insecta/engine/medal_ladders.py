"""Reading a ladder's numbers from its foot, no higher than a claim needs."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from trackers.core.model.state import value_at
from trackers.core.model.verdict import Breach, Phrase
from trackers.core.rules.values import BOX, ask_value, is_given, printed_value
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import MOST_PRINTED
from trackers.insecta.model.vocabulary import MOST_RISE, MOST_STEPS

NO_SUCH_STEP = "none"


@dataclass(frozen=True)
class Reading:
    """The `numbers` read so far off the ladder under `key`, which has at most `size` steps."""

    key: str
    size: int
    numbers: tuple[int, ...] = ()

    @property
    def goes_higher(self) -> bool:
        return len(self.numbers) < self.size

    @property
    def highest(self) -> int:
        return self.numbers[-1] if self.numbers else 0

    @property
    def next_key(self) -> str:
        return f"{self.key}.numbers.{len(self.numbers) + 1}"

    def then(self, number: int | str) -> "Reading":
        if isinstance(number, str):
            return replace(self, size=len(self.numbers))
        return replace(self, numbers=(*self.numbers, number))


def known_steps(play: InsectaPlay, ladder: str) -> Reading:
    """As far as the box or the move has them. Nothing is asked for."""
    if is_given(play, size := f"{ladder}.size"):
        printed_value(play, size, Phrase("steps"), range(1, MOST_STEPS + 1))
    reading = Reading(ladder, value_at(play.state, size) or MOST_STEPS)
    while reading.goes_higher and (
        value_at(play.state, reading.next_key) is not None or is_given(play, reading.next_key)
    ):
        reading = next_step(play, reading)
    return reading


def next_step(
    play: InsectaPlay,
    reading: Reading,
    objections: Callable[[Reading], Iterable[Breach]] = lambda _: (),
) -> Reading:
    """A ladder's height is never asked: it shows when somebody outgrows it."""
    key, step = reading.next_key, len(reading.numbers) + 1
    number: int | str | None = value_at(play.state, key)
    if number is None or is_given(play, key):
        least = min(reading.highest + 1, MOST_PRINTED)
        offered = range(least, min(least + MOST_RISE, MOST_PRINTED + 1))
        answers: list[int | str] = [*offered, NO_SUCH_STEP] if step > 1 else [*offered]
        question = Phrase("step_number", {"step": step})
        number = ask_value(play, key, question, answers, lambda it: objections(reading.then(it)))
    if number == NO_SUCH_STEP:
        play.set(f"{reading.key}.size", step - 1, BOX)
    else:
        play.set(key, number, BOX)
    return reading.then(number)
