"""Lasting effects that only Prelude 2's cards have."""

from dataclasses import dataclass
from typing import ClassVar

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Cause, Effect, Trigger
from trackers.mars.engine.cards.happenings import AddedToCard, CardPlayed, ProductionRaised
from trackers.mars.engine.cards.hooks import Means, Purchase, Saving
from trackers.mars.engine.play import MarsPlay, RatingHook
from trackers.mars.engine.turn.turns import TURN
from trackers.mars.expansions.prelude_2.shapes import Prelude2Player
from trackers.mars.model import honours


class NoteFirstStep(RatingHook):
    skips: ClassVar[int] = 0

    def steps_gained(self, play: MarsPlay, steps: int) -> int:
        if not play.in_action_phase or play.me.seen_as(Prelude2Player).first_step_taken:
            return steps
        play.set_own("first_step_taken", True, TURN)
        if self.skips:
            play.show("first_step_skipped")
        return steps - self.skips


class SkipFirstStep(NoteFirstStep):
    skips = 1


class FreeHonours(Saving):
    """What a milestone asks on top of the usual price is still due."""

    def off(self, purchase: Purchase) -> int:
        prices = {"milestone": honours.MILESTONE_COST, "award": max(honours.AWARD_COSTS)}
        return prices.get(purchase.kind, 0)


@dataclass(frozen=True)
class PayForProjects(Means):
    def pays_for(self, purchase: Purchase) -> bool:
        return purchase.kind == "project"

    def gist(self) -> Phrase:
        return self.phrase(resource=self.currency, worth=self.worth)


class OnTagCount(Trigger):
    """A card with exactly so many tags. The event marker is one, and a wild tag is none."""

    watches = (CardPlayed,)

    def __init__(self, count: int, *effects: Effect) -> None:
        super().__init__(*effects)
        self.count = count

    def times(self, happening: CardPlayed) -> int:
        card = happening.card
        return sum(tag != "wild" for tag in card.tags) + (card.kind == "event") == self.count

    def occasion(self) -> Phrase:
        return self.phrase("" if self.count else "none", count=self.count)


class OnSeveralTags(Trigger):
    """The event marker is one."""

    watches = (CardPlayed,)

    def times(self, happening: CardPlayed) -> int:
        return len(happening.card.tags) + (happening.card.kind == "event") >= 2


class OnAddingTo(Trigger):
    """Once for each resource that goes on this card."""

    watches = (AddedToCard,)

    def __init__(self, card: str, *effects: Effect) -> None:
        super().__init__(*effects)
        self.card = card

    def times(self, happening: AddedToCard) -> int:
        return happening.amount if happening.card.id == self.card else 0


class OnProductionRaised(Trigger):
    watches = (ProductionRaised,)


@dataclass(frozen=True)
class OncePerOwnAction(Effect):
    """A move is one action or one prelude, so this happens once in a move of its owner's."""

    effect: Effect

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        is_own = cause.player == play.mover and not play.between_generations
        if is_own and all(change.why != cause.why for change in play.changes):
            self.effect.apply(play, cause)
