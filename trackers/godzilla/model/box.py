"""The printed values that a group typed in from its own copy of the game."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from trackers.core.model.box import TimestampedBox
from trackers.core.model.shapes import Between, Id, Length, Name, Record
from trackers.godzilla.model.vocabulary import (
    EFFECTS,
    MAX_AWAKENING,
    SPECIALS,
    Effect,
    Kaiju,
    Special,
    Use,
)

MAX_PRINTED = 20
MAX_CARDS = 400

PrintedValue = Annotated[int, Between(0, MAX_PRINTED)]
Digit = Annotated[int, Between(0, 9)]
Awakening = Annotated[int, Between(0, MAX_AWAKENING)]
EnergyCap = Annotated[int, Between(2, 99)]


class Effects(Record):
    """What a card or a mat does besides moving, attacking and defending.

    `take_back` and `put_on_deck` take cards from the discard pile. `damage`, `drain`,
    `force_discard` and `strip` (discard Enhancements) affect one opponent, or all with
    `each_opponent`. With `varies`, each nonzero amount is asked for every time.
    """

    gain_energy: PrintedValue = 0
    lose_energy: PrintedValue = 0
    draw: PrintedValue = 0
    discard: PrintedValue = 0
    take_back: PrintedValue = 0
    put_on_deck: PrintedValue = 0
    destroy: Digit = 0
    damage: PrintedValue = 0
    drain: PrintedValue = 0
    force_discard: PrintedValue = 0
    strip: Digit = 0
    each_opponent: bool = False
    varies: bool = False

    def amounts(self) -> dict[Effect, int]:
        return {effect: amount for effect in EFFECTS if (amount := getattr(self, effect))}


class Face(Record):
    """What is printed on a card. A value that the card lacks is 0.

    With `read_for`, only the values for that use are known. The rest are asked for when needed.
    """

    name: Name
    kaiju: Kaiju
    cost: PrintedValue
    move: PrintedValue = 0
    attack: PrintedValue = 0
    range: PrintedValue = 0
    defence: PrintedValue = 0
    momentum: bool = False
    enhancement: bool = False
    several_targets: bool = False
    head: bool = False
    barrage: bool = False
    effects: Effects = Effects()
    barrage_effects: Effects = Effects()
    read_for: Use | None = None


class Circle(Record):
    """The Oxygen Destroyer's place on the damage track in one round.

    `ahead` counts the building spaces in front of the marker, up to and including the space marked
    for the number of players.
    """

    ahead: PrintedValue = 0
    end: bool = False


class MatAction(Record):
    """King Ghidorah's second special action: a throw, or these effects."""

    action: Literal["throw", "effect"]
    effects: Effects = Effects()


class Box(TimestampedBox):
    """Special actions are keyed like `megalon_throw`, and `track` like `3_players_round_2`."""

    cards: Annotated[Mapping[Id, Face], Length(0, MAX_CARDS)] = field(default_factory=dict)
    special_reach: Mapping[Id, Digit] = field(default_factory=dict)
    special_momentum: Mapping[Id, bool] = field(default_factory=dict)
    track: Mapping[Id, Circle] = field(default_factory=dict)
    energy_cap: EnergyCap | None = None
    awakening_start: Awakening | None = None
    generator_energy: Digit | None = None
    ghidorahs_special: MatAction | None = None

    def specials(self, kaiju: Kaiju) -> tuple[Special, ...]:
        if kaiju == "king_ghidorah" and self.ghidorahs_special:
            return "move", self.ghidorahs_special.action
        return SPECIALS[kaiju]
