"""Finding cards by typed names, which may be shortened or misspelt."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from trackers.core.model.name_matching import Words, normalised_words
from trackers.guardians.cards import PRINTED_CARDS, STRONGHOLD_SETS
from trackers.guardians.cards.declare import POSITIONS
from trackers.guardians.cards.lookup import KNOWN_CARDS
from trackers.guardians.model.state import Box

Ids = tuple[str, ...]

# The least similarity that counts as a typo: for each word, and on average.
MIN_WORD_SIMILARITY, MIN_NAME_SIMILARITY = 0.7, 0.8
# Limits the names compared, so that a large box cannot make a check slow.
MAX_CANDIDATES = 24

# The catalogue keeps its source's spellings, and its names are in English.
OTHER_SPELLINGS = {
    "Ancient Tome of Dispensation": "ancient_tome_of_dispansation",
    "Bealzebub": "baelzebub",
    "Beelzebub": "baelzebub",
    "Egyptian motif 5": "shield_egyptian_motif_05",
    "Egyptian motif 15": "shield_egyptian_motif_15",
    "Egyptian motif Standard 11": "standard_bearer_egyptian_motif_11",
    "Egyptian motif Standard 25": "standard_bearer_egyptian_motif_25",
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
        # A Shield design without an Up number fits several cards, so it is only a guess.
        for name, ids in _shield_design_names():
            words = normalised_words(name)
            self._by_initials[_initials(words)].insert(0, (words, ids))

    def find_exact(self, words: Words) -> Ids:
        name = "".join(words)
        return self._exact.get(name) or self._exact.get(name.removesuffix("s"), ())

    def find_similar(self, words: Words) -> Ids:
        """Compare word by word: as whole strings, Air Elemental is close to Fire Elemental."""
        candidates = self._by_initials.get(_initials(words), [])[:MAX_CANDIDATES]
        matches = ((_similarity(words, name), ids) for name, ids in candidates)
        similarity, ids = max(matches, key=lambda match: match[0], default=(0, ()))
        return ids if similarity >= MIN_NAME_SIMILARITY else ()


def names_by_id(box: Box) -> dict[str, list[str]]:
    """Every way to write each card, and each set of Strongholds."""
    names = {id: [card.name] for id, card in (KNOWN_CARDS | dict(box.cards)).items()}
    for name, (id, *others) in _names(box):
        if not others:
            names[id].append(name)
    return {id: [name] for id, name in STRONGHOLD_SETS.items()} | names


def _initials(words: Words) -> str:
    return "".join(word[0] for word in words)


def _similarity(typed: Words, name: Words) -> float:
    ratios = []
    for typed_word, word in zip(typed, name, strict=True):
        ratios.append(1 if typed_word == word else SequenceMatcher(None, typed_word, word).ratio())
        if ratios[-1] < MIN_WORD_SIMILARITY:
            return 0
    return sum(ratios) / max(len(ratios), 1)


def _names(box: Box) -> Iterator[tuple[str, Ids]]:
    """If two cards have the same name, the first wins."""
    for id, name in STRONGHOLD_SETS.items():
        yield name, _stronghold_cards(id)
    cards = PRINTED_CARDS | dict(box.cards)
    for id, card in cards.items():
        is_typed_set = card.kind == "stronghold" and id not in PRINTED_CARDS
        yield card.name, (id,) * (len(POSITIONS) if is_typed_set else 1)
    spellings = [*OTHER_SPELLINGS.items(), *((card.name, id) for id, card in cards.items())]
    yield from ((name, (id,)) for name, id in OTHER_SPELLINGS.items())
    yield from _stronghold_spellings()
    # Players write "Rak Nam" for "Rak Nam, Leader of the Mighty".
    for name, id in spellings:
        if cards[id].kind == "guardian" or ", " in name:
            yield re.split(r"[,:] ", name)[0], (id,)


def _stronghold_cards(set_id: str) -> Ids:
    return tuple(f"{set_id}_{position}" for position in POSITIONS)


def _stronghold_spellings() -> Iterator[tuple[str, Ids]]:
    """The word "Stronghold" is optional, and Lackey writes "Khnumian C" for the centre."""
    for id, name in STRONGHOLD_SETS.items():
        cards, short_name = _stronghold_cards(id), name.removesuffix(" Stronghold")
        for spelling in short_name, f"{short_name} Stronghold":
            for ending in "", " L C R", " Left Center Right":
                yield spelling + ending, cards
            for position, card in zip(POSITIONS, cards, strict=True):
                yield f"{spelling} {position}", (card,)
                yield f"{spelling} {position[0]}", (card,)


def _shield_design_names() -> Iterator[tuple[str, Ids]]:
    for kind, label in ("shield", "Shield"), ("bearer", "Standard Bearer"):
        ids = {card.design: id for id, card in PRINTED_CARDS.items() if card.kind == kind}
        for design, id in ids.items():
            yield f"{label} {design}", (id,)
            yield f"{design} {label}", (id,)
