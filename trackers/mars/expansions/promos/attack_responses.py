"""Cards that respond to an attack, and the record of this generation's attacks."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect, Requirement
from trackers.mars.engine.cards.game_events import Attacked
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.expansions.promos.shapes import PromoRule, PromosPlayer, PromosState
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import TheftChoice
from trackers.mars.model.state import PlayedCard
from trackers.mars.model.vocabulary import NEUTRAL
from trackers.mars.parts.triggers import OnAttack


class RecordAttack(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        attack = cause.game_event
        assert isinstance(attack, Attacked)
        if attack.resource == "plants" and not attack.of_production:
            play.set("plants_removed", True, cause.reason)
        if attack.victim != NEUTRAL:
            previous = play.state.players[attack.victim].as_type(PromosPlayer).attacked_by
            attackers = tuple(sorted({*previous, cause.player}))
            play.set(f"players.{attack.victim}.attacked_by", attackers, cause.reason)


ATTACK_RECORDER = (Reason("attack"), OnAttack(RecordAttack()))


class PlantsWereRemoved(Requirement):
    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if not play.state.as_type(PromosState).plants_removed:
            yield breach(PromoRule.NO_PLANTS_REMOVED, Fix("plants_removed", True))


@dataclass(frozen=True)
class Compensate(Effect):
    """The owner pays the victim up to `amount`. For the neutral player, the bank is paid."""

    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert isinstance(cause.game_event, Attacked)
        victim, paid = cause.game_event.victim, min(self.amount, play.me.stock.megacredits)
        if victim != cause.player:
            play.gain(cause.player, "megacredits", -paid, cause.reason)
            if victim != NEUTRAL:
                play.gain(victim, "megacredits", paid, cause.reason)


@dataclass(frozen=True)
class Sue(Effect):
    """Take up to `amount` M€ from an attacker. The card moves to the attacker's events."""

    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.defer(Stage.ATTACKS, lambda: self._sue(play, cause))

    def _sue(self, play: MarsPlay, cause: Cause) -> None:
        attackers = play.me.as_type(PromosPlayer).attacked_by
        damages = {
            seat: min(self.amount, play.state.players[seat].stock.megacredits)
            for seat in play.state.opponents(play.player)
        }

        def faults(choice: TheftChoice) -> Iterator[Breach]:
            if choice.player not in damages:
                yield impossible(Rule.NOT_AN_OPPONENT)
            elif choice.player not in attackers:
                yield breach(PromoRule.NOT_AN_ATTACKER, player=choice.player)
            elif choice.amount != damages[choice.player]:
                yield breach(Rule.WRONG_AMOUNT, amount=damages[choice.player])

        ask = Ask(
            Phrase("sue"),
            [TheftChoice(resource="megacredits", player=p, amount=n) for p, n in damages.items()],
            of_kind(TheftChoice, resource="megacredits", card=None),
            faults,
            target=lambda choice: play.target(
                f"players.{choice.player}.stock.megacredits", -choice.amount
            ),
            if_none_legal=[breach(PromoRule.NOBODY_TO_SUE)],
        )
        if (choice := play.choose(ask)) is None:
            return
        taken = min(choice.amount, play.state.players[choice.player].stock.megacredits)
        play.gain(choice.player, "megacredits", -taken, cause.reason)
        play.gain(cause.player, "megacredits", taken, cause.reason)
        reason = Reason("sued", cause.card)
        for seat, card, events in (cause.player, None, -1), (choice.player, PlayedCard(), 1):
            play.set(f"players.{seat}.cards.{cause.card}", card, reason)
            play.shift(f"players.{seat}.tags.event", events, reason)
        if taken:
            play.announce(Attacked(choice.player, "megacredits", taken))
