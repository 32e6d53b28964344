"""Parts that only one card has, and that have nothing to do with the committee."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.mars.engine.cards.card import Cause, Effect, Requirement
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.engine.terraforming import earn_printed_bonus
from trackers.mars.expansions.turmoil.breaches import TurmoilRule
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
    """For the rest of the generation."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.set_own("passed", True, cause.reason)


@dataclass(frozen=True)
class CityWithBonusAgain(Effect):
    """A space's price is due each time too."""

    times: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        earlier = len(play.placed_spaces)
        Place("city").apply(play, cause)
        play.defer(Stage.AFTER_TILES, lambda: self._again(play, play.placed_spaces[earlier:]))

    def _again(self, play: MarsPlay, placed: list[str]) -> None:
        for at in [at for at in placed if play.state.tiles[at].kind == "city"][:1]:
            for _ in range(self.times):
                _earn(play, play.rulebook.spaces[at])


def _earn(play: MarsPlay, space: Space) -> None:
    earn_printed_bonus(play, space)
    if space.cost:
        play.defer(Stage.AFTER_TILES, lambda: make_bill(play, space.cost).pay(None, space.id))
