"""Helpers for declaring cards. A creature's two numbers are Vitality and off-colour bonus.

`does` lists a card's abilities. A card with none here may have them in `families/`.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from trackers.guardians.model.card import Card, Class, Colour, Kind, Size, TerrainKind
from trackers.guardians.parts.abilities import Ability, Moment, Reminder, ReminderTarget, Text

POSITIONS = ("left", "center", "right")


class CardDeclaration(NamedTuple):
    card: Card
    text: Text


def does(*abilities: Ability) -> Text:
    return Text(abilities)


def by_hand(when: Moment, code: str, *abilities: Ability, on: ReminderTarget = "itself") -> Text:
    """A text that leaves something to the players. `code` is the reminder's, under `[reminder]`."""
    return Text(abilities, Reminder(when, code, on))


def _declare(does: Sequence[Ability] = (), **values: Any) -> CardDeclaration:
    return CardDeclaration(Card(**values), Text(tuple(does)))


def creature(
    colour: Colour,
    name: str,
    vitality: int,
    off_colour: int,
    size: Size,
    *classes: Class,
    **rest: Any,
) -> CardDeclaration:
    """`bribes` are separated by spaces, and `plain` creatures have no text beyond these values."""
    return _declare(
        name=name,
        kind="creature",
        colour=colour,
        vitality=vitality,
        off_colour=off_colour,
        size=size,
        classes=classes,
        bribes=tuple(rest.pop("bribes", "").split()),
        terrain_bonus=rest.pop("on", {}),
        has_text=not rest.pop("plain", False),
        **rest,
    )


mortal = partial(creature, "mortal")
elemental = partial(creature, "elemental")
external = partial(creature, "external")


def guardian(
    name: str, vitality: int, *, draw: tuple[int, int, int, int] = (3, -1, 1, 1), **rest: Any
) -> CardDeclaration:
    """`draw` is the Base Draw and then the modifiers LDL, MDL and LUC."""
    rest |= zip(("base_draw", "least_lands", "most_lands", "lowest_up_card"), draw, strict=True)
    return _declare(name=name, kind="guardian", vitality=vitality, **rest)


def stronghold(
    name: str, *, ends: dict[str, Any], center: dict[str, Any], does: Sequence[Ability] = ()
) -> Iterator[CardDeclaration]:
    for position, values in zip(POSITIONS, (ends, center, ends), strict=True):
        printed: dict[str, Any] = {"has_text": False} | values
        yield _declare(does, name=f"{name} {position.title()}", kind="stronghold", **printed)


def terrain(name: str, up_number: int, *counts_as: TerrainKind, **rest: Any) -> CardDeclaration:
    printed: dict[str, Any] = {"has_text": False} | rest
    return other("terrain", name, up_number, counts_as=counts_as, **printed)


def shields(design: str, *up_numbers: int, **rest: Any) -> Iterator[CardDeclaration]:
    for up in up_numbers:
        yield other("shield", f"Shield {design} {up:02}", up, design=design, has_text=False, **rest)


def bearer(design: str, up_number: int, **rest: Any) -> CardDeclaration:
    name = f"Standard Bearer {design} {up_number:02}"
    return other("bearer", name, up_number, design=design, **rest)


def shield_terrain(design: str, up_number: int, **rest: Any) -> CardDeclaration:
    name = f"Shield / Terrain {design}"
    return other("shield_terrain", name, up_number, design=design, has_text=False, **rest)


def other(kind: Kind, name: str, up_number: int | None, **rest: Any) -> CardDeclaration:
    return _declare(name=name, kind=kind, up_number=up_number, **rest)
