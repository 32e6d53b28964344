"""Lasting effects that bend a rule for their owner."""

from dataclasses import dataclass

from trackers.core.verdict import Phrase
from trackers.mars.engine.card import Perk
from trackers.mars.model.moves import ProjectId
from trackers.mars.model.phrases import terms
from trackers.mars.model.vocabulary import AnyResource, Currency, Metal, Tag


@dataclass(frozen=True)
class Discount(Perk):
    """Off every card, or once per such tag on it."""

    amount: int
    tag: Tag | None = None

    def gist(self) -> Phrase:
        return self.phrase("per_tag" if self.tag else "", amount=self.amount, tag=self.tag)


@dataclass(frozen=True)
class ProjectDiscount(Perk):
    amount: int
    project: ProjectId


@dataclass(frozen=True)
class GreeneryDiscount(Perk):
    plants: int


@dataclass(frozen=True)
class MetalWorthMore(Perk):
    metal: Metal

    def gist(self) -> Phrase:
        return self.phrase(resource=self.metal)


@dataclass(frozen=True)
class Leeway(Perk):
    """A global requirement may be missed by this many steps, either way."""

    steps: int


@dataclass(frozen=True)
class ProtectFromOpponents(Perk):
    resources: tuple[AnyResource, ...]

    def gist(self) -> Phrase:
        return self.phrase(resources=terms("resource", self.resources))


class ProtectResourcesHere(Perk):
    """Not even the owner may remove them."""


@dataclass(frozen=True)
class PayWithResourcesHere(Perk):
    """Each is worth so much towards a card with this tag."""

    resource: Currency
    worth: int
    tag: Tag


class PayWithHeat(Perk):
    """Heat counts as megacredits in any payment."""
