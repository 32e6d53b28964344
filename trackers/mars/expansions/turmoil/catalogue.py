"""The parties and global events as the catalogue lists them."""

from dataclasses import dataclass

from trackers.core.model.verdict import Phrase
from trackers.mars.expansions.turmoil.global_events import EVENTS
from trackers.mars.expansions.turmoil.parties import PARTY_RULES, RESERVE_COST
from trackers.mars.expansions.turmoil.shapes import CLOCKWISE, PartyId
from trackers.mars.model.phrases import make_phrase


@dataclass(frozen=True)
class ListedParty:
    id: PartyId
    bonus: Phrase
    policy: Phrase


@dataclass(frozen=True)
class ListedGlobalEvent:
    """`revealed` and `current` are the parties that get a neutral delegate at those two times."""

    id: str
    revealed: PartyId
    current: PartyId
    needs: tuple[str, ...]
    gist: Phrase


@dataclass(frozen=True)
class TurmoilFacts:
    """`delegate_cost` is the price of sending a delegate from the reserve.

    `terraformer_rating` is the TR that Terraformer needs with Turmoil.
    """

    parties: tuple[ListedParty, ...]
    global_events: tuple[ListedGlobalEvent, ...]
    delegate_cost: int = RESERVE_COST
    terraformer_rating: int = 26


FACTS = TurmoilFacts(
    tuple(
        ListedParty(id, PARTY_RULES[id].bonus.describe(), PARTY_RULES[id].describe())
        for id in CLOCKWISE
    ),
    tuple(
        ListedGlobalEvent(
            event.id,
            event.revealed,
            event.current,
            tuple(event.needs),
            make_phrase("all", of=[*event.once, *event.each]),
        )
        for event in EVENTS.values()
    ),
)
