"""Lasting effects that change a rule for their owner."""

from dataclasses import dataclass

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Perk
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.cards.perks import PaymentMethod, PriceReduction, Purchase
from trackers.mars.model.phrases import term_phrases
from trackers.mars.model.vocabulary import AnyResource, Parameter, Tag


@dataclass(frozen=True)
class Discount(PriceReduction):
    """Lowers every card's price, or with `tag`, lowers it once for each such tag."""

    amount: int
    tag: Tag | None = None

    def amount_off(self, purchase: Purchase) -> int:
        return self.amount * (purchase.tags.count(self.tag) if self.tag else bool(purchase.card))

    def describe(self) -> Phrase:
        return self.phrase("per_tag" if self.tag else "", amount=self.amount, tag=self.tag)


@dataclass(frozen=True)
class ProjectDiscount(PriceReduction):
    amount: int
    project: str

    def amount_off(self, purchase: Purchase) -> int:
        return self.amount if purchase.project == self.project else 0


@dataclass(frozen=True)
class Leeway(Perk):
    """Relaxes global requirements by `steps` in either direction: all of them, or `only` one."""

    steps: int
    only: Parameter | None = None

    def describe(self) -> Phrase:
        return self.phrase("only" if self.only else "", steps=self.steps, parameter=self.only)


@dataclass(frozen=True)
class ProtectFromOpponents(Perk):
    resources: tuple[AnyResource, ...]

    def describe(self) -> Phrase:
        return self.phrase(resources=term_phrases("resource", self.resources))


class ProtectResourcesHere(Perk):
    """Not even the owner may remove the resources on this card."""


@dataclass(frozen=True)
class PayWithResourcesHere(PaymentMethod):
    """This card's resources may pay for a card with `tag`."""

    tag: Tag

    def pays_for(self, purchase: Purchase) -> bool:
        return self.tag in purchase.tags

    def units_to_reserve(self, view: View, purchase: Purchase) -> int:
        effects = purchase.card.on_play if purchase.card else ()
        needed = sum(effect.takes_from_own_card(self.currency) for effect in effects)
        others = (c for c in view.cards if c.holds == self.currency and self not in c.perks)
        return needed if needed and all(view.me.resources_on(c.id) < needed for c in others) else 0

    def describe(self) -> Phrase:
        return self.phrase(resource=self.currency, worth=self.worth, tag=self.tag)
