"""Every card that we know, by id. An id is the name in lower case, with underscores."""

import re
from collections.abc import Iterator
from dataclasses import replace

from trackers.guardians.cards import (
    dagger_isle,
    drifters_nexus,
    necropolis_park,
    promos,
    revised,
    revised_creatures,
)
from trackers.guardians.model.card import Card, Edition

EDITIONS: dict[Edition, tuple[Card, ...]] = {
    "revised": revised.CARDS + revised_creatures.CARDS,
    "dagger_isle": dagger_isle.CARDS,
    "drifters_nexus": drifters_nexus.CARDS,
    "necropolis_park": necropolis_park.CARDS,
    "promo": promos.CARDS,
}


def id_of(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", name.lower().replace("'", "")).strip("_")


def _listed() -> Iterator[tuple[str, Card]]:
    for edition, cards in EDITIONS.items():
        # Some promos reprint a card under its own name.
        suffix = "_promo" if edition == "promo" else ""
        yield from ((id_of(card.name) + suffix, replace(card, edition=edition)) for card in cards)


PRINTED = dict(_listed())
STRONGHOLD_SETS = {
    id.removesuffix("_center"): card.name.removesuffix(" Center")
    for id, card in PRINTED.items()
    if card.kind == "stronghold" and id.endswith("_center")
}
