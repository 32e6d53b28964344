"""The 13 cards whose names we know (in our own translation), with their few known values."""

from dataclasses import dataclass

from trackers.core.model.shapes import Id
from trackers.godzilla.model.vocabulary import Kaiju


@dataclass(frozen=True)
class NamedCard:
    """A value that is null is unknown, not 0."""

    id: Id
    name: str
    kaiju: Kaiju
    attack: int | None = None
    range: int | None = None
    defence: int | None = None
    momentum: bool | None = None
    enhancement: bool | None = None


_CARDS = (
    NamedCard("tail_slide", "Tail Slide", "godzilla", attack=3),
    NamedCard("absorbing_scales", "Absorbing Scales", "godzilla", defence=2),
    NamedCard("heat_ray", "Heat Ray", "godzilla"),
    NamedCard("super_heat_ray", "Super Heat Ray", "godzilla", range=3),
    NamedCard("power_up", "Power Up", "godzilla", enhancement=True),
    NamedCard("giant_dorsal_fins", "Giant Dorsal Fins", "godzilla"),
    NamedCard("victory_stance", "Victory Stance", "godzilla"),
    NamedCard("throat_bite", "Throat Bite", "king_ghidorah"),
    NamedCard("onslaught", "Onslaught", "king_ghidorah"),
    NamedCard("soar", "Soar", "king_ghidorah"),
    NamedCard("underground_attack", "Underground Attack", "megalon", attack=4),
    NamedCard("drill_attack", "Drill Attack", "megalon", momentum=True),
    NamedCard("piercing_drill", "Piercing Drill", "megalon", momentum=True),
)
NAMED_CARDS = {card.id: card for card in _CARDS}
