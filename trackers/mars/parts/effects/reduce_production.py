"""Lowering any player's production."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trackers.core.model.moves import Choice
from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import Ask
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.game_events import Attacked
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import ReductionChoice
from trackers.mars.model.vocabulary import NEUTRAL, Resource


@dataclass(frozen=True)
class ReduceAny(Effect):
    """Mandatory and in full, from one player. If no opponent can lose it, the attacker must."""

    in_production_box = True

    resource: Resource
    steps: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.defer(Stage.ATTACKS, lambda: self._reduce(play, cause))

    def _reduce(self, play: MarsPlay, cause: Cause) -> None:
        choice = play.choose(AskReduction(play, self))
        if choice is None:
            return
        if choice.player != NEUTRAL:
            play.produce(choice.player, choice.resource, -choice.amount, cause.reason)
        if choice.amount and choice.player != cause.player:
            play.announce(
                Attacked(choice.player, choice.resource, choice.amount, of_production=True)
            )


@dataclass(frozen=True)
class AskReduction(Ask[ReductionChoice]):
    play: MarsPlay
    effect: ReduceAny

    def prompt(self) -> Phrase:
        facts = {"resource": self.effect.resource, "amount": self.effect.steps}
        return Phrase("reduce_production", facts)

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, ReductionChoice) and choice.resource == self.effect.resource

    def candidates(self) -> list[ReductionChoice]:
        resource, steps = self.effect.resource, self.effect.steps
        return [
            ReductionChoice(resource=resource, player=victim, amount=steps)
            for victim in self.play.victims()
        ]

    def faults(self, choice: ReductionChoice) -> Iterator[Breach]:
        if choice.amount != self.effect.steps:
            yield breach(Rule.WRONG_AMOUNT, amount=self.effect.steps)
        if choice.player != NEUTRAL:
            yield from self.play.production_shortfall(choice.player, choice.resource, choice.amount)

    def faults_if_none_legal(self) -> Iterator[Breach]:
        yield breach(Rule.NO_PRODUCTION_TO_REDUCE, None, **self.prompt().facts)

    def automatic_answer(self, legal: Sequence[ReductionChoice]) -> ReductionChoice | None:
        return legal[0] if legal[0].player == NEUTRAL else super().automatic_answer(legal)
