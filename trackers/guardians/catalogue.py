"""The printed facts that a phone needs to search for cards, draw the board and fill its forms."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import get_args

from trackers.core.game import Catalogue
from trackers.core.model.limits import limits_of
from trackers.core.model.shapes import Id, Name
from trackers.guardians.cards import PRINTED_CARDS, STRONGHOLD_SETS, TEXTS
from trackers.guardians.cards.lookup import NO_BONUS_TERRAIN
from trackers.guardians.engine.scoring import GuardiansSheet
from trackers.guardians.model.board import LANDS, SPACES, SeatId, Space, side_of
from trackers.guardians.model.card import (
    Ban,
    Card,
    Class,
    Colour,
    Element,
    Foe,
    Harm,
    Kind,
    Size,
    TerrainKind,
    Vice,
)
from trackers.guardians.model.moves import SetUp
from trackers.guardians.model.state import SHIELDS_TO_WIN, Fate, GuardiansState, Phase, Shield
from trackers.guardians.parts.abilities import Reminder, Text, is_paid_per_use
from trackers.guardians.parts.descriptions import Gist, describe_ability


class ListedCard(Card):
    id: Id


@dataclass(frozen=True)
class CardText:
    """`does` is applied by the rules, and `reminder` by the players.

    `usable` is true if the move `use_ability` accepts the card.
    """

    does: tuple[Gist, ...]
    reminder: Reminder | None
    usable: bool


class GuardiansCatalogue(Catalogue):
    """A Stronghold's id is its set's, followed by `_left`, `_center` or `_right`."""

    cards: tuple[ListedCard, ...]
    stronghold_sets: dict[Id, Name]
    texts: dict[Id, CardText]
    phases: tuple[Phase, ...] = get_args(Phase)
    spaces: tuple[Space, ...] = SPACES
    # Whose side of the board each space is on.
    side_of: Mapping[Space, SeatId] = field(
        default_factory=lambda: {it: side_of(it) for it in SPACES}
    )
    kinds: tuple[Kind, ...] = get_args(Kind)
    colours: tuple[Colour, ...] = get_args(Colour)
    sizes: tuple[Size, ...] = get_args(Size)
    classes: tuple[Class, ...] = get_args(Class)
    foes: tuple[Foe, ...] = get_args(Foe)
    elements: tuple[Element, ...] = get_args(Element)
    harms: tuple[Harm, ...] = get_args(Harm)
    grounds: tuple[TerrainKind, ...] = get_args(TerrainKind)
    vices: tuple[Vice, ...] = get_args(Vice)
    bans: tuple[Ban, ...] = get_args(Ban)
    shields: tuple[Shield, ...] = get_args(Shield)
    fates: tuple[Fate, ...] = get_args(Fate)
    featureless: tuple[Id, ...] = tuple(NO_BONUS_TERRAIN)
    lands_to_win: int = len(LANDS)
    shields_to_win: int = SHIELDS_TO_WIN


def catalogue() -> GuardiansCatalogue:
    cards = tuple(ListedCard(id=id, **vars(card)) for id, card in PRINTED_CARDS.items())
    limits = limits_of(state=GuardiansState, sheet=GuardiansSheet, set_up=SetUp)
    texts = {id: _describe_text(text) for id, text in TEXTS.items() if text != Text()}
    return GuardiansCatalogue(
        cards=cards, stronghold_sets=STRONGHOLD_SETS, texts=texts, limits=limits
    )


def _describe_text(text: Text) -> CardText:
    usable = any(map(is_paid_per_use, text.abilities))
    return CardText(tuple(map(describe_ability, text.abilities)), text.reminder, usable)
