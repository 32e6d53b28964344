"""Costs that are paid after a move's tiles, so that the tiles' bonuses can cover them.

While such a cost is not yet payable, only the places that would cover it are offered.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cache

from trackers.core.model.verdict import Breach
from trackers.core.rules.ask import Ask, C
from trackers.mars.engine.play import LateCost, MarsPlay, Stage


def pay_late(play: MarsPlay, cost: LateCost, pay: Callable[[], None]) -> None:
    if not (shortfalls := list(cost(play))):
        play.defer(Stage.AFTER_TILES, pay)
        return
    play.early_shortfalls += shortfalls
    play.late_costs.append(cost)
    play.defer(Stage.AFTER_TILES, lambda: play.late_costs.remove(cost))
    play.defer(Stage.AFTER_TILES, pay)


def choose_place(
    play: MarsPlay,
    ask: Ask[C],
    apply_effects: Callable[[MarsPlay, C], None],
    group: Callable[[C], Hashable] = lambda choice: choice,
) -> C | None:
    """Choices in one `group` earn the same towards a cost, so only one of them is simulated."""
    # Accept a place that the move already gives. A shortfall is reported when the cost is paid.
    if not _unpaid(play) or play.peek_choice(ask.fits):
        return play.choose(ask)
    places = list(ask.answers)
    unpaid_by_group: dict[Hashable, list[Breach]] = {}

    def unpaid_after(choice: C) -> list[Breach]:
        def simulate(trial: MarsPlay) -> None:
            trial.late_costs = [*play.late_costs]
            apply_effects(trial, choice)

        if (key := group(choice)) not in unpaid_by_group:
            unpaid_by_group[key] = _unpaid(play.simulate(simulate))
        return unpaid_by_group[key]

    @cache
    def can_be_covered() -> bool:
        untried = (place for place in places if not unpaid_by_group.get(group(place)))
        legal = (place for place in untried if not play.unwaived(ask.faults(place)))
        return not all(map(unpaid_after, legal))

    def faults(choice: C) -> list[Breach]:
        own = play.unwaived(ask.faults(choice))
        # If no place covers the cost, offer them all, since the move may be recorded anyway.
        return own if own or not can_be_covered() else unpaid_after(choice)

    return play.choose(replace(ask, answers=places, faults=faults))


def _unpaid(play: MarsPlay) -> list[Breach]:
    return play.unwaived(breach for cost in play.late_costs for breach in cost(play))
