"""Claiming a medal, and climbing its ladder."""

from trackers.core.state import Reason, read
from trackers.core.values import BOX, ask_value, is_given, printed_value
from trackers.core.verdict import Breach, Phrase, breach
from trackers.insecta.engine import grants, researchers
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.engine.printed import BONUSES, ask_grant, drawn_tile, printed_grant
from trackers.insecta.model.box import MOST_PRINTED, Grant, Ladder
from trackers.insecta.model.moves import ClaimMedal
from trackers.insecta.model.rules import Rule
from trackers.insecta.model.vocabulary import MOST_RISE, MOST_STEPS, Slot

FULL_COLLECTION = 24
NO_SUCH_STEP = "none"


def claim_medal(play: InsectaPlay, move: ClaimMedal) -> None:
    play.spend("medal")
    ladder = _ladder_beside(play, move.medal)
    was = play.me.medals.get(move.medal, 0)
    numbers = _numbers_known(play, ladder)
    step = _step_achieved(play, move.medal, ladder, numbers, was)
    if step > was:
        play.set_own(f"medals.{move.medal}", step, Reason("declared_medal"))
    if not was:
        researchers.uncover_power(play)
    if move.other_bonus:
        due = [ask_grant(play, "bonus", Phrase("other_bonus"), BONUSES)]
    else:
        due = [_bonus(play, ladder, at, numbers[at - 1]) for at in range(was + 1, step + 1)]
    grants.pay(play, Reason("bonus"), *due)


def _ladder_beside(play: InsectaPlay, medal: Slot) -> str:
    question = Phrase("ladder", {"medal": medal})
    return drawn_tile(play, f"ladders.{medal}", question, f"ladder_{medal}", Ladder())


def _numbers_known(play: InsectaPlay, ladder: str) -> list[int]:
    """From the foot, as far as the box or the move has them. Nothing is asked for."""
    if is_given(play, size := f"{ladder}.size"):
        printed_value(play, size, Phrase("steps"), range(1, MOST_STEPS + 1))
    numbers: list[int] = []
    while _goes_higher(play, ladder, numbers):
        key = f"{ladder}.numbers.{len(numbers) + 1}"
        if read(play.state, key) is None and not is_given(play, key):
            break
        _read_next_step(play, ladder, numbers)
    return numbers


def _goes_higher(play: InsectaPlay, ladder: str, numbers: list[int]) -> bool:
    size: int | None = read(play.state, f"{ladder}.size")
    return len(numbers) < (size or MOST_STEPS)


def _read_next_step(play: InsectaPlay, ladder: str, numbers: list[int]) -> None:
    """A ladder's height is never asked: it shows when somebody outgrows it."""
    key = f"{ladder}.numbers.{len(numbers) + 1}"
    number = read(play.state, key)
    if number is None or is_given(play, key):
        least = min(numbers[-1] + 1, MOST_PRINTED) if numbers else 1
        offered = range(least, min(least + MOST_RISE, MOST_PRINTED + 1))
        answers: list[int | str] = [*offered, NO_SUCH_STEP] if numbers else [*offered]
        number = ask_value(play, key, Phrase("step_number", {"step": len(numbers) + 1}), answers)
    if number == NO_SUCH_STEP:
        play.set(f"{ladder}.size", len(numbers), BOX)
    else:
        play.set(key, number, BOX)
        numbers.append(number)


def _step_achieved(
    play: InsectaPlay, medal: Slot, ladder: str, numbers: list[int], was: int
) -> int:
    """Adds to `numbers` those of the steps up to the achievement."""

    def is_open(achieved: int) -> bool:
        return (not numbers or numbers[-1] < achieved) and _goes_higher(play, ladder, numbers)

    def step_for(achieved: int) -> int:
        # A claim recorded below the ladder can only have put the marker on its foot.
        return max((at for at, n in enumerate(numbers, 1) if n <= achieved), default=1)

    def objections(achieved: int) -> list[Breach]:
        if is_open(achieved):
            return []
        if achieved < min(numbers):
            return [breach(Rule.BELOW_LADDER, number=min(numbers))]
        if step_for(achieved) <= was:
            return [breach(Rule.NOT_HIGHER, number=numbers[min(was, len(numbers)) - 1])]
        return []

    possible = range(max([FULL_COLLECTION, *numbers]) + 1)
    question = Phrase("achieved", {"medal": medal})
    achieved = ask_value(play, "achieved", question, possible, objections)
    while is_open(achieved):
        _read_next_step(play, ladder, numbers)
    if not play.guessing:
        play.report(*objections(achieved))
    play.show("step_reached", achieved=achieved, number=numbers[step_for(achieved) - 1])
    return step_for(achieved)


def _bonus(play: InsectaPlay, ladder: str, step: int, number: int) -> Grant:
    question = Phrase("bonus", {"number": number})
    bonus = printed_grant(play, f"{ladder}.bonuses.{step}", question, BONUSES)
    play.show("step_paid", number=number)
    return bonus
