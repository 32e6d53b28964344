"""An optional purchase that a trigger offers, often during another player's turn."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.verdict import Breach, Phrase, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.perks import Purchase
from trackers.mars.engine.payment.bills import Bill, make_bill
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import OptionChoice, Payment
from trackers.mars.model.vocabulary import Metal


class MayPay(Effect):
    """Decided after the tiles are placed, since their bonuses may help to pay."""

    def __init__(self, cost: int, *effects: Effect, metal: Metal | None = None) -> None:
        self.cost = cost
        self.effects = effects
        self.metal = metal

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.defer(Stage.AFTER_TILES, lambda: self._decide(play, cause))

    def describe(self) -> Phrase:
        variant = "with_metal" if self.metal else ""
        return self.phrase(variant, cost=self.cost, resource=self.metal, effects=self.effects)

    def _decide(self, play: MarsPlay, cause: Cause) -> None:
        bill = make_bill(play, self.cost, Purchase(metals=(self.metal,) if self.metal else ()))
        buying = [OptionChoice(card=cause.card, option="pay", payment=p) for p in _payments(bill)]
        decline = OptionChoice(card=cause.card, option="decline")

        def faults(choice: OptionChoice) -> Iterator[Breach]:
            if choice.option == "pay":
                payment = bill.default_payment() if choice.payment is None else choice.payment
                yield from bill.faults(payment)
            elif choice.option != "decline":
                yield impossible(Rule.NO_SUCH_OPTION, card=cause.card, allowed=["pay", "decline"])

        ask = Ask(
            Phrase(f"may_pay_{cause.card}", {"cost": self.cost}),
            # A guess must not spend what the rest of the move needs.
            [decline] if play.guessing else [*buying, decline],
            of_kind(OptionChoice, card=cause.card),
            faults,
            label=self._label,
        )
        if (choice := play.choose(ask)) and choice.option == "pay":
            play.replace_choice(replace(choice, payment=bill.pay(choice.payment, cause.card)))
            play.apply_effects(self.effects, cause)

    def _label(self, choice: OptionChoice) -> Phrase:
        if choice.payment is None:
            return Phrase("pay_nothing")
        goods = [(kind, n) for kind, n in choice.payment.items() if kind != "megacredits"]
        if len(goods) != 1:
            return Phrase("pay_money", {"cost": self.cost})
        money = choice.payment.get("megacredits", 0)
        return Phrase("pay_goods", {"cost": money, "resource": goods[0][0], "amount": goods[0][1]})


def _payments(bill: Bill) -> list[Payment]:
    """The default payment, plus an all-M€ payment if that is different."""
    default, money = bill.default_payment(), bill.cost
    return [default] if default == {"megacredits": money} else [default, {"megacredits": money}]
