from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from trackers.core.model.verdict import Breach, Phrase, Target, breach
from trackers.core.rules.ask import Ask, of_kind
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
        def faults(choice: ReductionChoice) -> Iterator[Breach]:
            if choice.amount != self.steps:
                yield breach(Rule.WRONG_AMOUNT, amount=self.steps)
            if choice.player != NEUTRAL:
                yield from play.production_shortfall(choice.player, choice.resource, choice.amount)

        def target(choice: ReductionChoice) -> Target | None:
            key = f"players.{choice.player}.production.{choice.resource}"
            return None if choice.player == NEUTRAL else play.target(key, -choice.amount)

        loss: dict[str, Any] = {"resource": self.resource, "amount": self.steps}
        ask = Ask(
            Phrase("reduce_production", loss),
            [ReductionChoice(player=victim, **loss) for victim in play.victims()],
            of_kind(ReductionChoice, resource=self.resource),
            faults,
            target=target,
            if_none_legal=[breach(Rule.NO_PRODUCTION_TO_REDUCE, **loss)],
            shortlist=lambda legal: legal[:1] if legal[0].player == NEUTRAL else legal,
        )
        if (choice := play.choose(ask)) is None:
            return
        if choice.player != NEUTRAL:
            play.produce(choice.player, choice.resource, -choice.amount, cause.reason)
        if choice.amount and choice.player != cause.player:
            play.announce(Attacked(choice.player, self.resource, choice.amount, of_production=True))
