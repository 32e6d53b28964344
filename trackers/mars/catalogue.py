"""The printed facts that a phone needs to search for cards and to draw the board."""

from collections.abc import Mapping
from dataclasses import dataclass

from trackers.core.game import Catalogue
from trackers.core.verdict import Phrase
from trackers.mars import honours
from trackers.mars.board import Space
from trackers.mars.cards.japanese import NAMES
from trackers.mars.deck import Deck
from trackers.mars.geography import MAPS
from trackers.mars.state import BoardId
from trackers.mars.terms import CardKind, CardResource, Tag


@dataclass(frozen=True)
class ListedCard:
    """The Japanese name is our own. `gist` is what the card does, in that section's words."""

    id: str
    name: str
    japanese_name: str | None
    japanese_reading: str | None
    number: str | None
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
class MarsCatalogue(Catalogue):
    cards: tuple[ListedCard, ...]
    boards: Mapping[BoardId, ListedBoard]


def catalogue(deck: Deck) -> MarsCatalogue:
    cards = tuple(
        ListedCard(
            id=card.id,
            name=card.name,
            japanese_name=NAMES[card.id].name,
            japanese_reading=NAMES[card.id].reading,
            number=card.printed_number,
            kind=card.kind,
            cost=card.cost,
            tags=tuple(card.tags),
            corporate_era=card.corporate_era,
            holds=card.holds,
            has_action=card.action is not None,
            for_beginners=card.for_beginners,
            gist=tuple(card.gist()),
        )
        for card in sorted(deck.printed.values(), key=lambda card: (card.number or 0, card.name))
    )
    boards = {
        board: ListedBoard(
            spaces=tuple(spaces.values()),
            milestones={id: each.at_least for id, each in honours.MILESTONES[board].items()},
            awards=tuple(honours.AWARDS[board]),
        )
        for board, spaces in MAPS.items()
    }
    return MarsCatalogue(cards, boards)
