"""The parties and global events as the catalogue lists them. Phrases are in the words of `gist`."""

from dataclasses import dataclass

from trackers.core.model.verdict import Phrase
from trackers.mars.expansions.turmoil.events import EVENTS
from trackers.mars.expansions.turmoil.parties import PLATFORMS, RESERVE_COST
from trackers.mars.expansions.turmoil.shapes import CLOCKWISE, PartyId
from trackers.mars.model.phrases import make_phrase


@dataclass(frozen=True)
class ListedParty:
    id: PartyId
    bonus: Phrase
    policy: Phrase


@dataclass(frozen=True)
class ListedGlobalEvent:
    """`revealed` and `current` are the parties that it sends a neutral delegate to, and when."""

    id: str
    revealed: PartyId
    current: PartyId
    needs: tuple[str, ...]
    gist: Phrase


@dataclass(frozen=True)
class TurmoilFacts:
    """`delegate_cost` is the price of sending one from the reserve.

    `terraformer_rating` is what that milestone needs with this box.
    """

    parties: tuple[ListedParty, ...]
    global_events: tuple[ListedGlobalEvent, ...]
    delegate_cost: int = RESERVE_COST
    terraformer_rating: int = 26


FACTS = TurmoilFacts(
    tuple(
        ListedParty(id, PLATFORMS[id].bonus.describe(), PLATFORMS[id].describe())
        for id in CLOCKWISE
    ),
    tuple(
        ListedGlobalEvent(
            each.id,
            each.revealed,
            each.current,
            tuple(each.needs),
            make_phrase("all", of=[*each.once, *each.each]),
        )
        for each in EVENTS.values()
    ),
)
