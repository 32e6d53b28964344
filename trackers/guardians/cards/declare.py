"""Short ways to write a card down. A creature's two numbers are Vitality and off-colour bonus."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from trackers.guardians.model.card import Card, Colour, Kind

POSITIONS = ("left", "center", "right")


def creature(colour: Colour, name: str, vitality: int, off_colour: int, **rest: Any) -> Card:
    """`bribes` are separated by spaces, and `plain` creatures have no text beyond these values."""
    return Card(
        name=name,
        kind="creature",
        colour=colour,
        vitality=vitality,
        off_colour=off_colour,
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
) -> Card:
    """`draw` is the Base Draw and then the modifiers LDL, MDL and LUC."""
    base, ldl, mdl, luc = draw
    card = Card(name=name, kind="guardian", vitality=vitality, **rest)
    return replace(card, base_draw=base, least_lands=ldl, most_lands=mdl, lowest_up_card=luc)


def stronghold(name: str, *, ends: dict[str, Any], center: dict[str, Any]) -> Iterator[Card]:
    for position, values in zip(POSITIONS, (ends, center, ends), strict=True):
        printed: dict[str, Any] = {"has_text": False} | values
        yield Card(name=f"{name} {position.title()}", kind="stronghold", **printed)


def terrain(name: str, up_number: int, *counts_as: Any, **rest: Any) -> Card:
    printed: dict[str, Any] = {"has_text": False} | rest
    return Card(name=name, kind="terrain", up_number=up_number, counts_as=counts_as, **printed)


def shields(design: str, *up_numbers: int, **rest: Any) -> Iterator[Card]:
    for up in up_numbers:
        name = f"Shield {design} {up:02}"
        yield Card(name=name, kind="shield", up_number=up, design=design, has_text=False, **rest)


def bearers(design: str, *up_numbers: int) -> Iterator[Card]:
    for up in up_numbers:
        name = f"Standard Bearer {design} {up:02}"
        yield Card(name=name, kind="bearer", up_number=up, design=design)


def shield_terrain(design: str, up_number: int, **rest: Any) -> Card:
    name = f"Shield / Terrain {design}"
    return other("shield_terrain", name, up_number, design=design, has_text=False, **rest)


def other(kind: Kind, name: str, up_number: int | None, **rest: Any) -> Card:
    return Card(name=name, kind=kind, up_number=up_number, **rest)
