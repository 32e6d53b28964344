"""Fuzzy matching of typed names, to suggest ids."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise

Words = tuple[str, ...]

MAX_SUGGESTIONS = 3
# Longer than any id or name.
MAX_LETTERS = 60
# Comparing is slow, so only the names that share the most letter pairs are compared.
MAX_COMPARED = 20
MIN_SIMILARITY = 0.6
SUBSTRING_SIMILARITY = 0.75
MAX_GAP_TO_BEST = 0.1


@dataclass(frozen=True, repr=False)
class Unknown:
    """A fact of a `Malformed` error: the unknown id, and the valid ids if they are known.

    `names` has the names of ids that are not in any `words` file.
    """

    given: object
    among: Collection[object] | None = None
    names: Mapping[str, Iterable[str]] = field(default_factory=dict)


def normalised_words(text: str) -> Words:
    """The words, without case, accents, punctuation, leading zeros, "the" or "and"."""
    letters = unicodedata.normalize("NFKD", re.sub("['’]", "", text)).casefold()
    unaccented = "".join(c for c in letters if not unicodedata.combining(c))
    words = re.findall(r"[^\W_]+", unaccented.replace("centre", "center"))
    return tuple(word.lstrip("0") or word for word in words if word not in ("the", "and"))


def closest_ids(given: str, names: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """The few ids whose names best match `given`, best first. `names` has (id, name) pairs."""
    letters, pairs = _letters_and_pairs(given[:MAX_LETTERS])
    known = [(id, *_letters_and_pairs(name)) for id, name in names]
    found = [id for id, name, _ in known if name == letters]
    # A card number must match exactly.
    if not found and not letters.isdigit():
        shortlist = nlargest(
            MAX_COMPARED, known, key=lambda item: len(pairs & item[2]) / len(pairs | item[2])
        )
        ranked = sorted((-_similarity(letters, name), id) for id, name, _ in shortlist)
        threshold = max(MIN_SIMILARITY, -ranked[0][0] - MAX_GAP_TO_BEST) if ranked else 1
        found = [id for negated, id in ranked if -negated >= threshold]
    return tuple(dict.fromkeys(found))[:MAX_SUGGESTIONS] if letters else ()


@lru_cache(maxsize=4096)
def _letters_and_pairs(name: str) -> tuple[str, frozenset[tuple[str, str]]]:
    letters = "".join(normalised_words(name))
    return letters, frozenset(pairwise(f" {letters} "))


def _similarity(typed: str, name: str) -> float:
    is_substring = len(typed.encode()) >= 4 and typed in name
    return max(SequenceMatcher(None, typed, name).ratio(), SUBSTRING_SIMILARITY * is_substring)
