"""Megacredits that an effect takes."""

from dataclasses import dataclass

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.measure import Amount, describe_amount, evaluate
from trackers.mars.engine.cards.perks import Purchase
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.payment.fees import charge
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.vocabulary import Metal


@dataclass(frozen=True)
class Charge(Effect):
    """The price of an action whose `cost` is None, paid with the move's own payment."""

    cost: Amount
    metal: Metal | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        purchase = Purchase(metals=(self.metal,) if self.metal else ())
        due = make_bill(play, evaluate(self.cost, play.view(cause)), purchase)
        paid = due.pay_and_show(play.offered_payment, cause.card)
        # A payment for an option that is only a guess must not come back in the move.
        if not play.guessing:
            play.charged_payment = paid

    def describe(self) -> Phrase:
        variant = "with_metal" if self.metal else ""
        return describe_amount(
            self.cost, lambda cost: self.phrase(variant, cost=cost, resource=self.metal)
        )


@dataclass(frozen=True)
class Fee(Effect):
    """Mandatory, and taken last, so that what the move brings in may pay it."""

    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        charge(play, self.amount, cause.reason)
