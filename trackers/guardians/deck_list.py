"""Reading a deck list as people type one."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from trackers.core.shapes import Id, Malformed
from trackers.guardians.cards import PRINTED, STRONGHOLD_SETS
from trackers.guardians.cards.declare import POSITIONS
from trackers.guardians.state import Box

MOST_LINES = 300
LONGEST_LINE = 120
# The catalogue keeps its source's misspellings, so a name that is spelt right may be this far off.
CLOSE_ENOUGH = 0.88

COMMENT = re.compile(r"(^|\s)(#|//|```|sep=).*")
BULLET = re.compile(r"^([-*•・–]\s*|\d+[.)]\s+)")
COUNTED = (
    re.compile(r"(?P<count>\d{1,3})\s*(?:[x×*枚]\s|[×*枚]|[\s,;:])\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"[x×]?(?P<count>\d{1,3})x?\s*(?P<name>\D.*)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*[(\[]?[x×*]\s*(?P<count>\d{1,3})[)\]]?", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)[\s,;:(\[]+(?P<count>\d{1,3})\s*[x枚)\]]?", re.IGNORECASE),
)
HEADING_WORD = re.compile(
    r"(main|deck|list|decklist|total|card|guardian|stronghold|creature|mortal|elemental|external"
    r"|shield|standard|bearer|terrain|spell|magic|hand|item|upgrade|bribery|bribe|and)s?"
    r"|accessories|\d+"
)
COUNT_COLUMN = {"count", "qty", "quantity"}

Names = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class Line:
    """`cards` is empty for a name that we do not know, and has three for a set of Strongholds.

    `guessed` says that the name was not spelt quite as the catalogue has it.
    """

    number: int
    text: str
    count: int
    cards: tuple[Id, ...]
    guessed: bool = False


def read_lines(text: str, box: Box) -> Iterator[Line]:
    names = _names(box)
    written = [(n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(written) > MOST_LINES:
        raise Malformed("list", "too_many_lines", most=MOST_LINES)
    for number, line in written:
        bare = COMMENT.sub("", unicodedata.normalize("NFKC", line))
        if len(bare) > LONGEST_LINE:
            raise Malformed("list", "line_too_long", line=number, most=LONGEST_LINE)
        bare = BULLET.sub("", re.sub(r"[\ufeff\u200b]", "", bare).strip(" \t,;"))
        if found := _read(bare, names):
            count, cards, guessed = found
            yield Line(number=number, text=line, count=count, cards=cards, guessed=guessed)


def _read(line: str, names: Names) -> tuple[int, tuple[str, ...], bool] | None:
    """The whole line is tried first, since some names begin or end with a number."""
    unquoted = line.replace('"', "")
    counted = (found for pattern in COUNTED if (found := pattern.fullmatch(unquoted)))
    readings = [(1, _folded(line)), *((int(m["count"]), _folded(m["name"])) for m in counted)]
    for count, name in (*readings, *_as_row(line)):
        if cards := names.get(name) or names.get(name.removesuffix("s")):
            return count, cards, False
    if _is_heading(line):
        return None
    # A stray count would itself pass for a slip, so the readings that take one off come first.
    for count, name in (*readings[1:], readings[0]):
        for close in get_close_matches(name, names, 1, CLOSE_ENOUGH):
            return count, names[close], True
    return readings[min(1, len(readings) - 1)][0], (), False


def _is_heading(line: str) -> bool:
    words = _words(line)
    names_columns = not COUNT_COLUMN.isdisjoint(words) and not any(map(str.isdigit, words))
    return line.endswith(":") or names_columns or all(map(HEADING_WORD.fullmatch, words))


def _as_row(line: str) -> Iterator[tuple[int, str]]:
    """A spreadsheet's row may have further columns. With two numbers, the count is not clear."""
    for delimiter in "\t;|,":
        cells = next(csv.reader([line], delimiter=delimiter), [])
        counts = [int(cell) for cell in cells if re.fullmatch(r"\s*\d{1,3}\s*", cell)]
        if len(counts) == 1:
            yield from ((counts[0], _folded(cell)) for cell in cells)


def _names(box: Box) -> Names:
    names: dict[str, tuple[str, ...]] = {}
    cards = PRINTED | dict(box.cards)
    for id, card in cards.items():
        typed_set = card.kind == "stronghold" and id not in PRINTED
        names.setdefault(_folded(card.name), (id,) * (len(POSITIONS) if typed_set else 1))
    for id, name in STRONGHOLD_SETS.items():
        names[_folded(name)] = tuple(f"{id}_{position}" for position in POSITIONS)
    # Nobody writes out "Rak Nam, Leader of the Mighty".
    for id, card in cards.items():
        short = re.split(r"[,:] ", card.name)[0]
        if card.kind == "guardian" or ", " in card.name:
            names.setdefault(_folded(short), (id,))
    return names


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _folded(name: str) -> str:
    """Without case, accents, punctuation, leading zeros or the words that people drop."""
    words = (word.lstrip("0") or word for word in _words(name) if word not in ("the", "and"))
    return "".join(words).replace("centre", "center")
