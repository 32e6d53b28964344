"""The printed facts that a phone needs to search for cards and to draw the board."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import GenericAlias
from typing import Literal, get_args

from trackers.core.game import Catalogue
from trackers.core.languages import load_words
from trackers.core.model.limits import Limits, limits_of
from trackers.core.model.shapes import hints_of
from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Card
from trackers.mars.engine.cards.perks import PaymentMethod
from trackers.mars.engine.rulebook import milestone_selection
from trackers.mars.engine.rulebook.api_types import ApiTypes, literal_of
from trackers.mars.engine.rulebook.expansion import Expansion
from trackers.mars.engine.rulebook.rulebook import PRINTED_BONUSES, Content
from trackers.mars.engine.turn.card_moves import OPENING_CARDS, RESEARCH_CARDS
from trackers.mars.model.board import Space
from trackers.mars.model.face import Face
from trackers.mars.model.vocabulary import (
    PROJECT_KINDS,
    RESOURCES,
    CardKind,
    CardResource,
    Currency,
    ProjectKind,
    Resource,
    Tag,
    TileKind,
)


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
    needs: tuple[str, ...]
    replaces: str | None
    holds: CardResource | None
    has_action: bool
    for_beginners: bool
    gist: tuple[Phrase, ...]


@dataclass(frozen=True)
class ListedBoard:
    """`spaces` end with those that boxes add. `milestones` gives the figure that each asks for.

    `out_of_reach` are the milestones from elsewhere that nobody could claim on this map.
    """

    spaces: tuple[Space, ...]
    milestones: Mapping[str, int]
    awards: tuple[str, ...]
    out_of_reach: tuple[str, ...]


@dataclass(frozen=True)
class ListedHonour:
    """It is left out without the box that it `needs`. One that is `added` comes with that box.

    The others are on a map, or are `loose` tiles, or both. `at_least` is a milestone's figure.
    """

    id: str
    kind: Literal["milestone", "award"]
    at_least: int | None
    needs: str | None
    added: bool
    loose: bool


@dataclass(frozen=True)
class ListedTrack:
    """Its id is also the key of its level in the state."""

    id: str
    box: str
    ends_game: bool


@dataclass(frozen=True, kw_only=True)
class MarsCatalogue(Catalogue):
    """`solo_generations` is the length of a solo game, by the box that sets it.

    `space_bonuses` names the box without which a space with that bonus is plain land.
    `projects` is what each standard project does, as a card's `gist` is.
    """

    cards: tuple[ListedCard, ...]
    boards: Mapping[str, ListedBoard]
    honours: tuple[ListedHonour, ...]
    space_bonuses: Mapping[str, str]
    solo_generations: Mapping[str, int]
    tracks: tuple[ListedTrack, ...]
    limits: Limits
    phases: tuple[str, ...]
    solo_goals: tuple[str, ...]
    currencies: tuple[Currency, ...]
    tags: tuple[Tag, ...]
    projects: Mapping[str, tuple[Phrase, ...]]
    resources: tuple[Resource, ...] = RESOURCES
    card_resources: tuple[CardResource, ...] = get_args(CardResource)
    project_kinds: tuple[ProjectKind, ...] = PROJECT_KINDS
    tile_kinds: tuple[TileKind, ...] = get_args(TileKind)
    opening_cards: int = OPENING_CARDS
    research_cards: int = RESEARCH_CARDS


def catalogue_type(expansions: Sequence[Expansion], api_types: ApiTypes) -> type[MarsCatalogue]:
    ids = {"phases": api_types.phases, "solo_goals": api_types.solo_goals}
    lists = {name: GenericAlias(tuple, (literal_of(each), ...)) for name, each in ids.items()}
    kinds: list[type] = [
        type(expansion.catalogue_facts) for expansion in expansions if expansion.catalogue_facts
    ]
    return api_types.extend_type(
        MarsCatalogue, **lists, **ChainMap(*(dict(hints_of(k)) for k in kinds))
    )


def catalogue(content: Content, api_types: ApiTypes) -> MarsCatalogue:
    cards = [
        _listed(card, expansion) for expansion in content.expansions for card in expansion.cards
    ]
    off_mars = [space for expansion in content.expansions for space in expansion.spaces]
    milestones = milestone_selection.all_selectable(content.expansions).milestones
    boards = {
        id: ListedBoard(
            spaces=(*board.spaces.values(), *off_mars),
            milestones={name: each.at_least for name, each in board.milestones.items()},
            awards=tuple(board.awards),
            out_of_reach=tuple(
                name
                for name, each in milestones.items()
                if not any(map(each.required_space, board.spaces.values()))
            ),
        )
        for expansion in content.expansions
        for id, board in expansion.boards.items()
    }
    cards.sort(key=lambda card: (card.number or "", card.name))
    lengths = {
        expansion.id: limit.generations
        for expansion in content.expansions
        for limit in expansion.solo_limits
    }
    expansions = content.expansions
    perks = (perk for card in content.deck.printed.values() for perk in card.perks)
    method = [*(each for expansion in expansions for each in expansion.payment_methods), *perks]
    currencies = dict.fromkeys(each.currency for each in method if isinstance(each, PaymentMethod))
    return catalogue_type(expansions, api_types)(
        **ChainMap(
            *(
                vars(expansion.catalogue_facts)
                for expansion in expansions
                if expansion.catalogue_facts
            )
        ),
        cards=tuple(cards),
        boards=boards,
        honours=tuple(_honours(expansions)),
        space_bonuses=dict.fromkeys(PRINTED_BONUSES, "base")
        | {bonus: expansion.id for expansion in expansions for bonus in expansion.space_bonuses},
        solo_generations=lengths,
        tracks=tuple(
            ListedTrack(t.id, expansion.id, t.ends_game)
            for expansion in expansions
            for t in expansion.tracks
        ),
        limits=limits_of(state=api_types.state, sheet=api_types.sheet, face=Face),
        phases=api_types.phases,
        solo_goals=api_types.solo_goals,
        currencies=("megacredits", *currencies),
        tags=tuple(tag for expansion in expansions for tag in expansion.tags),
        projects={
            id: tuple(effect.describe() for effect in project.effects)
            for expansion in expansions
            for id, project in expansion.projects.items()
        },
    )


def _honours(expansions: Sequence[Expansion]) -> Iterator[ListedHonour]:
    added = {
        id: expansion.id
        for expansion in expansions
        for id in (
            *expansion.milestones_and_awards.milestones,
            *expansion.milestones_and_awards.awards,
        )
    }
    spare = milestone_selection.merged(
        expansion.optional_milestones_and_awards for expansion in expansions
    )
    every = milestone_selection.all_known(expansions)
    needs = {**every.needs, **added}
    for id, each in every.milestones.items():
        loose = id in spare.milestones
        yield ListedHonour(id, "milestone", each.at_least, needs.get(id), id in added, loose)
    for id in every.awards:
        yield ListedHonour(id, "award", None, needs.get(id), id in added, id in spare.awards)


def _listed(card: Card, expansion: Expansion) -> ListedCard:
    # These published fields let a player search by kana in any language.
    japanese = load_words("trackers.mars", "ja")
    return ListedCard(
        id=card.id,
        name=card.name,
        japanese_name=japanese.get(f"card_name.{card.id}", card.name),
        japanese_reading=japanese.get(f"card_name_reading.{card.id}"),
        number=card.printed_number,
        expansion="base" if expansion.id == "corporate_era" else expansion.id,
        kind=card.kind,
        cost=card.cost,
        tags=tuple(card.tags),
        corporate_era=expansion.id == "corporate_era",
        needs=tuple(card.needs),
        replaces=card.replaces,
        holds=card.holds,
        has_action=card.action is not None,
        for_beginners=card.for_beginners,
        gist=tuple(card.describe()),
    )
