"""The printed values that a group has read off its own copy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from trackers.core.model.box import TimestampedBox
from trackers.core.model.shapes import Between, Id, Length, Name
from trackers.godzilla.model.vocabulary import (
    EFFECTS,
    FULLY_AWAKE,
    SPECIALS,
    Effect,
    Kaiju,
    Special,
    Use,
)

MOST_PRINTED = 20
MOST_CARDS = 400

Printed = Annotated[int, Between(0, MOST_PRINTED)]
Few = Annotated[int, Between(0, 9)]
Awakening = Annotated[int, Between(0, FULLY_AWAKE)]
EnergyCap = Annotated[int, Between(2, 99)]


@dataclass(frozen=True, kw_only=True)
class Effects:
    """What a card or a mat does besides moving, attacking and defending.

    `take_back` and `put_on_deck` take cards from the discard pile. `damage`, `drain`,
    `force_discard` and `strip` (of Enhancements) fall on one opponent, or on each.
    With `varies`, every amount that is not 0 is asked for when it happens.
    """

    gain_energy: Printed = 0
    lose_energy: Printed = 0
    draw: Printed = 0
    discard: Printed = 0
    take_back: Printed = 0
    put_on_deck: Printed = 0
    destroy: Few = 0
    damage: Printed = 0
    drain: Printed = 0
    force_discard: Printed = 0
    strip: Few = 0
    each_opponent: bool = False
    varies: bool = False

    def amounts(self) -> dict[Effect, int]:
        return {effect: amount for effect in EFFECTS if (amount := getattr(self, effect))}


@dataclass(frozen=True, kw_only=True)
class Face:
    """What is printed on a card. A value that it does not have is 0.

    With `read_for`, only the values of that use are known. The other's are asked for when needed.
    """

    name: Name
    kaiju: Kaiju
    cost: Printed
    move: Printed = 0
    attack: Printed = 0
    range: Printed = 0
    defence: Printed = 0
    momentum: bool = False
    enhancement: bool = False
    several_targets: bool = False
    head: bool = False
    barrage: bool = False
    effects: Effects = Effects()
    barrage_effects: Effects = Effects()
    read_for: Use | None = None


@dataclass(frozen=True, kw_only=True)
class Circle:
    """Where the Oxygen Destroyer stands in one round.

    `ahead` counts the building spaces before it, up to and including the one marked for the number
    of players.
    """

    ahead: Printed = 0
    end: bool = False


@dataclass(frozen=True, kw_only=True)
class MatAction:
    """King Ghidorah's second special action: a throw, or these effects."""

    action: Literal["throw", "effect"]
    effects: Effects = Effects()


@dataclass(frozen=True, kw_only=True)
class Box(TimestampedBox):
    """Special actions are keyed like `megalon_throw`, and `track` like `3_players_round_2`."""

    cards: Annotated[Mapping[Id, Face], Length(0, MOST_CARDS)] = field(default_factory=dict)
    special_reach: Mapping[Id, Few] = field(default_factory=dict)
    special_momentum: Mapping[Id, bool] = field(default_factory=dict)
    track: Mapping[Id, Circle] = field(default_factory=dict)
    energy_cap: EnergyCap | None = None
    awakening_start: Awakening | None = None
    generator_energy: Few | None = None
    ghidorahs_special: MatAction | None = None

    def specials(self, kaiju: Kaiju) -> tuple[Special, ...]:
        if kaiju == "king_ghidorah" and self.ghidorahs_special:
            return "move", self.ghidorahs_special.action
        return SPECIALS[kaiju]
