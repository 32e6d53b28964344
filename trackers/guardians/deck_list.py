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
from trackers.guardians.model.state import Box

MOST_LINES = 300
LONGEST_LINE = 120
# The catalogue keeps its source's misspellings, so a name that is spelt right may be this far off.
CLOSE_ENOUGH = 0.88

COMMENT = re.compile(r"(^|\s)(#|//|```|sep=).*")
BULLET = re.compile(r"^([-*•・–]\s*|\d+[.)]\s+)")
COUNT = re.compile(r"\d{1,3}")
COUNTED = (
    re.compile(r"(?P<count>\d{1,3})\s*(?:[x×*枚]\s|[×*枚]|[\s,;:])\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"[x×]?(?P<count>\d{1,3})x?\s*(?P<name>\D.*)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*[(\[]?[x×*]\s*(?P<count>\d{1,3})[)\]]?", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)[\s,;:(\[]+(?P<count>\d{1,3})\s*[x枚)\]]?", re.IGNORECASE),
)
HEADING_WORD = re.compile(
    r"(main|list|total|card|name|count|qty|quantity|guardian|stronghold|creature|mortal|elemental|external|shield"
    r"|standard|bearer|terrain|land|spell|magic|hand|item|upgrade|bribery|bribe|other|and)s?"
    r"|accessories|合計|ガーディアン|城塞|クリーチャー|シールド|ベアラー|地形|呪文|賄賂|(マジック)?アイテム"
    r"|(合?計)?\d+枚?"
)
TITLE = re.compile(
    r"\bdeck(list)?\b|デッキ|:$|^(==|--|\*\*|__|\[|【)\D+(==|--|\*\*|__|]|】)$", re.IGNORECASE
)
COUNT_COLUMN = {"count", "qty", "quantity", "copies", "amount", "枚数"}
DELIMITERS = "\t;|,"

Names = Mapping[str, tuple[str, ...]]
Reading = tuple[int, str]
Column = tuple[str, int]


@dataclass(frozen=True, kw_only=True)
class Line:
    """`cards` is empty for a name that we do not know, and has three for a set of Strongholds.

    A title has no cards and a `count` of 0.
    `guessed` says that the name was not spelt quite as the catalogue has it.
    """

    number: int
    text: str
    count: int
    cards: tuple[Id, ...]
    guessed: bool = False


def read_lines(text: str, box: Box) -> Iterator[Line]:
    names = _names(box)
    written = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(written) > MOST_LINES:
        raise Malformed("list", "too_many_lines", most=MOST_LINES)
    column: Column | None = None
    has_begun = False
    for number, line in written:
        plain = re.sub(r"[\ufeff\u200b]", "", unicodedata.normalize("NFKC", line))
        bare = COMMENT.sub("", plain).strip(" \t,;")
        if len(bare) > LONGEST_LINE:
            raise Malformed("list", "line_too_long", line=number, most=LONGEST_LINE)
        if bare and (header := _count_column(plain[:LONGEST_LINE])):
            column = header
            continue
        row = list(_in_column(plain[:LONGEST_LINE], column)) if column and bare else []
        if found := _read(BULLET.sub("", bare), row, names):
            count, cards, guessed = found
            # What stands above the first card, and has no count, is the list's title.
            has_begun = has_begun or bool(cards) or count is not None
            count = int(has_begun) if count is None else count
            yield Line(number=number, text=line.strip(), count=count, cards=cards, guessed=guessed)


def _read(
    line: str, row: list[Reading], names: Names
) -> tuple[int | None, tuple[str, ...], bool] | None:
    """The whole line is tried first, since some names begin or end with a number."""
    unquoted = line.replace('"', "")
    matches = (found for pattern in COUNTED if (found := pattern.fullmatch(unquoted)))
    counted = row or [*((int(m["count"]), _folded(m["name"])) for m in matches), *_as_row(line)]
    whole = None, _folded(line)
    for count, name in (whole, *counted):
        if cards := names.get(name) or names.get(name.removesuffix("s")):
            return count, cards, False
    if _is_heading(line):
        return None
    # A stray count would itself pass for a slip, so the readings that take one off come first.
    for count, name in (*counted, whole):
        for close in get_close_matches(name, names, 1, CLOSE_ENOUGH):
            return count, names[close], True
    return counted[0][0] if counted else None, (), False


def _is_heading(line: str) -> bool:
    words = re.findall(r"[^\W_]+", line.casefold())
    return bool(TITLE.search(line)) or all(map(HEADING_WORD.fullmatch, words))


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]


def _count_column(line: str) -> Column | None:
    """Where a spreadsheet's header row puts the counts."""
    if any(map(str.isdigit, _words(line))):
        return None
    for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
        for at, cell in enumerate(_cells(line, delimiter)):
            if _folded(cell).removeprefix("card") in COUNT_COLUMN:
                return delimiter, at
    return None


def _in_column(line: str, column: Column) -> Iterator[Reading]:
    delimiter, at = column
    cells = _cells(line, delimiter)
    if at < len(cells) and COUNT.fullmatch(cells[at]):
        yield from ((int(cells[at]), _folded(cell)) for cell in cells)


def _as_row(line: str) -> Iterator[Reading]:
    """A row under no header may have further columns. With two numbers, the count is not clear."""
    for delimiter in DELIMITERS:
        places = [at for at, cell in enumerate(_cells(line, delimiter)) if COUNT.fullmatch(cell)]
        if len(places) == 1:
            yield from _in_column(line, (delimiter, places[0]))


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
