"""`Card`, and the base classes of its parts. Concrete parts are in parts/ or beside their card."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase
from trackers.core.text.summary import signed
from trackers.mars.engine.cards.measure import Amount, describe_amount
from trackers.mars.model.face import Face
from trackers.mars.model.phrases import Part, make_phrase
from trackers.mars.model.vocabulary import PROJECT_KINDS, CardKind, CardResource, Metal, Tag

if TYPE_CHECKING:
    from trackers.mars.engine.play import MarsPlay


class GameEvent:
    """Something that happened, which triggers can watch. An expansion may define its own."""


class Cause(NamedTuple):
    """Whose effect is running, and why. For a trigger, `player` is its owner.

    An effect `for_nobody` earns nothing, and its player only makes the choices. A trigger's effects
    also get the `game_event`, and the player it was `triggered_by`, if any.
    """

    player: str
    reason: Reason
    for_nobody: bool = False
    game_event: GameEvent | None = None
    triggered_by: str | None = None

    @property
    def card(self) -> str:
        return self.reason.source or ""


class Effect(Part, ABC):
    in_production_box: ClassVar[bool] = False
    # If true, the effect still runs as a track bonus when the step is for nobody.
    terraforms: ClassVar[bool] = False

    @abstractmethod
    def apply(self, play: MarsPlay, cause: Cause) -> None: ...

    def takes_from_own_card(self, resource: str) -> int:
        """How many of `resource` the effect spends from a card, which the payment must leave."""
        return 0


class Requirement(Part, ABC):
    @abstractmethod
    def unmet(self, play: MarsPlay) -> Iterable[Breach]: ...


class Perk(Part):
    """A lasting effect. The rule that it changes finds it by class, with `play.perks`."""


class Trigger(Perk):
    """Fires on its owner's events. With `anyone`, fires on all events, even those for nobody."""

    watches: ClassVar[tuple[type[GameEvent], ...]]
    # The active player may order triggers. True for one that is always best resolved first.
    fires_first: ClassVar[bool] = False

    def __init__(self, *effects: Effect, anyone: bool = False) -> None:
        self.effects = effects
        self.anyone = anyone

    def fire_count(self, game_event: Any) -> int:
        """How many times it fires for one watched event."""
        return 1

    def describe_event(self) -> Phrase:
        return self.phrase()

    def describe(self) -> Phrase:
        code = "when_anyone" if self.anyone else "when_you"
        return make_phrase(code, occasion=self.describe_event(), effects=self.effects)


class Action(Part):
    """`cost` is in megacredits, and `metal` may pay it. Other costs are effects.

    If `cost` is None, a `Charge` among the effects, or inside one option, sets the price.
    """

    def __init__(self, *effects: Effect, cost: int | None = 0, metal: Metal | None = None) -> None:
        self.effects = effects
        self.cost = cost
        self.metal = metal

    def describe(self) -> Phrase:
        variant = "with_metal" if self.metal else "paid" if self.cost else ""
        return self.phrase(variant, effects=self.effects, cost=self.cost, resource=self.metal)


@dataclass(frozen=True, eq=False)
class Card:
    name: str
    _: KW_ONLY
    kind: CardKind
    number: int | None = None
    # The prefix of the printed number.
    series: str = ""
    cost: int = 0
    tags: Sequence[Tag] = ()
    # Other expansions that the card needs, and the card that it replaces when they are in play.
    needs: Sequence[str] = ()
    replaces: str | None = None
    requires: Requirement | None = None
    points: Amount = 0
    holds: CardResource | None = None
    on_play: Sequence[Effect] = ()
    action: Action | None = None
    perks: Sequence[Perk] = ()
    next_card: Perk | None = None
    first_action: Sequence[Effect] = ()
    # The Beginner Corporation: several players may choose it, and its opening hand is free.
    for_beginners: bool = False
    # By default the id is derived from the name.
    custom_id: str | None = None
    # Set only for an unlisted card.
    face: Face | None = None

    @cached_property
    def id(self) -> str:
        return self.custom_id or re.sub(r"\W+", "_", self.name.lower().replace("'", ""))

    @property
    def printed_number(self) -> str | None:
        return self.series + str(self.number).zfill(3 - len(self.series)) if self.number else None

    @property
    def is_project(self) -> bool:
        return self.kind in PROJECT_KINDS

    @property
    def face_up_tags(self) -> Sequence[str]:
        return ("event",) if self.kind == "event" else self.tags

    @cached_property
    def face_down(self) -> Card:
        return Card(self.name, custom_id=self.id, kind="event")

    @property
    def production_box(self) -> list[Effect]:
        """What Robotic Workforce can copy. A wild tag can be a building tag."""
        if not {"building", "wild"} & set(self.tags):
            return []
        return [effect for effect in self.on_play if effect.in_production_box]

    def describe(self) -> Iterator[Phrase]:
        """One phrase for each section of the card."""
        lines = {
            "requires": self.requires,
            "on_play": self.on_play,
            "first_action": self.first_action,
            "action": self.action,
            "perks": self.perks,
            "next_card": self.next_card,
            "points": self.points and describe_amount(self.points, _points),
        }
        return (make_phrase(f"line_{line}", what=what) for line, what in lines.items() if what)


def _points(count: int) -> Phrase:
    return make_phrase("points", count=signed(count).removeprefix("+"))
