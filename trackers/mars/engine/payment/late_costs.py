"""Costs that are paid after a move's tiles, so that the tiles' bonuses can cover them.

While such a cost is not yet payable, only the places that would cover it are offered.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property

from trackers.core.model.moves import Choice
from trackers.core.model.verdict import Breach, Phrase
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
    return play.choose(_AskAffordablePlace(play, ask, apply_effects, group))


def _unpaid(play: MarsPlay) -> list[Breach]:
    return play.unwaived(breach for cost in play.late_costs for breach in cost(play))


class _AskAffordablePlace(Ask[C]):
    places_piece = True

    def __init__(
        self,
        play: MarsPlay,
        ask: Ask[C],
        apply_effects: Callable[[MarsPlay, C], None],
        group: Callable[[C], Hashable],
    ) -> None:
        self._play, self._ask, self._apply_choice, self._group = play, ask, apply_effects, group
        self._unpaid_by_group: dict[Hashable, list[Breach]] = {}

    def prompt(self) -> Phrase:
        return self._ask.prompt()

    def fits(self, choice: Choice) -> bool:
        return self._ask.fits(choice)

    def candidates(self) -> Iterable[C]:
        return self._ask.candidates()

    def faults_if_none_legal(self) -> Iterable[Breach]:
        return self._ask.faults_if_none_legal()

    def faults(self, choice: C) -> Iterable[Breach]:
        faults = self._own_faults(choice)
        # If no place covers the cost, offer them all, since the move may be recorded anyway.
        return faults if faults or not self._can_be_covered else self._unpaid_after(choice)

    def _own_faults(self, choice: C) -> list[Breach]:
        return self._play.unwaived(self._ask.faults(choice))

    @cached_property
    def _can_be_covered(self) -> bool:
        untried = (c for c in self.candidates() if not self._unpaid_by_group.get(self._group(c)))
        legal = (choice for choice in untried if not self._own_faults(choice))
        return not all(map(self._unpaid_after, legal))

    def _unpaid_after(self, choice: C) -> list[Breach]:
        def simulate(trial: MarsPlay) -> None:
            trial.late_costs = [*self._play.late_costs]
            self._apply_choice(trial, choice)

        if (group := self._group(choice)) not in self._unpaid_by_group:
            self._unpaid_by_group[group] = _unpaid(self._play.simulate(simulate))
        return self._unpaid_by_group[group]
