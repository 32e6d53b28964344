"""Effects, perks and triggers that only Prelude's cards have."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.ask import Ask
from trackers.core.moves import Choice
from trackers.core.state import Reason
from trackers.core.verdict import Breach, Phrase, breach
from trackers.mars.engine.card import CardPlayed, Cause, Effect, Happening, Trigger
from trackers.mars.engine.honours import funding_faults
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.choices import AwardChoice
from trackers.mars.model.state import MarsState
from trackers.mars.model.surface import BOARDS
from trackers.mars.model.vocabulary import RESOURCES, Resource, Tag
from trackers.mars.parts.effects.options import Either
from trackers.mars.parts.perks import Leeway
from trackers.mars.sets.prelude.breaches import PreludeRule


@dataclass(frozen=True)
class DrawTagged(Effect):
    """Reveal cards until so many have this tag, and keep those."""

    count: int
    tag: Tag

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, self.count, cause.why)


@dataclass(frozen=True)
class NoGlobalRequirements(Leeway):
    # More than any track has.
    steps: int = 99


class OnPoints(Trigger):
    """A card with points that are not negative, even if they now come to nothing."""

    def times(self, happening: Happening) -> int:
        if not isinstance(happening, CardPlayed):
            return 0
        points = happening.card.points
        return not isinstance(points, int) or points > 0


class RaiseLowestProduction(Either):
    def __init__(self) -> None:
        super().__init__(**{resource: [RaiseIfLowest(resource)] for resource in RESOURCES})

    def gist(self) -> Phrase:
        return self.phrase()


@dataclass(frozen=True)
class RaiseIfLowest(Effect):
    resource: Resource

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        production = play.me.production
        if production[self.resource] > min(production[each] for each in RESOURCES):
            play.report(breach(PreludeRule.NOT_THE_LOWEST, resource=self.resource))
        play.produce(cause.player, self.resource, 1, cause.why)


class FundAwardFree(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if choice := play.choose(AskAward(play.state)):
            play.set(f"awards.{choice.award}", cause.player, Reason("award"))


@dataclass(frozen=True)
class AskAward(Ask[AwardChoice]):
    state: MarsState

    def prompt(self) -> Phrase:
        return Phrase("fund_award")

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, AwardChoice)

    def candidates(self) -> list[AwardChoice]:
        awards = BOARDS[self.state.board].awards
        return [AwardChoice(award=award) for award in awards if award not in self.state.awards]

    def faults(self, choice: AwardChoice) -> Iterator[Breach]:
        return funding_faults(self.state, choice.award)
