"""All listed cards, by id. An id is the name in lower case, with underscores."""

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
from trackers.guardians.cards.declare import CardDeclaration
from trackers.guardians.cards.families import FAMILY_TEXTS
from trackers.guardians.cards.format_2_texts import FORMAT_2_TEXTS
from trackers.guardians.model.card import Edition

EDITIONS: dict[Edition, tuple[CardDeclaration, ...]] = {
    "revised": revised.CARDS + revised_creatures.CARDS,
    "dagger_isle": dagger_isle.CARDS,
    "drifters_nexus": drifters_nexus.CARDS,
    "necropolis_park": necropolis_park.CARDS,
    "promo": promos.CARDS,
}


def id_of(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", name.lower().replace("'", "")).strip("_")


def _declarations() -> Iterator[tuple[str, CardDeclaration]]:
    for edition, cards in EDITIONS.items():
        # Some promos reprint a card under its own name.
        suffix = "_promo" if edition == "promo" else ""
        for card, text in cards:
            yield id_of(card.name) + suffix, CardDeclaration(replace(card, edition=edition), text)


_DECLARATIONS = dict(_declarations())
PRINTED_CARDS = {id: declaration.card for id, declaration in _DECLARATIONS.items()}
TEXTS = {id: each.text for id, each in _DECLARATIONS.items()} | FORMAT_2_TEXTS | FAMILY_TEXTS
STRONGHOLD_SETS = {
    id.removesuffix("_center"): card.name.removesuffix(" Center")
    for id, card in PRINTED_CARDS.items()
    if card.kind == "stronghold" and id.endswith("_center")
}
