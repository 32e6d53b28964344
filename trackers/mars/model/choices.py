"""The choices that a move may carry."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from trackers.core.moves import Choice
from trackers.core.shapes import Count, Id
from trackers.mars.model.state import Owner
from trackers.mars.model.vocabulary import AnyResource, CardResource, Currency, Piece, Resource

Payment = Mapping[Currency, Count]


@dataclass(frozen=True, kw_only=True)
class SpaceChoice(Choice):
    """`payment` is for a space that has a price."""

    kind: Literal["space"] = "space"
    tile: Piece
    space: Id
    payment: Payment | None = None


@dataclass(frozen=True, kw_only=True)
class ReductionChoice(Choice):
    kind: Literal["reduce_production"] = "reduce_production"
    resource: Resource
    player: Owner
    amount: Count


@dataclass(frozen=True, kw_only=True)
class Taking(Choice):
    resource: AnyResource
    player: Owner
    amount: Count
    card: Id | None = None


@dataclass(frozen=True, kw_only=True)
class RemovalChoice(Taking):
    """`card` is the one that loses animals or microbes."""

    kind: Literal["remove"] = "remove"


@dataclass(frozen=True, kw_only=True)
class TheftChoice(Taking):
    kind: Literal["steal"] = "steal"


@dataclass(frozen=True, kw_only=True)
class HolderChoice(Choice):
    kind: Literal["add_to_card"] = "add_to_card"
    card: Id
    resource: CardResource
    amount: Count


@dataclass(frozen=True, kw_only=True)
class SkipChoice(Choice):
    """Stands for an effect that was declined or had nothing to act on."""

    kind: Literal["skip"] = "skip"
    effect: Literal["remove", "steal", "add_to_card"]
    resource: CardResource | None = None


@dataclass(frozen=True, kw_only=True)
class OptionChoice(Choice):
    kind: Literal["option"] = "option"
    card: Id
    option: Id


@dataclass(frozen=True, kw_only=True)
class AmountChoice(Choice):
    kind: Literal["amount"] = "amount"
    amount: Count


@dataclass(frozen=True, kw_only=True)
class PurchaseChoice(Choice):
    kind: Literal["buy_cards"] = "buy_cards"
    count: Count
    payment: Payment | None = None


@dataclass(frozen=True, kw_only=True)
class RevealedChoice(Choice):
    kind: Literal["revealed"] = "revealed"
    microbe_tag: bool


@dataclass(frozen=True, kw_only=True)
class CopyChoice(Choice):
    kind: Literal["copy_production"] = "copy_production"
    card: Id


@dataclass(frozen=True, kw_only=True)
class AwardChoice(Choice):
    kind: Literal["fund_award"] = "fund_award"
    award: Id


@dataclass(frozen=True, kw_only=True)
class CardChoice(Choice):
    """A card that another card lets you play."""

    kind: Literal["play_card"] = "play_card"
    card: Id
    payment: Payment | None = None


@dataclass(frozen=True, kw_only=True)
class PreludeChoice(Choice):
    kind: Literal["play_prelude"] = "play_prelude"
    card: Id
    payment: Payment | None = None


@dataclass(frozen=True, kw_only=True)
class DiscardChoice(Choice):
    """Says that the prelude cannot be carried out."""

    kind: Literal["discard_prelude"] = "discard_prelude"


MarsChoice = (
    SpaceChoice
    | ReductionChoice
    | RemovalChoice
    | TheftChoice
    | HolderChoice
    | SkipChoice
    | OptionChoice
    | AmountChoice
    | PurchaseChoice
    | RevealedChoice
    | CopyChoice
    | AwardChoice
    | CardChoice
    | PreludeChoice
    | DiscardChoice
)
