"""The faces of unlisted cards as players type them in, and the group's box that stores them."""

import zlib
from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from trackers.core.model.box import TimestampedBox
from trackers.core.model.shapes import Between, Id, Length, Name, Record
from trackers.mars.model.vocabulary import CardKind, CardResource, Tag

UNLISTED_CARD_PREFIX = "unknown_"
MAX_CARDS_IN_BOX = 500

Cost = Annotated[int, Between(0, 99)]
Printed = Annotated[int, Between(-99, 99)]
Steps = Annotated[int, Between(0, 9)]


class Shifts(Record):
    megacredits: Printed = 0
    steel: Printed = 0
    titanium: Printed = 0
    plants: Printed = 0
    energy: Printed = 0
    heat: Printed = 0


class FaceEffects(Record):
    """Parameters are in steps. `resources` are added to the card itself, or removed if negative."""

    stock: Shifts = Shifts()
    production: Shifts = Shifts()
    terraform_rating: Printed = 0
    draw: Printed = 0
    temperature: Steps = 0
    oxygen: Steps = 0
    venus: Steps | None = None
    tiles: Annotated[tuple[Literal["ocean", "greenery", "city", "special"], ...], Length(0, 4)] = ()
    resources: Printed | None = None


class FaceAction(FaceEffects):
    """`cost` is in megacredits. Any other cost is a negative amount."""

    cost: Cost = 0


class ResourcePoints(Record):
    """The card scores `points` for every `per` resources on it."""

    points: Printed = 1
    per: Annotated[int, Between(1, 9)] = 1


class Face(FaceEffects):
    """What is printed on an unlisted card. A corporation's starting money is in `stock`."""

    name: Name
    kind: CardKind
    cost: Cost
    tags: Annotated[tuple[Tag, ...], Length(0, 4)] = ()
    points: Printed = 0
    holds: CardResource | None = None
    resource_points: ResourcePoints | None = None
    action: FaceAction | None = None


def unlisted_card_id(face: Face) -> str:
    """Depends only on the name, so later moves still find the card after its face is amended."""
    return id_from_name(face.name, UNLISTED_CARD_PREFIX)


def id_from_name(name: str, prefix: str) -> str:
    normalised = " ".join(name.casefold().split())
    return f"{prefix}{zlib.crc32(normalised.encode()):08x}"


class GroupBox(TimestampedBox):
    """The group's unlisted cards, as they were last entered."""

    cards: Annotated[Mapping[Id, Face], Length(0, MAX_CARDS_IN_BOX)] = field(default_factory=dict)
