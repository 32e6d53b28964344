from dataclasses import dataclass

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect, Trigger
from trackers.mars.engine.cards.game_events import CardPlayed
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.prelude.shapes import AwardChoice, PreludeRule
from trackers.mars.model.milestones_awards import funding_faults
from trackers.mars.model.vocabulary import RESOURCES, Resource
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.perks import Leeway


@dataclass(frozen=True)
class NoGlobalRequirements(Leeway):
    # More than any track has.
    steps: int = 99


class OnPoints(Trigger):
    """A card with positive or variable points, even if they are currently zero."""

    watches = (CardPlayed,)

    def fire_count(self, game_event: CardPlayed) -> int:
        points = game_event.card.points
        return not isinstance(points, int) or points > 0


class RaiseLowestProduction(Either):
    def __init__(self) -> None:
        super().__init__(**{resource: [RaiseIfLowest(resource)] for resource in RESOURCES})

    def describe(self) -> Phrase:
        return self.phrase()


@dataclass(frozen=True)
class RaiseIfLowest(Effect):
    resource: Resource

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        production = play.me.production
        if production[self.resource] > min(production[resource] for resource in RESOURCES):
            play.report(breach(PreludeRule.NOT_THE_LOWEST, resource=self.resource))
        play.produce(cause.player, self.resource, 1, cause.reason)


class FundAwardFree(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        state = play.state
        awards = play.rulebook.milestones_and_awards(state).awards
        ask = Ask(
            Phrase("fund_award"),
            [AwardChoice(award=award) for award in awards if award not in state.awards],
            of_kind(AwardChoice),
            lambda choice: funding_faults(state, choice.award),
        )
        if choice := play.choose(ask):
            play.set(f"awards.{choice.award}", cause.player, Reason("award"))
