"""The perks that the engine's own rules look for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from trackers.core.model.verdict import Phrase
from trackers.core.text.summary import signed
from trackers.mars.engine.cards.card import Card, Perk
from trackers.mars.engine.cards.measure import View
from trackers.mars.model.vocabulary import Currency, Metal, Tag


class Purchase(NamedTuple):
    """What is being paid for. `metals` may pay for it, whatever the tags of its `card`.

    `rebate` lowers this one price, in addition to any `PriceReduction`.
    """

    kind: Literal["card", "project", "milestone", "award", "other"] = "other"
    card: Card | None = None
    project: str | None = None
    metals: tuple[Metal, ...] = ()
    rebate: int = 0

    @property
    def tags(self) -> Sequence[Tag]:
        return self.card.tags if self.card else ()


class PriceReduction(Perk):
    """Lowers the price of a card, a standard project, a milestone or an award."""

    def amount_off(self, purchase: Purchase) -> int:
        return 0


@dataclass(frozen=True)
class PaymentMethod(Perk):
    """A currency that may replace megacredits, at `worth` M€ a unit.

    A standard resource comes from the stock, and any other from the card that has this perk.
    """

    # If true, the default payment uses this only when megacredits run short.
    is_last_resort: ClassVar[bool] = False

    currency: Currency
    worth: int

    def pays_for(self, purchase: Purchase) -> bool:
        return False

    def units_to_reserve(self, view: View, purchase: Purchase) -> int:
        """How many units the default payment leaves, because the purchase's effects need them."""
        return 0


@dataclass(frozen=True)
class CardPrice(Perk):
    """Added to the price of each card that is bought for the hand."""

    change: int

    def describe(self) -> Phrase:
        return self.phrase(change=signed(self.change))


@dataclass(frozen=True)
class OceanBonus(Perk):
    """More megacredits for each ocean beside a new tile."""

    extra: int


class KeepsEnergy(Perk):
    """Production does not turn the owner's energy into heat."""


@dataclass(frozen=True)
class GreeneryDiscount(Perk):
    plants: int


@dataclass(frozen=True)
class MetalWorthMore(Perk):
    metal: Metal

    def describe(self) -> Phrase:
        return self.phrase(resource=self.metal)
