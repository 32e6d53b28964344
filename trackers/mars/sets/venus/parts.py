"""Effects that only the cards of Venus Next have."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.ask import Pick
from trackers.core.moves import Choice
from trackers.core.verdict import Breach, Phrase, breach
from trackers.mars.engine.card import Cause, Effect
from trackers.mars.engine.happenings import ProductionRaised
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.choices import HolderChoice, SkipChoice
from trackers.mars.model.vocabulary import NEUTRAL, CardResource
from trackers.mars.parts.effects.holding import AddToOwnCard, AskHolder
from trackers.mars.parts.effects.removals import RemoveAny
from trackers.mars.sets.venus.shapes import VenusRule

LIFE: tuple[CardResource, ...] = ("microbes", "animals")


@dataclass(frozen=True)
class AddLifeToVenusCard(Effect):
    """Microbes or animals. The player may name a kind that they cannot hold, and get nothing."""

    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        asks = {
            kind: AskHolder(play, AddToOwnCard(self.amount, kind, "venus"), self.amount)
            for kind in LIFE
        }

        def fits(choice: Choice) -> bool:
            return any(ask.fits(choice) for ask in asks.values())

        def faults(choice: HolderChoice | SkipChoice) -> list[Breach]:
            meant = (ask for kind, ask in asks.items() if choice.resource in (None, kind))
            return min(([*ask.faults(choice)] for ask in meant), key=len)

        listed = (choice for ask in asks.values() for choice in ask.candidates())
        answers: list[HolderChoice | SkipChoice] = [
            choice for choice in listed if isinstance(choice, HolderChoice)
        ]
        question = Phrase("add_life", {"amount": self.amount})
        ask = Pick(question, answers or [SkipChoice(effect="add_to_card")], fits, faults)
        if isinstance(choice := play.choose(ask), HolderChoice):
            play.add_to_card(cause.player, choice.card, choice.amount, cause.why)


class RemoveFromVenusPlayer(RemoveAny):
    """From a player with a printed Venus tag. A wild tag does not expose them."""

    def spares(self, play: MarsPlay, victim: str) -> Iterator[Breach]:
        if victim != NEUTRAL and not play.state.players[victim].tags.venus:
            yield breach(VenusRule.NO_VENUS_TAG, player=victim)


@dataclass(frozen=True)
class DrawWithFloaterIcon(Effect):
    count: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, self.count, cause.why)


class GainWhatRose(Effect):
    """One of the resource whose production set off the trigger."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert isinstance(cause.happening, ProductionRaised)
        play.gain(cause.player, cause.happening.resource, 1, cause.why)
