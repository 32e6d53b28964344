"""Names as people write them, and the ids that they are most like."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest
from itertools import pairwise

Words = tuple[str, ...]

MOST_NEAREST = 3
# Longer than any id or name.
MAX_LETTERS = 60
# Comparing two names takes long, so only those with the most pairs of letters in common are.
MAX_COMPARED = 20
LEAST_LIKENESS, LIKENESS_OF_A_PART, NEARLY_AS_LIKE = 0.6, 0.75, 0.1


@dataclass(frozen=True, repr=False)
class Unknown:
    """A fault's fact: what was given for an id, and if known, the ids that would have done.

    `names` are for ids that no game has words for.
    """

    given: object
    among: Collection[object] | None = None
    names: Mapping[str, Iterable[str]] = field(default_factory=dict)


def normalised_words(text: str) -> Words:
    """Without case, accents, punctuation, leading zeros or the words that people drop."""
    letters = unicodedata.normalize("NFKD", re.sub("['’]", "", text)).casefold()
    bare = "".join(c for c in letters if not unicodedata.combining(c)).replace("centre", "center")
    words = re.findall(r"[^\W_]+", bare)
    return tuple(word.lstrip("0") or word for word in words if word not in ("the", "and"))


def closest_ids(given: str, names: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """Of these ids, each with a name that it goes by, the few that may be meant, best first."""
    letters, pairs = _spelt(given[:MAX_LETTERS])
    known = [(id, *_spelt(name)) for id, name in names]
    found = [id for id, name, _ in known if name == letters]
    # A card's number is right or wrong.
    if not found and not letters.isdigit():
        few = nlargest(MAX_COMPARED, known, key=lambda it: len(pairs & it[2]) / len(pairs | it[2]))
        ranked = sorted((-_likeness(letters, name), id) for id, name, _ in few)
        least = max(LEAST_LIKENESS, -ranked[0][0] - NEARLY_AS_LIKE) if ranked else 1
        found = [id for unlike, id in ranked if -unlike >= least]
    return tuple(dict.fromkeys(found))[:MOST_NEAREST] if letters else ()


@lru_cache(maxsize=4096)
def _spelt(name: str) -> tuple[str, frozenset[tuple[str, str]]]:
    letters = "".join(normalised_words(name))
    return letters, frozenset(pairwise(f" {letters} "))


def _likeness(typed: str, name: str) -> float:
    is_part = len(typed.encode()) >= 4 and typed in name
    return max(SequenceMatcher(None, typed, name).ratio(), LIKENESS_OF_A_PART * is_part)
