"""Paying a price in megacredits or other currencies."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from trackers.core.model.shapes import MAX_NUMBER
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, breach
from trackers.mars.engine.cards import perks
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import Payment
from trackers.mars.model.moves import PaidMove
from trackers.mars.model.vocabulary import RESOURCES, Currency

CARD_PRICE = 3
OTHER_PURCHASE = perks.Purchase()
MONEY = perks.PaymentMethod("megacredits", 1)


class Bill(NamedTuple):
    """A price, and the currencies and rates with which the acting player may pay it.

    `holders` maps each currency that is not on the mat to the card that holds it.
    """

    play: MarsPlay
    printed: int
    cost: int
    accepted: Mapping[Currency, perks.PaymentMethod]
    rates: Mapping[Currency, int]
    holders: Mapping[Currency, str]
    purchase: perks.Purchase

    def held(self, currency: Currency) -> int:
        if card := self.holders.get(currency):
            return self.play.me.resources_on(card)
        return self.play.me.stock[currency] if currency in RESOURCES else 0

    def default_payment(self) -> Payment:
        """Spend other currencies before megacredits, without overpaying.

        Last resorts come after megacredits, unless the move sets `heat_first`.
        """
        usable = [each for each in self.accepted if each != "megacredits" and self.held(each)]
        units: Payment = {"megacredits": self.cost}
        if usable and self.cost:
            units = self._best_mix(usable)
        # Cap the counts, so that the payment is valid input even for a huge price.
        return {currency: min(count, MAX_NUMBER) for currency, count in units.items() if count}

    def _best_mix(self, usable: Sequence[Currency]) -> Payment:
        move, heat = self.play.move, 0
        if isinstance(move, PaidMove) and move.heat_first and "heat" in usable:
            usable = [currency for currency in usable if currency != "heat"]
            heat = self.held("heat")
        funds = self.play.me.stock.megacredits + heat - self.play.reserved_megacredits
        resorts = [currency for currency in usable if self.accepted[currency].is_last_resort]
        preferred = self._reachable_totals([each for each in usable if each not in resorts])
        last_resorts = self._reachable_totals(resorts)
        resort_totals = sorted(last_resorts)

        def resort_for(worth: int) -> int:
            index = bisect_left(resort_totals, self.cost - worth - funds)
            return resort_totals[min(index, len(resort_totals) - 1)]

        def drawbacks(worth: int) -> tuple[int, ...]:
            resort = resort_for(worth)
            due = self.cost - worth - resort
            return max(due - funds, 0), resort, max(-due, 0), due

        worth = min(preferred, key=drawbacks)
        resort = resort_for(worth)
        due = max(self.cost - worth - resort, 0)
        first: Payment = {"heat": min(due, heat)} if heat else {}
        money = due - min(due, heat)
        return {"megacredits": money, **preferred[worth], **last_resorts[resort], **first}

    def _reachable_totals(self, currencies: list[Currency]) -> dict[int, Payment]:
        """Maps each total that these currencies can reach, with no surplus unit, to a payment.

        Later currencies are preferred. The work grows with the price, not with the number of ways
        to pay it.
        """
        sums: dict[int, Payment] = {0: {}}
        for currency in currencies:
            reserved = self.accepted[currency].units_to_reserve(self.play.view(), self.purchase)
            rate, available = self.rates[currency], max(self.held(currency) - reserved, 0)
            previous, sums = sums, {}
            for worth, units in previous.items():
                enough = max(-((worth - self.cost) // rate), 0)
                for count in range(min(available, enough) + 1):
                    if worth + count * rate not in sums:
                        sums[worth + count * rate] = {**units, currency: count}
        return sums

    def faults(self, payment: Payment) -> Iterator[Breach]:
        used = [currency for currency, count in payment.items() if count]
        for currency in used:
            if currency not in self.accepted:
                yield breach(Rule.CANNOT_PAY_WITH, resource=currency)
            if card := self.holders.get(currency):
                yield from self.play.card_shortfall(self.play.player, card, payment[currency])
            elif currency in RESOURCES:
                yield from self.play.stock_shortfall(self.play.player, currency, payment[currency])
        worth = {currency: self.rates[currency] for currency in used if currency in self.rates}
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


def make_bill(play: MarsPlay, printed: int, purchase: perks.Purchase = OTHER_PURCHASE) -> Bill:
    """The bill for the acting player, after their discounts."""
    accepted: dict[Currency, perks.PaymentMethod] = {"megacredits": MONEY}
    rates: dict[Currency, int] = {"megacredits": MONEY.worth}
    own = play.perks(perks.PaymentMethod)
    for method in (*play.rulebook.payment_methods, *own):
        if method.pays_for(purchase):
            accepted[method.currency] = method
        # An unaccepted currency needs a rate too, since a player may record the move anyway.
        rates[method.currency] = accepted.get(method.currency, method).worth
    holders = _holders(play, accepted) if own else {}
    for perk in play.perks(perks.MetalWorthMore):
        rates[perk.metal] += 1
    savings = play.perks(perks.PriceReduction) if purchase.kind != "other" else ()
    cost = max(printed - purchase.rebate - sum(each.amount_off(purchase) for each in savings), 0)
    return Bill(play, printed, cost, accepted, rates, holders, purchase)


def _holders(
    play: MarsPlay, accepted: Mapping[Currency, perks.PaymentMethod]
) -> dict[Currency, str]:
    return {
        method.currency: card.id
        for card in play.deck.cards_with(perks.PaymentMethod, play.me)
        for method in card.perks
        if isinstance(method, perks.PaymentMethod)
        and method.currency not in RESOURCES
        and accepted.get(method.currency, method) is method
    }


def card_price(play: MarsPlay) -> int:
    """The price of buying one card for the hand."""
    return max(CARD_PRICE + sum(perk.change for perk in play.perks(perks.CardPrice)), 0)
