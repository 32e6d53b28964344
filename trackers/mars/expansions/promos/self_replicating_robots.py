"""Self-replicating Robots, which holds unplayed cards and lowers their cost."""

from dataclasses import dataclass
from itertools import filterfalse, islice

from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Card, Cause, Effect
from trackers.mars.engine.play import MarsPlay, WaitingArea
from trackers.mars.engine.turn.card_moves import availability_faults
from trackers.mars.expansions.promos.shapes import PickedCardChoice, PromoRule, PromosPlayer

_is_card_choice = of_kind(PickedCardChoice)


class RobotShelf(WaitingArea):
    field = "robots"


@dataclass(frozen=True)
class HostCard(Effect):
    resources: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, -1, cause.reason)
        waiting = play.waiting_card_keys()

        def faults(choice: PickedCardChoice) -> list[Breach]:
            card = play.deck.printed.get(choice.card or "")
            if card is None or not _may_wait(card) or card.id in waiting:
                return [impossible(PromoRule.CANNOT_WAIT)]
            return [*availability_faults(play, card)]

        # Hands are secret, so any card with a fitting tag may be the answer.
        cards = (PickedCardChoice(card=card.id) for card in play.rulebook.cards if _may_wait(card))
        answers = islice(filterfalse(faults, cards), 1 if play.guessing else None)
        ask = Ask(Phrase("host_card"), answers, _is_card_choice, faults, always_asked=True)
        if choice := play.choose(ask):
            play.set_own(f"robots.{choice.card}", self.resources, cause.reason)


def _may_wait(card: Card) -> bool:
    return card.is_project and ("space" in card.tags or "building" in card.tags)


class DoubleHosted(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        waiting = play.me.as_type(PromosPlayer).robots
        ask = Ask(
            Phrase("double_hosted"),
            [PickedCardChoice(card=card) for card in waiting],
            _is_card_choice,
            lambda choice: [] if choice.card in waiting else [impossible(PromoRule.NOT_WAITING)],
            target=lambda choice: play.target(
                play.own(f"robots.{choice.card}"), waiting[choice.card or ""]
            ),
            if_none_legal=[breach(PromoRule.NOTHING_WAITS)],
        )
        if (choice := play.choose(ask)) and choice.card:
            play.shift(play.own(f"robots.{choice.card}"), waiting[choice.card], cause.reason)
