"""Parts of Turmoil's cards that do not involve the committee."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.mars.engine.cards.card import Cause, Effect, Requirement
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.engine.terraforming import earn_printed_bonus
from trackers.mars.expansions.turmoil.shapes import TurmoilRule
from trackers.mars.model.board import Space
from trackers.mars.model.vocabulary import RESOURCES
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.mat import Gain, Produce
from trackers.mars.parts.effects.terraforming import Place


class UnlessRatingRose(Effect):
    def __init__(self, *effects: Effect) -> None:
        self.effects = effects

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if not play.me.rating_raised:
            play.apply_effects(self.effects, cause)


class SellProduction(Either):
    def __init__(self, amount: int) -> None:
        super().__init__(**{r: [Produce(**{r: -1}), Gain(**{r: amount})] for r in RESOURCES})
        self.amount = amount

    def describe(self) -> Phrase:
        return self.phrase(amount=self.amount)


class DrawPartyCard(Effect):
    """Reveal cards until one has a party requirement."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, 1, cause.reason)


class NobodyPassed(Requirement):
    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        for seat, player in play.state.players.items():
            if player.passed:
                fix = Fix(f"players.{seat}.passed", False)
                yield breach(TurmoilRule.SOMEBODY_PASSED, fix, player=seat)


class SitOut(Effect):
    """Pass for the rest of the generation."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.set_own("passed", True, cause.reason)


@dataclass(frozen=True)
class CityWithBonusAgain(Effect):
    """The space's cost is also paid each time."""

    times: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        start = len(play.placed_spaces)
        Place("city").apply(play, cause)
        play.defer(Stage.AFTER_TILES, lambda: self._repeat_bonus(play, play.placed_spaces[start:]))

    def _repeat_bonus(self, play: MarsPlay, placed: list[str]) -> None:
        for id in [id for id in placed if play.state.tiles[id].kind == "city"][:1]:
            for _ in range(self.times):
                _earn_bonus_and_pay(play, play.rulebook.spaces[id])


def _earn_bonus_and_pay(play: MarsPlay, space: Space) -> None:
    earn_printed_bonus(play, space)
    if space.cost:
        play.defer(Stage.AFTER_TILES, lambda: make_bill(play, space.cost).pay(None, space.id))
