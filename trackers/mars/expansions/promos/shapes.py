"""What the promos add to the shapes, and their breach codes, whose values must not change."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum, auto
from typing import Annotated, Literal

from trackers.core.model.shapes import Count, Id, Length, PlayerId
from trackers.mars.model.choices import MarsChoice, Payment
from trackers.mars.model.extensible import per_generation
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState, Player


class PromoRule(StrEnum):
    NO_PLANTS_REMOVED = auto()
    NOT_AN_ATTACKER = auto()
    NOBODY_TO_SUE = auto()
    NO_CITY_BY_OCEAN = auto()
    ENERGY_IN_STOCK = auto()
    NOMADS_IN_THE_WAY = auto()
    CANNOT_WAIT = auto()
    NOT_WAITING = auto()
    NOTHING_WAITS = auto()
    CANNOT_TAKE_BACK = auto()
    SAME_BOX_TWICE = auto()
    NO_PRELUDE_TO_COPY = auto()
    DISEASE_MUST_GO = auto()


class PromosOptions(MarsOptions):
    promos: bool = False


class PromosState(MarsState):
    """`nomads` is the space of Mars Nomads, and `cathedrals` are keyed by their city's space.

    `plants_removed` is true if a player has removed another's plants this generation.
    """

    promos: bool = False
    nomads: Id | None = None
    cathedrals: Mapping[Id, bool] = field(default_factory=dict)
    plants_removed: bool = per_generation(False)


class PromosPlayer(Player):
    """`robots` gives the resources on each card that waits on Self-replicating Robots.

    `attacked_by` lists who has reduced this player's resources or production this generation.
    """

    robots: Annotated[Mapping[Id, Count], Length(0, 400)] = field(default_factory=dict)
    attacked_by: Annotated[tuple[PlayerId, ...], Length(0, 4)] = per_generation(())


class PromosSheet(MarsSheet):
    """`cathedrals` are needed only to score St. Joseph of Cupertino Mission among `cards`."""

    promos: bool = False
    cathedrals: Mapping[Id, bool] | None = None


class ConvertEnergy(MarsMove):
    """How much energy the owner of Supercapacitors turns into heat. Production follows."""

    type: Literal["convert_energy"] = "convert_energy"
    amount: Count


class PickedCardChoice(MarsChoice):
    """A card for Self-replicating Robots or Astra Mechanica. For the latter, null means stop."""

    kind: Literal["pick_card"] = "pick_card"
    card: Id | None = None


class ProjectChoice(MarsChoice):
    kind: Literal["standard_project"] = "standard_project"
    project: Id
    payment: Payment | None = None


class CorporationChoice(MarsChoice):
    kind: Literal["play_corporation"] = "play_corporation"
    corporation: Id


class CopiedPreludeChoice(MarsChoice):
    kind: Literal["copy_prelude"] = "copy_prelude"
    card: Id
    payment: Payment | None = None
