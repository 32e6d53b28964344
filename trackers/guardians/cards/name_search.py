"""Finding cards by their names, as people write them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from trackers.core.model.name_matching import Words, normalised_words
from trackers.guardians.cards import PRINTED, STRONGHOLD_SETS
from trackers.guardians.cards.declare import POSITIONS
from trackers.guardians.cards.lookup import KNOWN
from trackers.guardians.model.state import Box

Ids = tuple[str, ...]

# How alike each word of a near miss must be, and the words on average.
WORD_LIKENESS, NAME_LIKENESS = 0.7, 0.8
# Only so many names with the same initials are tried, so that no box makes a check slow.
MOST_LOOK_ALIKES = 24

# The catalogue keeps its source's spellings, and its names are in English.
USUAL_SPELLINGS = {
    "Ancient Tome of Dispensation": "ancient_tome_of_dispansation",
    "Bealzebub": "baelzebub",
    "Beelzebub": "baelzebub",
    "Eisnmir, Master of Possessions": "eisnmir_master_of_posessions",
    "Gift of Osiris": "gift_of_osirus",
    "Hal, a Toasis Dragon": "hal_a_tosis_dragon",
    "Heisenberg's Missiles": "heisenburgs_missiles",
    "Heliopolis, Temple of Re": "heliopolos_temple_of_re",
    "Imhotep, Vizier of Djoser": "imhotep_visier_of_djoser",
    "Minotaur": "minataur",
    "Nob, Rapacious Gob": "nob_rapicious_gob",
    "Priest of Horus": "preist_of_horus",
    "Professor Heisenberg": "professor_heisenburg",
    "Rogue Specter": "rouge_spectre",
    "Soul Mirror": "sooooooul_mirror",
    "Spiky Crenellations": "spikey_crenellations",
    "The Maitz Motel": "the_maitz_hotel",
    "Vesuvius Rex": "vesuvious_rex",
    "荒れ地": "the_dry_heaps",
    "ジャングル": "jungle",
    "山": "mountains",
    "川と湖": "rivers_and_lakes",
    "尖峰": "spires",
    "沼": "swamp",
    "森": "woods",
}


class CardNames:
    def __init__(self, box: Box) -> None:
        self._exact: dict[str, Ids] = {}
        self._by_initials: dict[str, list[tuple[Words, Ids]]] = defaultdict(list)
        for name, ids in _names(box):
            words = normalised_words(name)
            self._exact.setdefault("".join(words), ids)
            self._by_initials[_initials(words)].append((words, ids))
        # A design without an Up number is no one card, so it can only be a guess.
        for name, ids in _designs():
            self._by_initials[_initials(normalised_words(name))].insert(
                0, (normalised_words(name), ids)
            )

    def exactly(self, words: Words) -> Ids:
        name = "".join(words)
        return self._exact.get(name) or self._exact.get(name.removesuffix("s"), ())

    def nearly(self, words: Words) -> Ids:
        """Word by word, since Air Elemental is near Fire Elemental only as a whole."""
        known = self._by_initials.get(_initials(words), [])[:MOST_LOOK_ALIKES]
        found = ((_likeness(words, name), ids) for name, ids in known)
        likeness, ids = max(found, key=lambda each: each[0], default=(0, ()))
        return ids if likeness >= NAME_LIKENESS else ()


def names_by_id(box: Box) -> dict[str, list[str]]:
    """Every way to write each card, and each set of Strongholds."""
    names = {id: [card.name] for id, card in (KNOWN | dict(box.cards)).items()}
    for name, (id, *others) in _names(box):
        if not others:
            names[id].append(name)
    return {id: [name] for id, name in STRONGHOLD_SETS.items()} | names


def _initials(words: Words) -> str:
    return "".join(word[0] for word in words)


def _likeness(typed: Words, name: Words) -> float:
    ratios = []
    for one, other in zip(typed, name, strict=True):
        ratios.append(1 if one == other else SequenceMatcher(None, one, other).ratio())
        if ratios[-1] < WORD_LIKENESS:
            return 0
    return sum(ratios) / max(len(ratios), 1)


def _names(box: Box) -> Iterator[tuple[str, Ids]]:
    """Where two have the same name, the first counts."""
    for id, name in STRONGHOLD_SETS.items():
        yield name, tuple(f"{id}_{position}" for position in POSITIONS)
    cards = PRINTED | dict(box.cards)
    for id, card in cards.items():
        is_typed_set = card.kind == "stronghold" and id not in PRINTED
        yield card.name, (id,) * (len(POSITIONS) if is_typed_set else 1)
    spellings = [*USUAL_SPELLINGS.items(), *((card.name, id) for id, card in cards.items())]
    yield from ((name, (id,)) for name, id in USUAL_SPELLINGS.items())
    # Nobody writes out "Rak Nam, Leader of the Mighty".
    for name, id in spellings:
        if cards[id].kind == "guardian" or ", " in name:
            yield re.split(r"[,:] ", name)[0], (id,)


def _designs() -> Iterator[tuple[str, Ids]]:
    shields = {card.design: id for id, card in PRINTED.items() if card.kind == "shield"}
    for design, id in shields.items():
        yield f"Shield {design}", (id,)
        yield f"{design} Shield", (id,)
