"""The printed facts that a phone needs for its screens and forms."""

from collections.abc import Mapping
from typing import get_args

from trackers.core.game import Catalogue
from trackers.core.model.limits import limits_of
from trackers.godzilla.engine.scoring import GodzillaSheet
from trackers.godzilla.model.choices import DamageChoice
from trackers.godzilla.model.moves import Defend, Refresh, ResolveEvent
from trackers.godzilla.model.named_cards import NAMED_CARDS, NamedCard
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.model.vocabulary import (
    EFFECTS,
    EVENT_PIECES,
    HOSTILE_EFFECTS,
    HUNTERS,
    KAIJU,
    SPECIALS,
    Effect,
    Event,
    Kaiju,
    LargeBuilding,
    Phase,
    Piece,
    Special,
)


class GodzillaCatalogue(Catalogue):
    """`events` gives the piece that each event puts in the city."""

    cards: tuple[NamedCard, ...]
    events: Mapping[Event, Piece]
    specials: Mapping[Kaiju, tuple[Special, ...]]
    phases: tuple[Phase, ...] = get_args(Phase)
    kaiju: tuple[Kaiju, ...] = KAIJU
    large_buildings: tuple[LargeBuilding, ...] = get_args(LargeBuilding)
    hunters: tuple[Piece, ...] = HUNTERS
    effects: tuple[Effect, ...] = EFFECTS
    hostile_effects: tuple[Effect, ...] = HOSTILE_EFFECTS


CATALOGUE = GodzillaCatalogue(
    cards=tuple(NAMED_CARDS.values()),
    events=EVENT_PIECES,
    specials=SPECIALS,
    limits=limits_of(
        state=GodzillaState,
        sheet=GodzillaSheet,
        refresh=Refresh,
        resolve_event=ResolveEvent,
        damage=DamageChoice,
        defend=Defend,
    ),
)
