"""The printed facts that a phone needs for its screens and forms."""

from collections.abc import Mapping
from typing import get_args

from trackers.core.game import Catalogue
from trackers.core.model.limits import limits_of
from trackers.godzilla.engine.scoring import GodzillaSheet
from trackers.godzilla.model import vocabulary
from trackers.godzilla.model.choices import DamageChoice
from trackers.godzilla.model.moves import Defend, Refresh, ResolveEvent
from trackers.godzilla.model.named_cards import NAMED_CARDS, NamedCard
from trackers.godzilla.model.state import GodzillaState


class GodzillaCatalogue(Catalogue):
    """`events` gives the piece that each event puts in the city."""

    cards: tuple[NamedCard, ...]
    events: Mapping[vocabulary.Event, vocabulary.Piece]
    specials: Mapping[vocabulary.Kaiju, tuple[vocabulary.Special, ...]]
    phases: tuple[vocabulary.Phase, ...] = get_args(vocabulary.Phase)
    kaiju: tuple[vocabulary.Kaiju, ...] = vocabulary.KAIJU
    large_buildings: tuple[vocabulary.LargeBuilding, ...] = get_args(vocabulary.LargeBuilding)
    hunters: tuple[vocabulary.Piece, ...] = vocabulary.HUNTERS
    effects: tuple[vocabulary.Effect, ...] = vocabulary.EFFECTS
    hostile_effects: tuple[vocabulary.Effect, ...] = vocabulary.HOSTILE_EFFECTS


CATALOGUE = GodzillaCatalogue(
    cards=tuple(NAMED_CARDS.values()),
    events=vocabulary.EVENT_PIECES,
    specials=vocabulary.SPECIALS,
    limits=limits_of(
        state=GodzillaState,
        sheet=GodzillaSheet,
        refresh=Refresh,
        resolve_event=ResolveEvent,
        damage=DamageChoice,
        defend=Defend,
    ),
)
