"""Paying megacredits, or what may stand in for them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import product

from trackers.core.shapes import MOST
from trackers.core.state import Reason
from trackers.core.verdict import Breach, Phrase, breach
from trackers.mars.card import Card
from trackers.mars.choices import Payment
from trackers.mars.moves import PaidMove
from trackers.mars.perks import Discount, MetalWorthMore, PayWithHeat
from trackers.mars.play import MarsPlay
from trackers.mars.rules import Rule
from trackers.mars.terms import Currency, Metal, Tag

CARD_PRICE = 3
WORTH: dict[Currency, int] = {"megacredits": 1, "steel": 2, "titanium": 3, "heat": 1}
METAL_FOR_TAG: dict[Tag, Metal] = {"building": "steel", "space": "titanium"}


@dataclass(frozen=True)
class Bill:
    """A price, and what this player may pay it with at what rate."""

    play: MarsPlay
    printed: int
    cost: int
    accepted: tuple[Currency, ...]
    rates: dict[Currency, int]

    def suggestion(self) -> Payment:
        """Spend metal before money, but waste none, and touch heat, only if there is no choice."""
        stock = self.play.me.stock
        heat_held = stock.heat if "heat" in self.accepted else 0
        ways = []
        for steel, titanium in product(self._usable("steel"), self._usable("titanium")):
            due = self.cost - steel * self.rates["steel"] - titanium * self.rates["titanium"]
            heat = min(max(due - stock.megacredits, 0), heat_held)
            money = max(due - heat, 0)
            short, wasted = max(money - stock.megacredits, 0), max(-due, 0)
            ways.append((short, heat, wasted, money, steel, titanium))
        _, heat, _, money, steel, titanium = min(ways)
        units = zip(WORTH, (money, steel, titanium, heat), strict=True)
        # Even an absurd price gets a payment that can be sent back.
        return {currency: min(count, MOST) for currency, count in units if count}

    def faults(self, payment: Payment) -> Iterator[Breach]:
        handed = [currency for currency, count in payment.items() if count]
        for currency in handed:
            if currency not in self.accepted:
                yield breach(Rule.CANNOT_PAY_WITH, resource=currency)
            yield from self.play.lacks(self.play.player, currency, payment[currency])
        paid = sum(payment[currency] * self.rates[currency] for currency in handed)
        if paid < self.cost:
            yield breach(Rule.UNDERPAID, paid=paid, cost=self.cost)
        elif any(paid - self.rates[currency] >= self.cost for currency in handed):
            yield breach(Rule.OVERPAID, paid=paid, cost=self.cost)

    def settle(self, payment: Payment | None, source: str | None = None) -> Payment:
        payment = self.suggestion() if payment is None else payment
        self.play.report(*self.faults(payment))
        for currency, count in payment.items():
            self.play.gain(self.play.player, currency, -count, Reason("payment", source))
        if self.printed and not self.play.guessing:
            rates = {currency: self.rates[currency] for currency in self.accepted}
            facts = {"printed": self.printed, "cost": self.cost, "rates": rates, "payment": payment}
            self.play.workings.append(Phrase("price", facts))
        return payment

    def settle_for(self, move: PaidMove, source: str | None = None) -> None:
        self.play.move = replace(move, payment=self.settle(move.payment, source))

    def _usable(self, metal: Metal) -> range:
        enough = -(-self.cost // self.rates[metal])
        return range(min(self.play.me.stock[metal], enough) + 1 if metal in self.accepted else 1)


def bill(play: MarsPlay, printed: int, discount: int = 0, metals: Collection[Metal] = ()) -> Bill:
    rates = dict(WORTH)
    for perk in play.perks(MetalWorthMore):
        rates[perk.metal] += 1
    heat: list[Currency] = ["heat"] if any(play.perks(PayWithHeat)) else []
    return Bill(play, printed, max(printed - discount, 0), ("megacredits", *metals, *heat), rates)


def bill_for_card(play: MarsPlay, card: Card) -> Bill:
    discount = sum(
        perk.amount * (card.tags.count(perk.tag) if perk.tag else 1)
        for perk in play.perks(Discount)
    )
    metals = [metal for tag, metal in METAL_FOR_TAG.items() if tag in card.tags]
    return bill(play, card.cost, discount, metals)
