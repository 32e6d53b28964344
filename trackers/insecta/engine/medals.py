"""Claiming a medal, and climbing its ladder."""

from trackers.core.state import Reason
from trackers.core.values import ask_value, printed_value
from trackers.core.verdict import Breach, Phrase, breach
from trackers.insecta.engine import grants, researchers
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.engine.printed import BONUSES, ask_grant, drawn_tile, printed_grant
from trackers.insecta.model.box import MOST_PRINTED, Grant, Ladder
from trackers.insecta.model.moves import ClaimMedal
from trackers.insecta.model.rules import Rule
from trackers.insecta.model.vocabulary import MOST_STEPS, Slot

# How many numbers are offered for a step, counting on from the step below.
NUMBERS_OFFERED = 12
FULL_COLLECTION = 24


def claim_medal(play: InsectaPlay, move: ClaimMedal) -> None:
    play.spend("medal")
    ladder = _ladder_beside(play, move.medal)
    numbers = _numbers_on(play, ladder)
    was = play.me.medals.get(move.medal, 0)
    step = _step_achieved(play, move.medal, numbers, was)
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


def _numbers_on(play: InsectaPlay, ladder: str) -> list[int]:
    size = printed_value(play, f"{ladder}.size", Phrase("steps"), range(1, MOST_STEPS + 1))
    numbers: list[int] = []
    for step in range(1, size + 1):
        least = min(numbers[-1] + 1, MOST_PRINTED) if numbers else 1
        offered = range(least, min(least + NUMBERS_OFFERED, MOST_PRINTED + 1))
        question = Phrase("step_number", {"step": step, "size": size})
        numbers.append(printed_value(play, f"{ladder}.numbers.{step}", question, offered))
    return numbers


def _step_achieved(play: InsectaPlay, medal: Slot, numbers: list[int], was: int) -> int:
    def step_for(achieved: int) -> int:
        # A claim recorded below the ladder can only have put the marker on its foot.
        return max((at for at, n in enumerate(numbers, 1) if n <= achieved), default=1)

    def objections(achieved: int) -> list[Breach]:
        if achieved < min(numbers):
            return [breach(Rule.BELOW_LADDER, number=min(numbers))]
        if step_for(achieved) <= was:
            return [breach(Rule.NOT_HIGHER, number=numbers[min(was, len(numbers)) - 1])]
        return []

    possible = range(max(FULL_COLLECTION, *numbers) + 1)
    question = Phrase("achieved", {"medal": medal})
    achieved = ask_value(play, "achieved", question, possible, objections)
    play.show("step_reached", achieved=achieved, number=numbers[step_for(achieved) - 1])
    return step_for(achieved)


def _bonus(play: InsectaPlay, ladder: str, step: int, number: int) -> Grant:
    question = Phrase("bonus", {"number": number})
    bonus = printed_grant(play, f"{ladder}.bonuses.{step}", question, BONUSES)
    play.show("step_paid", number=number)
    return bonus
