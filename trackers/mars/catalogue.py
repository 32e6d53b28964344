"""The printed facts that a phone needs to search for cards and to draw the board."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import GenericAlias
from typing import Literal, get_args

from trackers.core.game import Catalogue
from trackers.core.languages import load_words
from trackers.core.model.limits import limits_of
from trackers.core.model.shapes import hints_of
from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Card
from trackers.mars.engine.cards.perks import PaymentMethod
from trackers.mars.engine.rulebook import milestone_selection
from trackers.mars.engine.rulebook.api_types import ApiTypes, literal_of
from trackers.mars.engine.rulebook.expansion import Board, Expansion
from trackers.mars.engine.rulebook.rulebook import PRINTED_BONUSES, Content
from trackers.mars.engine.turn.card_moves import OPENING_CARDS, RESEARCH_CARDS
from trackers.mars.model import vocabulary
from trackers.mars.model.board import Space
from trackers.mars.model.face import Face


@dataclass(frozen=True)
class ListedCard:
    """The Japanese name is our own. `gist` describes the card, with codes from the `gist` words."""

    id: str
    name: str
    japanese_name: str
    japanese_reading: str | None
    number: str | None
    expansion: str
    kind: vocabulary.CardKind
    cost: int
    tags: tuple[vocabulary.Tag, ...]
    corporate_era: bool
    needs: tuple[str, ...]
    replaces: str | None
    holds: vocabulary.CardResource | None
    has_action: bool
    for_beginners: bool
    gist: tuple[Phrase, ...]


@dataclass(frozen=True)
class ListedBoard:
    """`spaces` ends with the expansions' spaces. `milestones` gives each one's threshold.

    `out_of_reach` lists the milestones from other maps that nobody could claim on this one.
    """

    spaces: tuple[Space, ...]
    milestones: Mapping[str, int]
    awards: tuple[str, ...]
    out_of_reach: tuple[str, ...]


@dataclass(frozen=True)
class ListedHonour:
    """A milestone or award. It is only available with the expansion that it `needs`.

    One that is `added` is always in play with that expansion. The others are on a map, or are
    `loose` tiles, or both. `at_least` is a milestone's threshold.
    """

    id: str
    kind: Literal["milestone", "award"]
    at_least: int | None
    needs: str | None
    added: bool
    loose: bool


@dataclass(frozen=True)
class ListedTrack:
    """A global parameter. `id` is also its key in the state, and `box` is its expansion."""

    id: str
    box: str
    ends_game: bool


class MarsCatalogue(Catalogue):
    """`solo_generations` is the length of a solo game, by the expansion that sets it.

    `space_bonuses` gives the expansion that each bonus needs; without it the space is plain land.
    `projects` describes each standard project, as `gist` describes a card.
    """

    cards: tuple[ListedCard, ...]
    boards: Mapping[str, ListedBoard]
    honours: tuple[ListedHonour, ...]
    space_bonuses: Mapping[str, str]
    solo_generations: Mapping[str, int]
    tracks: tuple[ListedTrack, ...]
    phases: tuple[str, ...]
    solo_goals: tuple[str, ...]
    currencies: tuple[vocabulary.Currency, ...]
    tags: tuple[vocabulary.Tag, ...]
    projects: Mapping[str, tuple[Phrase, ...]]
    resources: tuple[vocabulary.Resource, ...] = vocabulary.RESOURCES
    card_resources: tuple[vocabulary.CardResource, ...] = get_args(vocabulary.CardResource)
    project_kinds: tuple[vocabulary.ProjectKind, ...] = vocabulary.PROJECT_KINDS
    tile_kinds: tuple[vocabulary.TileKind, ...] = get_args(vocabulary.TileKind)
    opening_cards: int = OPENING_CARDS
    research_cards: int = RESEARCH_CARDS


def catalogue_type(expansions: Sequence[Expansion], api_types: ApiTypes) -> type[MarsCatalogue]:
    id_lists = {"phases": api_types.phases, "solo_goals": api_types.solo_goals}
    narrowed = {name: GenericAlias(tuple, (literal_of(ids), ...)) for name, ids in id_lists.items()}
    facts_types: list[type] = [type(facts) for facts in _extra_facts(expansions)]
    added = ChainMap(*(dict(hints_of(facts_type)) for facts_type in facts_types))
    return api_types.extend_type(MarsCatalogue, **narrowed, **added)


def catalogue(content: Content, api_types: ApiTypes) -> MarsCatalogue:
    expansions = content.expansions
    cards = [_list_card(card, e) for e in expansions for card in e.cards]
    return catalogue_type(expansions, api_types)(
        **ChainMap(*map(vars, _extra_facts(expansions))),
        cards=tuple(sorted(cards, key=lambda card: (card.number or "", card.name))),
        boards={id: _list_board(board, expansions) for id, board in content.boards.items()},
        honours=tuple(_list_milestones_and_awards(expansions)),
        space_bonuses=dict.fromkeys(PRINTED_BONUSES, "base")
        | {bonus: e.id for e in expansions for bonus in e.space_bonuses},
        solo_generations={e.id: limit.generations for e in expansions for limit in e.solo_limits},
        tracks=tuple(ListedTrack(t.id, e.id, t.ends_game) for e in expansions for t in e.tracks),
        limits=limits_of(state=api_types.state, sheet=api_types.sheet, face=Face),
        phases=api_types.phases,
        solo_goals=api_types.solo_goals,
        currencies=_list_currencies(content),
        tags=tuple(tag for e in expansions for tag in e.tags),
        projects={
            id: tuple(effect.describe() for effect in project.effects)
            for expansion in expansions
            for id, project in expansion.projects.items()
        },
    )


def _extra_facts(expansions: Sequence[Expansion]) -> list[object]:
    return [expansion.catalogue_facts for expansion in expansions if expansion.catalogue_facts]


def _list_board(board: Board, expansions: Sequence[Expansion]) -> ListedBoard:
    selectable = milestone_selection.all_selectable(expansions).milestones
    return ListedBoard(
        spaces=(*board.spaces.values(), *(space for e in expansions for space in e.spaces)),
        milestones={id: milestone.at_least for id, milestone in board.milestones.items()},
        awards=tuple(board.awards),
        out_of_reach=tuple(
            id
            for id, milestone in selectable.items()
            if not any(map(milestone.required_space, board.spaces.values()))
        ),
    )


def _list_currencies(content: Content) -> tuple[vocabulary.Currency, ...]:
    shared = (method for expansion in content.expansions for method in expansion.payment_methods)
    perks = (perk for card in content.deck.printed.values() for perk in card.perks)
    methods = (perk for perk in (*shared, *perks) if isinstance(perk, PaymentMethod))
    return ("megacredits", *dict.fromkeys(method.currency for method in methods))


def _list_milestones_and_awards(expansions: Sequence[Expansion]) -> Iterator[ListedHonour]:
    added = {
        id: e.id
        for e in expansions
        for id in (*e.milestones_and_awards.milestones, *e.milestones_and_awards.awards)
    }
    optional = milestone_selection.merged(e.optional_milestones_and_awards for e in expansions)
    known = milestone_selection.all_known(expansions)
    needs = {**known.needs, **added}
    for id, milestone in known.milestones.items():
        loose = id in optional.milestones
        yield ListedHonour(id, "milestone", milestone.at_least, needs.get(id), id in added, loose)
    for id in known.awards:
        yield ListedHonour(id, "award", None, needs.get(id), id in added, id in optional.awards)


def _list_card(card: Card, expansion: Expansion) -> ListedCard:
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
