"""Self-replicating Robots, which holds unplayed cards and lowers their cost."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from trackers.core.model.moves import Choice
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, Pick, of_kind
from trackers.mars.engine.cards.card import Card, Cause, Effect
from trackers.mars.engine.play import MarsPlay, WaitingArea
from trackers.mars.engine.turn.card_moves import availability_faults
from trackers.mars.expansions.promos.breaches import PromoRule
from trackers.mars.expansions.promos.shapes import PickedCardChoice, PromosPlayer

_is_card_choice = of_kind(PickedCardChoice)


class RobotShelf(WaitingArea):
    field = "robots"


def add_to_waiting(play: MarsPlay, card: str, amount: int, reason: Reason) -> None:
    play.shift(play.own(f"robots.{card}"), amount, reason)


@dataclass(frozen=True)
class HostCard(Effect):
    resources: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, -1, cause.reason)
        if choice := play.choose(AskCardToHost(play, play.waiting_card_keys())):
            play.set_own(f"robots.{choice.card}", self.resources, cause.reason)


def _may_wait(card: Card) -> bool:
    return card.is_project and ("space" in card.tags or "building" in card.tags)


@dataclass(frozen=True)
class AskCardToHost(Ask[PickedCardChoice]):
    """Hands are secret, so any card with a fitting tag may be the answer."""

    play: MarsPlay
    waiting: Collection[str]

    def prompt(self) -> Phrase:
        return Phrase("host_card")

    def fits(self, choice: Choice) -> bool:
        return _is_card_choice(choice)

    def candidates(self) -> Iterable[PickedCardChoice]:
        cards = (PickedCardChoice(card=c.id) for c in self.play.rulebook.cards if _may_wait(c))
        available = (choice for choice in cards if not any(self.faults(choice)))
        return islice(available, 1) if self.play.guessing else available

    def faults(self, choice: PickedCardChoice) -> Iterator[Breach]:
        card = self.play.deck.printed.get(choice.card or "")
        if card is None or not _may_wait(card) or card.id in self.waiting:
            yield impossible(PromoRule.CANNOT_WAIT)
        else:
            yield from availability_faults(self.play, card)

    def automatic_answer(self, legal: Sequence[PickedCardChoice]) -> None:
        return None


class DoubleHosted(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        waiting = play.me.as_type(PromosPlayer).robots
        ask = Pick(
            Phrase("double_hosted"),
            [PickedCardChoice(card=card) for card in waiting],
            _is_card_choice,
            lambda choice: [] if choice.card in waiting else [impossible(PromoRule.NOT_WAITING)],
            if_none_legal=breach(PromoRule.NOTHING_WAITS),
        )
        if (choice := play.choose(ask)) and choice.card:
            add_to_waiting(play, choice.card, waiting[choice.card], cause.reason)
