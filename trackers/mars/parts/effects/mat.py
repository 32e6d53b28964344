"""Effects on a player's own mat and hand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TypedDict, Unpack, cast

from trackers.core.ask import Ask
from trackers.core.moves import Choice
from trackers.core.verdict import Breach, Phrase, breach
from trackers.mars.engine.card import Cause, Effect
from trackers.mars.engine.payment import CARD_PRICE, bill
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import PurchaseChoice
from trackers.mars.model.phrases import say, signed
from trackers.mars.model.vocabulary import Resource
from trackers.mars.parts.measures import Amount, scaled, worth


class Amounts(TypedDict, total=False):
    megacredits: Amount
    steel: Amount
    titanium: Amount
    plants: Amount
    energy: Amount
    heat: Amount


class ResourceEffect(Effect):
    def __init__(self, **amounts: Unpack[Amounts]) -> None:
        self.amounts = cast(dict[Resource, Amount], amounts)

    def counted(self, play: MarsPlay, cause: Cause) -> Iterator[tuple[Resource, int]]:
        for resource, amount in self.amounts.items():
            yield resource, worth(amount, play.view(cause))

    def gist(self) -> Phrase:
        amounts = self.amounts.items()
        return self.phrase(amounts=[scaled(n, partial(self._change, of)) for of, n in amounts])

    def _change(self, resource: Resource, amount: int) -> Phrase:
        return say("change", resource=resource, change=signed(amount))


class Gain(ResourceEffect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for resource, amount in self.counted(play, cause):
            play.gain(cause.player, resource, amount, cause.why)


class Spend(ResourceEffect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for resource, amount in self.counted(play, cause):
            play.gain(cause.player, resource, -amount, cause.why)

    def _change(self, resource: Resource, amount: int) -> Phrase:
        return super()._change(resource, -amount)


class Produce(ResourceEffect):
    in_production_box = True

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for resource, steps in self.counted(play, cause):
            change = partial(play.produce, cause.player, resource, steps, cause.why)
            if steps >= 0:
                change()
            else:
                # A card's own tile may earn the production that it then gives up.
                play.defer(Stage.AFTER_TILES, change)


@dataclass(frozen=True)
class RaiseRating(Effect):
    steps: Amount

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        steps = worth(self.steps, play.view(cause))
        play.raise_rating(cause.player, steps, cause.why)

    def gist(self) -> Phrase:
        return scaled(self.steps, lambda steps: self.phrase(change=signed(steps)))


@dataclass(frozen=True)
class Draw(Effect):
    """`count` cards end up in the hand, out of `look_at` if more are seen."""

    count: int
    look_at: int | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, self.count, cause.why)

    def gist(self) -> Phrase:
        return self.phrase("some" if self.look_at else "", count=self.count, seen=self.look_at)


@dataclass(frozen=True)
class Discard(Effect):
    count: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, -self.count, cause.why)


class BuyTopCard(Effect):
    """Look at one card, and buy or discard it."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        choice = play.choose(AskPurchase(play))
        if choice and (choice.count or choice.payment):
            paid = bill(play, choice.count * CARD_PRICE).settle(choice.payment, cause.card)
            play.fill_in(replace(choice, payment=paid))
            play.draw(cause.player, choice.count, cause.why)


@dataclass(frozen=True)
class AskPurchase(Ask[PurchaseChoice]):
    play: MarsPlay

    def prompt(self) -> Phrase:
        return Phrase("buy_card", {"cost": CARD_PRICE})

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, PurchaseChoice)

    def candidates(self) -> list[PurchaseChoice]:
        payment = bill(self.play, CARD_PRICE).suggestion()
        return [PurchaseChoice(count=1, payment=payment), PurchaseChoice(count=0)]

    def faults(self, choice: PurchaseChoice) -> Iterator[Breach]:
        if choice.count > 1:
            yield breach(Rule.TOO_MANY_CARDS, most=1)
        due = bill(self.play, choice.count * CARD_PRICE)
        yield from due.faults(due.suggestion() if choice.payment is None else choice.payment)

    def label(self, choice: PurchaseChoice) -> Phrase:
        return Phrase("buy_card" if choice.count else "discard_card")
