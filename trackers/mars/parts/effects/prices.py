"""Effects that cost megacredits."""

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
        # Do not write the payment for a guessed option back into the move.
        if not play.guessing:
            play.charged_payment = paid

    def describe(self) -> Phrase:
        variant = "with_metal" if self.metal else ""
        return describe_amount(
            self.cost, lambda n: self.phrase(variant, cost=n, resource=self.metal)
        )


@dataclass(frozen=True)
class Fee(Effect):
    """Mandatory, and paid last so that the move's own gains can cover it."""

    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        charge(play, self.amount, cause.reason)
