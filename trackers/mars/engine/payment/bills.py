"""Paying megacredits, or what may stand in for them."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from trackers.core.model.shapes import MOST
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, breach
from trackers.mars.engine.cards.perks import (
    CardPrice,
    MetalWorthMore,
    PaymentMethod,
    PriceReduction,
    Purchase,
)
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import Payment
from trackers.mars.model.moves import PaidMove
from trackers.mars.model.vocabulary import RESOURCES, Currency

CARD_PRICE = 3
OTHER_PURCHASE = Purchase()
MONEY = PaymentMethod("megacredits", 1)


@dataclass(frozen=True)
class Bill:
    """A price, and what this player may pay it with at what rate.

    `holders` are the cards on which the currencies lie that are not on the mat.
    """

    play: MarsPlay
    printed: int
    cost: int
    accepted: Mapping[Currency, PaymentMethod]
    rates: Mapping[Currency, int]
    holders: Mapping[Currency, str]
    purchase: Purchase

    def held(self, currency: Currency) -> int:
        if card := self.holders.get(currency):
            return self.play.me.resources_on(card)
        return self.play.me.stock[currency] if currency in RESOURCES else 0

    def default_payment(self) -> Payment:
        """Spend goods before money, but waste none. Last resorts come last, unless the move says
        that heat comes first."""
        usable: list[Currency] = [
            each for each in self.accepted if each != "megacredits" and self.held(each)
        ]
        units: Payment = (
            self._best_mix(usable) if usable and self.cost else {"megacredits": self.cost}
        )
        # Even an absurd price gets a payment that can be sent back.
        return {currency: min(count, MOST) for currency, count in units.items() if count}

    def _best_mix(self, usable: list[Currency]) -> Payment:
        move, heat = self.play.move, 0
        if isinstance(move, PaidMove) and move.heat_first and "heat" in usable:
            usable, heat = [each for each in usable if each != "heat"], self.held("heat")
        funds = self.play.me.stock.megacredits + heat - self.play.reserved_megacredits
        goods = self._sums([each for each in usable if not self.accepted[each].is_last_resort])
        resorts = self._sums([each for each in usable if self.accepted[each].is_last_resort])
        steps = sorted(resorts)

        def resort_for(worth: int) -> int:
            return steps[min(bisect_left(steps, self.cost - worth - funds), len(steps) - 1)]

        def drawbacks(worth: int) -> tuple[int, ...]:
            resort = resort_for(worth)
            due = self.cost - worth - resort
            return max(due - funds, 0), resort, max(-due, 0), due

        worth = min(goods, key=drawbacks)
        resort = resort_for(worth)
        due = max(self.cost - worth - resort, 0)
        first: Payment = {"heat": min(due, heat)} if heat else {}
        return {"megacredits": due - min(due, heat), **goods[worth], **resorts[resort], **first}

    def _sums(self, currencies: list[Currency]) -> dict[int, Payment]:
        """Each sum that these can make with no unit to spare, using the later ones most.

        The work grows with the price, and not with the number of ways to pay it.
        """
        sums: dict[int, Payment] = {0: {}}
        for currency in currencies:
            kept = self.accepted[currency].units_to_reserve(self.play.view(), self.purchase)
            rate, held, so_far = self.rates[currency], max(self.held(currency) - kept, 0), sums
            sums = {}
            for worth, units in so_far.items():
                enough = max(-((worth - self.cost) // rate), 0)
                for count in range(min(held, enough) + 1):
                    if worth + count * rate not in sums:
                        sums[worth + count * rate] = {**units, currency: count}
        return sums

    def faults(self, payment: Payment) -> Iterator[Breach]:
        handed = [currency for currency, count in payment.items() if count]
        for currency in handed:
            if currency not in self.accepted:
                yield breach(Rule.CANNOT_PAY_WITH, resource=currency)
            if card := self.holders.get(currency):
                yield from self.play.card_shortfall(self.play.player, card, payment[currency])
            elif currency in RESOURCES:
                yield from self.play.stock_shortfall(self.play.player, currency, payment[currency])
        worth = {currency: self.rates[currency] for currency in handed if currency in self.rates}
        paid = sum(payment[currency] * rate for currency, rate in worth.items())
        if paid < self.cost:
            yield breach(Rule.UNDERPAID, paid=paid, cost=self.cost)
        elif any(paid - rate >= self.cost for rate in worth.values()):
            yield breach(Rule.OVERPAID, paid=paid, cost=self.cost)

    def is_affordable(self) -> bool:
        return not any(self.faults(self.default_payment()))

    def pay(self, payment: Payment | None, source: str | None = None) -> Payment:
        payment = self.default_payment() if payment is None else payment
        play, reason = self.play, Reason("payment", source)
        play.report(*self.faults(payment))
        for currency, count in payment.items():
            if card := self.holders.get(currency):
                play.add_to_card(play.player, card, -count, reason)
            elif currency in RESOURCES:
                play.gain(play.player, currency, -count, reason)
        return payment

    def pay_and_show(self, payment: Payment | None, source: str | None = None) -> Payment:
        """Pay, and show the working."""
        held = {currency: self.held(currency) for currency in self.accepted}
        payment = self.pay(payment, source)
        if self.printed:
            rates = {currency: self.rates[currency] for currency in self.accepted}
            price = {"printed": self.printed, "cost": self.cost, "rates": rates}
            self.play.show("price", **price, held=held, payment=payment)
        return payment

    def pay_for_move(self, move: PaidMove, source: str | None = None) -> None:
        self.play.move = replace(move, payment=self.pay_and_show(move.payment, source))


def make_bill(play: MarsPlay, printed: int, purchase: Purchase = OTHER_PURCHASE) -> Bill:
    """For whoever acts."""
    accepted: dict[Currency, PaymentMethod] = {"megacredits": MONEY}
    rates: dict[Currency, int] = {"megacredits": MONEY.worth}
    own = play.perks(PaymentMethod)
    for method in (*play.rulebook.payment_methods, *own):
        if method.pays_for(purchase):
            accepted[method.currency] = method
        # What is not accepted has a worth too, for a table that records it anyway.
        rates[method.currency] = accepted.get(method.currency, method).worth
    holders = _holders(play, accepted) if own else {}
    for perk in play.perks(MetalWorthMore):
        rates[perk.metal] += 1
    savings = play.perks(PriceReduction) if purchase.kind != "other" else ()
    cost = max(
        printed - purchase.rebate - sum(saving.amount_off(purchase) for saving in savings), 0
    )
    return Bill(play, printed, cost, accepted, rates, holders, purchase)


def _holders(play: MarsPlay, accepted: Mapping[Currency, PaymentMethod]) -> dict[Currency, str]:
    return {
        method.currency: card.id
        for card in play.deck.cards_with(PaymentMethod, play.me)
        for method in card.perks
        if isinstance(method, PaymentMethod)
        and method.currency not in RESOURCES
        and accepted.get(method.currency, method) is method
    }


def card_price(play: MarsPlay) -> int:
    """Of a card that is bought for the hand."""
    return max(CARD_PRICE + sum(perk.change for perk in play.perks(CardPrice)), 0)
