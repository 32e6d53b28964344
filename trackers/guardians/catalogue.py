"""The printed facts that a phone needs to search for cards, draw the board and fill its forms."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import get_args

from trackers.core.game import Catalogue
from trackers.core.model.limits import limits_of
from trackers.core.model.shapes import Id, Name
from trackers.guardians.cards import PRINTED_CARDS, STRONGHOLD_SETS, TEXTS
from trackers.guardians.cards.format_2_texts import FORMAT_2_TEXTS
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
from trackers.guardians.parts.abilities import Moment, Reminder, Text, is_paid_per_use
from trackers.guardians.parts.descriptions import Gist, describe_ability
from trackers.guardians.parts.effects import May, Variants, all_parts


class ListedCard(Card):
    id: Id


@dataclass(frozen=True)
class OptionalAbility:
    """When the move `use_ability` is offered for a card. Its button's text is `button.LABEL`."""

    at: Moment
    label: Id
    from_hand: bool


@dataclass(frozen=True)
class CardText:
    """`does` is applied by the rules, and `reminder` by the players.

    `usable` is true if the move `use_ability` accepts the card. `variants` are the values that
    `box.variants` may have for it. `older_reminder` applies up to the state's `older_texts_until`.
    """

    does: tuple[Gist, ...]
    reminder: Reminder | None
    usable: bool
    optional: OptionalAbility | None
    variants: tuple[Id, ...]
    older_reminder: Reminder | None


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
    texts = {id: _describe_text(id, text) for id, text in TEXTS.items() if text != Text()}
    return GuardiansCatalogue(
        cards=cards, stronghold_sets=STRONGHOLD_SETS, texts=texts, limits=limits
    )


def _describe_text(id: str, text: Text) -> CardText:
    may = next((part for part in all_parts(text.abilities) if isinstance(part, May)), None)
    return CardText(
        does=tuple(map(describe_ability, text.abilities)),
        reminder=text.reminder,
        usable=may is not None or any(map(is_paid_per_use, text.abilities)),
        optional=OptionalAbility(may.at, may.label, may.from_hand) if may else None,
        variants=tuple(name for each in text.find_all(Variants) for name in each.options),
        older_reminder=FORMAT_2_TEXTS.get(id, text).reminder,
    )
