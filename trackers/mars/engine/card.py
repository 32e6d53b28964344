"""What a card is made of. The parts are in effects/, perks.py, triggers.py and requirements.py."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from trackers.core.state import Reason
from trackers.core.verdict import Breach, Phrase
from trackers.mars.model.board import Space
from trackers.mars.model.phrases import Part, say, signed
from trackers.mars.model.vocabulary import (
    PROJECT_KINDS,
    CardKind,
    CardResource,
    Metal,
    Tag,
    TileKind,
)
from trackers.mars.parts.measures import Amount, scaled

if TYPE_CHECKING:
    from trackers.mars.engine.play import MarsPlay


@dataclass(frozen=True)
class Cause:
    """Whose effect this is, and why it happens. A trigger's player is its owner."""

    player: str
    why: Reason

    @property
    def card(self) -> str:
        return self.why.source or ""


class Effect(Part, ABC):
    in_production_box: ClassVar[bool] = False

    @abstractmethod
    def apply(self, play: MarsPlay, cause: Cause) -> None: ...


class Requirement(Part, ABC):
    @abstractmethod
    def unmet(self, play: MarsPlay) -> Iterable[Breach]: ...


class Perk(Part):
    """A lasting effect. The rule that it bends looks for it by class."""


@dataclass(frozen=True)
class CardPlayed:
    card: Card


@dataclass(frozen=True)
class ProjectPaid:
    cost: int


@dataclass(frozen=True)
class TilePlaced:
    kind: TileKind
    space: Space


Happening = CardPlayed | ProjectPaid | TilePlaced


class Trigger(Perk, ABC):
    def __init__(self, *effects: Effect, anyone: bool = False) -> None:
        self.effects = effects
        self.anyone = anyone

    @abstractmethod
    def times(self, happening: Happening) -> int:
        """How often this makes the trigger fire."""

    def occasion(self) -> Phrase:
        return self.phrase()

    def gist(self) -> Phrase:
        code = "when_anyone" if self.anyone else "when_you"
        return say(code, occasion=self.occasion(), effects=self.effects)


class Action(Part):
    """`cost` is in megacredits, for which `metal` may stand in. Other costs are effects."""

    def __init__(self, *effects: Effect, cost: int = 0, metal: Metal | None = None) -> None:
        self.effects = effects
        self.cost = cost
        self.metal = metal

    def gist(self) -> Phrase:
        variant = "with_metal" if self.metal else "paid" if self.cost else ""
        return self.phrase(variant, effects=self.effects, cost=self.cost, resource=self.metal)


class Japanese(NamedTuple):
    name: str
    reading: str | None = None


@dataclass(frozen=True, eq=False)
class Card:
    name: str
    _: KW_ONLY
    kind: CardKind
    number: int | None = None
    # What an expansion prints before its numbers.
    series: str = ""
    cost: int = 0
    tags: Sequence[Tag] = ()
    corporate_era: bool = False
    requires: Requirement | None = None
    points: Amount = 0
    holds: CardResource | None = None
    on_play: Sequence[Effect] = ()
    action: Action | None = None
    perks: Sequence[Perk] = ()
    next_card: Perk | None = None
    first_action: Sequence[Effect] = ()
    # The Beginner Corporation: anyone may be it, and its opening hand is free.
    for_beginners: bool = False
    # An id that is not made from the name.
    known_as: str | None = None

    @cached_property
    def id(self) -> str:
        return self.known_as or re.sub(r"\W+", "_", self.name.lower().replace("'", ""))

    @property
    def printed_number(self) -> str | None:
        return self.series + str(self.number).zfill(3 - len(self.series)) if self.number else None

    @property
    def is_project(self) -> bool:
        return self.kind in PROJECT_KINDS

    @property
    def face_up_tags(self) -> Sequence[str]:
        return ("event",) if self.kind == "event" else self.tags

    @property
    def production_box(self) -> list[Effect]:
        """What Robotic Workforce can copy. A wild tag can be a building tag."""
        if not {"building", "wild"} & set(self.tags):
            return []
        return [effect for effect in self.on_play if effect.in_production_box]

    def gist(self) -> Iterator[Phrase]:
        """A line for each part of the card."""
        lines = {
            "requires": self.requires,
            "on_play": self.on_play,
            "first_action": self.first_action,
            "action": self.action,
            "perks": self.perks,
            "next_card": self.next_card,
            "points": self.points and scaled(self.points, _points),
        }
        return (say(f"line_{line}", what=what) for line, what in lines.items() if what)


def _points(count: int) -> Phrase:
    return say("points", count=signed(count).removeprefix("+"))
