"""Paying megacredits, or what may stand in for them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from operator import mul
from typing import cast

from trackers.core.shapes import MOST
from trackers.core.state import Reason
from trackers.core.verdict import Breach, breach
from trackers.mars.engine.card import Card
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import Payment
from trackers.mars.model.moves import PaidMove
from trackers.mars.model.vocabulary import RESOURCES, Currency, Metal, Resource, Tag
from trackers.mars.parts.perks import Discount, MetalWorthMore, PayWithHeat, PayWithResourcesHere

CARD_PRICE = 3
WORTH: dict[Currency, int] = {"megacredits": 1, "steel": 2, "titanium": 3, "heat": 1}
METAL_FOR_TAG: dict[Tag, Metal] = {"building": "steel", "space": "titanium"}


@dataclass(frozen=True)
class Bill:
    """A price, and what this player may pay it with at what rate.

    `holders` are the cards on which the currencies lie that are not on the mat.
    """

    play: MarsPlay
    printed: int
    cost: int
    accepted: tuple[Currency, ...]
    rates: Mapping[Currency, int]
    holders: Mapping[Currency, str]

    def held(self, currency: Currency) -> int:
        if card := self.holders.get(currency):
            return self.play.me.cards[card].resources
        return self.play.me.stock[currency] if currency in RESOURCES else 0

    def suggestion(self) -> Payment:
        """Spend goods before money, but waste none. Heat comes last, unless the move says first."""
        if self.accepted == ("megacredits",):
            return {"megacredits": min(self.cost, MOST)} if self.cost else {}
        stock = self.play.me.stock
        heat_held = stock.heat if "heat" in self.accepted else 0
        heat_first = isinstance(self.play.move, PaidMove) and self.play.move.heat_first
        goods = [each for each in self.rates if each in self.accepted and self.rates[each] > 1]
        rates = [self.rates[each] for each in goods]
        ways = []
        for counts in product(*map(self._usable, goods)):
            due = self.cost - sum(map(mul, counts, rates))
            heat = min(max(due if heat_first else due - stock.megacredits, 0), heat_held)
            money = max(due - heat, 0)
            short, wasted = max(money - stock.megacredits, 0), max(-due, 0)
            ways.append(((short, 0 if heat_first else heat, wasted, money, heat), counts))
        (*_, money, heat), counts = min(ways)
        units: Payment = {
            "megacredits": money,
            **dict(zip(goods, counts, strict=True)),
            "heat": heat,
        }
        # Even an absurd price gets a payment that can be sent back.
        return {currency: min(count, MOST) for currency, count in units.items() if count}

    def faults(self, payment: Payment) -> Iterator[Breach]:
        handed = [currency for currency, count in payment.items() if count]
        for currency in handed:
            if currency not in self.accepted:
                yield breach(Rule.CANNOT_PAY_WITH, resource=currency)
            if card := self.holders.get(currency):
                yield from self.play.lacks_on_card(self.play.player, card, payment[currency])
            elif currency in RESOURCES:
                yield from self.play.lacks(self.play.player, currency, payment[currency])
        worth = {currency: self.rates[currency] for currency in handed if currency in self.rates}
        paid = sum(payment[currency] * rate for currency, rate in worth.items())
        if paid < self.cost:
            yield breach(Rule.UNDERPAID, paid=paid, cost=self.cost)
        elif any(paid - rate >= self.cost for rate in worth.values()):
            yield breach(Rule.OVERPAID, paid=paid, cost=self.cost)

    def is_affordable(self) -> bool:
        return not any(self.faults(self.suggestion()))

    def pay(self, payment: Payment | None, source: str | None = None) -> Payment:
        payment = self.suggestion() if payment is None else payment
        play, why = self.play, Reason("payment", source)
        play.report(*self.faults(payment))
        for currency, count in payment.items():
            if card := self.holders.get(currency):
                play.add_to_card(play.player, card, -count, why)
            elif currency in RESOURCES:
                play.gain(play.player, cast(Resource, currency), -count, why)
        return payment

    def settle(self, payment: Payment | None, source: str | None = None) -> Payment:
        """Pay, and show the working."""
        held = {currency: self.held(currency) for currency in self.accepted}
        payment = self.pay(payment, source)
        if self.printed:
            rates = {currency: self.rates[currency] for currency in self.accepted}
            price = {"printed": self.printed, "cost": self.cost, "rates": rates}
            self.play.show("price", **price, held=held, payment=payment)
        return payment

    def settle_for(self, move: PaidMove, source: str | None = None) -> None:
        self.play.move = replace(move, payment=self.settle(move.payment, source))

    def _usable(self, currency: Currency) -> range:
        enough = -(-self.cost // self.rates[currency])
        return range(min(self.held(currency), enough) + 1)


def bill(play: MarsPlay, printed: int, discount: int = 0, metals: Collection[Metal] = ()) -> Bill:
    rates = dict(WORTH)
    for perk in play.perks(MetalWorthMore):
        rates[perk.metal] += 1
    heat: list[Currency] = ["heat"] if any(play.perks(PayWithHeat)) else []
    accepted: tuple[Currency, ...] = ("megacredits", *metals, *heat)
    return Bill(play, printed, max(printed - discount, 0), accepted, rates, {})


def bill_for_card(play: MarsPlay, card: Card) -> Bill:
    discount = sum(
        perk.amount * (card.tags.count(perk.tag) if perk.tag else 1)
        for perk in play.perks(Discount)
    )
    metals = [metal for tag, metal in METAL_FOR_TAG.items() if tag in card.tags]
    due = bill(play, card.cost, discount, metals)
    for holder in play.deck.cards_with(PayWithResourcesHere, play.me):
        for perk in holder.perks:
            if isinstance(perk, PayWithResourcesHere):
                due = replace(
                    due,
                    accepted=due.accepted + (perk.resource,) * (perk.tag in card.tags),
                    rates={**due.rates, perk.resource: perk.worth},
                    holders={**due.holders, perk.resource: holder.id},
                )
    return due
