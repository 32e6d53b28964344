"""Claiming a medal, and climbing its ladder."""

from functools import partial

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.values import ask_value
from trackers.insecta.engine import medal_ladders, researchers, rewards
from trackers.insecta.engine.box_questions import BONUSES, ask_grant, drawn_tile, printed_grant
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import MOST_PRINTED, Grant, Ladder
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import ClaimMedal
from trackers.insecta.model.vocabulary import Slot

FULL_COLLECTION = 24


def claim_medal(play: InsectaPlay, move: ClaimMedal) -> None:
    play.spend("medal")
    ladder = _ladder_beside(play, move.medal)
    was = play.me.medals.get(move.medal, 0)
    step, numbers = _climb(play, move.medal, ladder, was)
    if step > was:
        play.set_own(f"medals.{move.medal}", step, Reason("declared_medal"))
    if not was:
        researchers.uncover_power(play)
    if move.other_bonus:
        due = [ask_grant(play, "bonus", Phrase("other_bonus"), BONUSES)]
    else:
        due = [_bonus(play, ladder, at, numbers[at - 1]) for at in range(was + 1, step + 1)]
    rewards.pay(play, Reason("bonus"), *due)


def _ladder_beside(play: InsectaPlay, medal: Slot) -> str:
    question = Phrase("ladder", {"medal": medal})
    return drawn_tile(play, f"ladders.{medal}", question, f"ladder_{medal}", Ladder())


def _climb(play: InsectaPlay, medal: Slot, ladder: str, was: int) -> tuple[int, tuple[int, ...]]:
    """The step achieved, and the ladder's numbers at least that far."""
    reading = medal_ladders.known_steps(play, ladder)
    while len(reading.numbers) < was and reading.goes_higher:
        reading = medal_ladders.next_step(play, reading, partial(_objections, was, MOST_PRINTED))
    # A later answer may show that the ladder ends, which must not take this one's range away.
    most = max([FULL_COLLECTION, *reading.numbers, reading.highest + 1])
    question = Phrase("achieved", {"medal": medal})
    achieved = ask_value(
        play, "achieved", question, range(most + 1), lambda it: _objections(was, it, reading)
    )
    while reading.goes_higher and (reading.highest < achieved or not reading.numbers):
        reading = medal_ladders.next_step(play, reading, partial(_objections, was, achieved))
    # A claim recorded below the ladder can only have put the marker on its foot.
    step = max((at for at, n in enumerate(reading.numbers, 1) if n <= achieved), default=1)
    play.show("step_reached", achieved=achieved, number=reading.numbers[step - 1])
    return step, reading.numbers


def _objections(was: int, achieved: int, reading: medal_ladders.Reading) -> list[Breach]:
    """Nothing is held against a claim that the steps still unread could make good."""
    numbers = reading.numbers
    if achieved < (lowest := min(numbers, default=1)):
        return [breach(Rule.BELOW_LADDER, number=lowest)]
    may_rise = reading.highest < achieved and was < reading.size and reading.goes_higher
    if may_rise or any(number <= achieved for number in numbers[was:]):
        return []
    return [breach(Rule.NOT_HIGHER, number=numbers[:was][-1])]


def _bonus(play: InsectaPlay, ladder: str, step: int, number: int) -> Grant:
    question = Phrase("bonus", {"number": number})
    bonus = printed_grant(play, f"{ladder}.bonuses.{step}", question, BONUSES)
    play.show("step_paid", number=number)
    return bonus
