from collections.abc import Mapping
from typing import Literal

from trackers.core.model.moves import Choice
from trackers.core.model.shapes import Count, Id, PlayerId
from trackers.mars.model.face import Face
from trackers.mars.model.state import Owner
from trackers.mars.model.vocabulary import AnyResource, CardResource, Currency, Placeable, Resource

Payment = Mapping[Currency, Count]


class MarsChoice(Choice):
    """`by` is whose choice it is, if it is not the mover's."""

    by: PlayerId | None = None


class SpaceChoice(MarsChoice):
    """`payment` is for a space that has a price."""

    kind: Literal["space"] = "space"
    tile: Placeable
    space: Id
    payment: Payment | None = None


class FaceChoice(MarsChoice):
    """An unlisted card, when another card lets the player play one."""

    kind: Literal["play_unknown"] = "play_unknown"
    face: Face
    payment: Payment | None = None


class ReductionChoice(MarsChoice):
    kind: Literal["reduce_production"] = "reduce_production"
    resource: Resource
    player: Owner
    amount: Count


class TakeChoice(MarsChoice):
    resource: AnyResource
    player: Owner
    amount: Count
    card: Id | None = None


class RemovalChoice(TakeChoice):
    """`card` is the one that loses animals or microbes."""

    kind: Literal["remove"] = "remove"


class TheftChoice(TakeChoice):
    kind: Literal["steal"] = "steal"


class HolderChoice(MarsChoice):
    """The card that gains resources. `resource` is null for a card that waits to be played."""

    kind: Literal["add_to_card"] = "add_to_card"
    card: Id
    resource: CardResource | None = None
    amount: Count


class SpenderChoice(MarsChoice):
    """The player's own card whose resources are spent."""

    kind: Literal["spend_from_card"] = "spend_from_card"
    card: Id
    resource: CardResource
    amount: Count


class ActionChoice(MarsChoice):
    """The card whose action is used again. The choices of that action follow."""

    kind: Literal["card_action"] = "card_action"
    card: Id
    payment: Payment | None = None


class GainChoice(MarsChoice):
    """Standard resources of the player's choice."""

    kind: Literal["gain"] = "gain"
    resources: Mapping[Resource, Count]


class SkipChoice(MarsChoice):
    """An effect that was declined or had no target."""

    kind: Literal["skip"] = "skip"
    effect: Literal["remove", "steal", "add_to_card"]
    resource: CardResource | None = None


class OptionChoice(MarsChoice):
    """An option of a `card` or of a global `event`. `payment` is for an option with a price."""

    kind: Literal["option"] = "option"
    card: Id | None = None
    event: Id | None = None
    option: Id
    payment: Payment | None = None


class AmountChoice(MarsChoice):
    kind: Literal["amount"] = "amount"
    amount: Count


class PurchaseChoice(MarsChoice):
    kind: Literal["buy_cards"] = "buy_cards"
    count: Count
    payment: Payment | None = None


class RevealedChoice(MarsChoice):
    """What the revealed cards showed. A card asks for one of these fields."""

    kind: Literal["revealed"] = "revealed"
    microbe_tag: bool | None = None
    space_tag: bool | None = None
    venus_cards: Count | None = None


class CopyChoice(MarsChoice):
    kind: Literal["copy_production"] = "copy_production"
    card: Id
