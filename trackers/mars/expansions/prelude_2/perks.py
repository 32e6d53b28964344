"""Perks and triggers that only Prelude 2's cards use."""

from dataclasses import dataclass
from typing import ClassVar

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Cause, Effect, Trigger
from trackers.mars.engine.cards.game_events import AddedToCard, CardPlayed, ProductionRaised
from trackers.mars.engine.cards.perks import PaymentMethod, PriceReduction, Purchase
from trackers.mars.engine.play import MarsPlay, RatingHook
from trackers.mars.engine.turn.turns import TURN
from trackers.mars.expansions.prelude_2.shapes import Prelude2Player
from trackers.mars.model.milestones_awards import AWARD_COSTS, MILESTONE_COST


class NoteFirstStep(RatingHook):
    skips: ClassVar[int] = 0

    def steps_gained(self, play: MarsPlay, steps: int) -> int:
        if not play.in_action_phase or play.me.as_type(Prelude2Player).first_step_taken:
            return steps
        play.set_own("first_step_taken", True, TURN)
        if self.skips:
            play.show("first_step_skipped")
        return steps - self.skips


class SkipFirstStep(NoteFirstStep):
    skips = 1


class FreeHonours(PriceReduction):
    """Milestones and awards are free, except for a milestone's extra cost."""

    def amount_off(self, purchase: Purchase) -> int:
        prices = {"milestone": MILESTONE_COST, "award": max(AWARD_COSTS)}
        return prices.get(purchase.kind, 0)


@dataclass(frozen=True)
class PayForProjects(PaymentMethod):
    def pays_for(self, purchase: Purchase) -> bool:
        return purchase.kind == "project"

    def describe(self) -> Phrase:
        return self.phrase(resource=self.currency, worth=self.worth)


class OnTagCount(Trigger):
    """A card with exactly `count` tags. The event tag counts, and a wild tag does not."""

    watches = (CardPlayed,)

    def __init__(self, count: int, *effects: Effect) -> None:
        super().__init__(*effects)
        self.count = count

    def fire_count(self, game_event: CardPlayed) -> int:
        card = game_event.card
        return sum(tag != "wild" for tag in card.tags) + (card.kind == "event") == self.count

    def describe_event(self) -> Phrase:
        return self.phrase("" if self.count else "none", count=self.count)


class OnSeveralTags(Trigger):
    """The event tag counts."""

    watches = (CardPlayed,)

    def fire_count(self, game_event: CardPlayed) -> int:
        return len(game_event.card.tags) + (game_event.card.kind == "event") >= 2


class OnAddingTo(Trigger):
    """Once for each resource that goes on this card."""

    watches = (AddedToCard,)

    def __init__(self, card: str, *effects: Effect) -> None:
        super().__init__(*effects)
        self.card = card

    def fire_count(self, game_event: AddedToCard) -> int:
        return game_event.amount if game_event.card.id == self.card else 0


class OnProductionRaised(Trigger):
    watches = (ProductionRaised,)


@dataclass(frozen=True)
class OncePerOwnAction(Effect):
    """Fires at most once in each move of the owner, since a move is one action or prelude."""

    effect: Effect

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        is_own = cause.player == play.mover and not play.between_generations
        if is_own and all(change.why != cause.reason for change in play.changes):
            self.effect.apply(play, cause)
