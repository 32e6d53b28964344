"""Claiming a medal, and climbing its ladder."""

from functools import partial

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.values import ask_value
from trackers.insecta.engine import researchers, rewards
from trackers.insecta.engine.box_questions import BONUSES, ask_grant, drawn_tile_key, printed_grant
from trackers.insecta.engine.medal_ladders import KnownSteps, known_steps, read_next_step
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import MAX_PRINTED, Grant, Ladder
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import ClaimMedal
from trackers.insecta.model.vocabulary import Slot

MAX_TILES = 24


def claim_medal(play: InsectaPlay, move: ClaimMedal) -> None:
    play.spend_action("medal")
    ladder = _ladder_key(play, move.medal)
    old_step = play.me.medals.get(move.medal, 0)
    step, numbers = _find_step(play, move.medal, ladder, old_step)
    if step > old_step:
        play.set_own(f"medals.{move.medal}", step, Reason("declared_medal"))
    if not old_step:
        researchers.uncover_power(play)
    if move.other_bonus:
        bonuses = [ask_grant(play, "bonus", Phrase("other_bonus"), BONUSES)]
    else:
        climbed = range(old_step + 1, step + 1)
        bonuses = [_step_bonus(play, ladder, each, numbers[each - 1]) for each in climbed]
    rewards.pay(play, Reason("bonus"), *bonuses)


def _ladder_key(play: InsectaPlay, medal: Slot) -> str:
    question = Phrase("ladder", {"medal": medal})
    return drawn_tile_key(play, f"ladders.{medal}", question, f"ladder_{medal}", Ladder())


def _find_step(
    play: InsectaPlay, medal: Slot, ladder: str, old_step: int
) -> tuple[int, tuple[int, ...]]:
    """Returns the step reached, and the ladder's numbers at least up to that step."""
    steps = known_steps(play, ladder)
    while len(steps.numbers) < old_step and steps.may_have_more:
        steps = read_next_step(play, steps, partial(_claim_breaches, old_step, MAX_PRINTED))
    # Ignore the ladder's size: a later answer may set it, and this answer must stay valid.
    maximum = max([MAX_TILES, *steps.numbers, steps.highest + 1])
    question = Phrase("achieved", {"medal": medal})
    check = partial(_claim_breaches, old_step, steps=steps)
    achieved = ask_value(play, "achieved", question, range(maximum + 1), check)
    while steps.may_have_more and (steps.highest < achieved or not steps.numbers):
        steps = read_next_step(play, steps, partial(_claim_breaches, old_step, achieved))
    # A claim below the lowest number, if recorded anyway, puts the marker on step 1.
    step = max((i for i, number in enumerate(steps.numbers, 1) if number <= achieved), default=1)
    play.show("step_reached", achieved=achieved, number=steps.numbers[step - 1])
    return step, steps.numbers


def _claim_breaches(old_step: int, achieved: int, steps: KnownSteps) -> list[Breach]:
    """Reports no breach while an unknown higher step could still make the claim legal."""
    numbers = steps.numbers
    if achieved < (lowest := min(numbers, default=1)):
        return [breach(Rule.BELOW_LADDER, number=lowest)]
    may_rise = steps.highest < achieved and old_step < steps.size and steps.may_have_more
    if may_rise or any(number <= achieved for number in numbers[old_step:]):
        return []
    return [breach(Rule.NOT_HIGHER, number=numbers[:old_step][-1])]


def _step_bonus(play: InsectaPlay, ladder: str, step: int, number: int) -> Grant:
    question = Phrase("bonus", {"number": number})
    bonus = printed_grant(play, f"{ladder}.bonuses.{step}", question, BONUSES)
    play.show("step_paid", number=number)
    return bonus
