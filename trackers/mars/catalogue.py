"""The printed facts that a phone needs to search for cards and to draw the board."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args

from trackers.core.game import Catalogue
from trackers.core.limits import Limits, limits_of
from trackers.core.verdict import Phrase
from trackers.mars.engine.box import Expansion, Rulebook
from trackers.mars.engine.card import Card
from trackers.mars.engine.tableau import OPENING_CARDS, RESEARCH_CARDS
from trackers.mars.model.board import Space
from trackers.mars.model.state import TRACKS, BoardId, Face, MarsState, SoloGoal
from trackers.mars.model.vocabulary import (
    PROJECT_KINDS,
    RESOURCES,
    CardKind,
    CardResource,
    Currency,
    Phase,
    ProjectKind,
    Resource,
    Tag,
    TileKind,
)
from trackers.mars.score_only import MarsSheet


@dataclass(frozen=True)
class ListedCard:
    """The Japanese name is our own. `gist` is what the card does, in that section's words."""

    id: str
    name: str
    japanese_name: str
    japanese_reading: str | None
    number: str | None
    expansion: str
    kind: CardKind
    cost: int
    tags: tuple[Tag, ...]
    corporate_era: bool
    holds: CardResource | None
    has_action: bool
    for_beginners: bool
    gist: tuple[Phrase, ...]


@dataclass(frozen=True)
class ListedBoard:
    """`milestones` gives the figure that each one asks for."""

    spaces: tuple[Space, ...]
    milestones: Mapping[str, int]
    awards: tuple[str, ...]


@dataclass(frozen=True)
class ListedTrack:
    """Its id is also the key of its level in the state."""

    id: str
    box: str
    ends_game: bool


@dataclass(frozen=True)
class MarsCatalogue(Catalogue):
    """`solo_generations` is the length of a solo game, by the box that sets it."""

    cards: tuple[ListedCard, ...]
    boards: Mapping[BoardId, ListedBoard]
    solo_generations: Mapping[str, int]
    tracks: tuple[ListedTrack, ...]
    limits: Limits
    phases: tuple[Phase, ...] = get_args(Phase)
    resources: tuple[Resource, ...] = RESOURCES
    card_resources: tuple[CardResource, ...] = get_args(CardResource)
    currencies: tuple[Currency, ...] = get_args(Currency)
    tags: tuple[Tag, ...] = get_args(Tag)
    project_kinds: tuple[ProjectKind, ...] = PROJECT_KINDS
    tile_kinds: tuple[TileKind, ...] = get_args(TileKind)
    solo_goals: tuple[SoloGoal, ...] = get_args(SoloGoal)
    opening_cards: int = OPENING_CARDS
    research_cards: int = RESEARCH_CARDS


def catalogue(rulebook: Rulebook) -> MarsCatalogue:
    cards = [_listed(card, box) for box in rulebook.boxes for card in box.cards]
    boards = {
        id: ListedBoard(
            spaces=tuple(board.spaces.values()),
            milestones={name: each.at_least for name, each in board.milestones.items()},
            awards=tuple(board.awards),
        )
        for box in rulebook.boxes
        for id, board in box.boards.items()
    }
    cards.sort(key=lambda card: (card.number or "", card.name))
    lengths = {box.id: limit.generations for box in rulebook.boxes for limit in box.solo_limits}
    tracks = tuple(ListedTrack(id, "base", ends_game=True) for id in TRACKS)
    limits = limits_of(state=MarsState, sheet=MarsSheet, face=Face)
    return MarsCatalogue(tuple(cards), boards, lengths, tracks, limits)


def _listed(card: Card, box: Expansion) -> ListedCard:
    return ListedCard(
        id=card.id,
        name=card.name,
        japanese_name=box.japanese[card.id].name,
        japanese_reading=box.japanese[card.id].reading,
        number=card.printed_number,
        expansion=box.id,
        kind=card.kind,
        cost=card.cost,
        tags=tuple(card.tags),
        corporate_era=card.corporate_era,
        holds=card.holds,
        has_action=card.action is not None,
        for_beginners=card.for_beginners,
        gist=tuple(card.gist()),
    )
