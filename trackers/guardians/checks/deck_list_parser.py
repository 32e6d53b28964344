"""Reading a deck list as people type one."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from trackers.core.model.name_matching import Words, normalised_words
from trackers.core.model.shapes import Id, Malformed
from trackers.guardians.cards.lookup import card_of
from trackers.guardians.cards.name_search import CardNames
from trackers.guardians.model.card import Kind
from trackers.guardians.model.state import Box

MOST_LINES = 300
LONGEST_LINE = 120

COMMENT = re.compile(r"(^|\s)(#|//|```|sep=).*")
BULLET = re.compile(r"^([-*•・–]\s*|\d+[.)]\s+)")
COUNT = re.compile(r"\d{1,3}")
COUNTED = (
    re.compile(r"(?P<count>\d{1,3})\s*(?:[x×*枚]\s|[×*枚]|[\s,;:])\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"[x×]?(?P<count>\d{1,3})x?\s*(?P<name>\D.*)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*[(\[]?[x×*]\s*(?P<count>\d{1,3})[)\]]?", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)[\s,;:(\[]+(?P<count>\d{1,3})\s*[x枚)\]]*", re.IGNORECASE),
    re.compile(r"(?P<name>\D+)(?P<count>\d{1,3})枚"),
)
KIND_WORD = (
    r"(?:guardian|stronghold|creature|mortal|elemental|external|shield|standard|bearer|terrain|land"
    r"|spell|magic|hand|item|upgrade|downgrade|bribery|bribe|other|set|card)s?|accessor(?:y|ies)"
    r"|ガーディアン|城塞|クリーチャー|シールド|ベアラー|地形|呪文|賄賂|(?:マジック)?アイテム"
)
HEADING_WORD = re.compile(
    rf"(?:{KIND_WORD}|(?:main|list|total|name|count|qty|quantity|and)s?|合?計)?(?:[x×]?\d+[x枚]?)?"
)
_LABEL = rf"(?:{KIND_WORD})(?:[ /]+(?:{KIND_WORD}))*"
# What kind of card it is, said before or after its name.
LABEL = re.compile(
    rf"{_LABEL}\s*(?:\(\d+\))?\s*(?::|\s[-–=]\s)|[(\[【]{_LABEL}[)\]】]|(?:\s[-–]|,)\s*{_LABEL}$"
    rf"|^(?:guardian|strongholds?|ガーディアン|城塞)\s|\s(?:guardian|strongholds?)(?: set)?$",
    re.IGNORECASE,
)
TITLE = re.compile(
    r"\bdeck(list)?\b|デッキ|:$|^(==|--|\*\*|__|\[|【)\D+(==|--|\*\*|__|]|】)$", re.IGNORECASE
)
COUNT_COLUMN = {"count", "qty", "quantity", "copies", "amount", "枚数"}
DELIMITERS = "\t;|,"

# A deck may hold any number of these, so a list need not say which they are.
UNNAMED: dict[Kind, tuple[str, ...]] = {
    "shield": ("shield", "シールド"),
    "terrain": ("terrain", "land", "地形"),
    "shield_terrain": ("shield terrain", "シールド 地形"),
}
LISTED_WITH: dict[Kind, tuple[Kind, ...]] = {
    "shield": ("shield", "bearer", "shield_terrain"),
    "terrain": ("terrain", "shield_terrain"),
    "shield_terrain": ("shield_terrain",),
}

Reading = tuple[int, Words]
Column = tuple[str, int]


@dataclass(frozen=True, kw_only=True)
class Line:
    """`cards` is empty for a name that we do not know, and has three for a set of Strongholds.

    A title, or a heading with a number in it, has no cards and a `count` of 0.
    `kind` is for cards that are counted and not named, as in "10 Shields".
    `guessed` says that the name was not spelt quite as the catalogue has it.
    """

    number: int
    text: str
    count: int
    cards: tuple[Id, ...] = ()
    kind: Kind | None = None
    guessed: bool = False


def read_lines(text: str, box: Box) -> Iterator[Line]:
    lines = list(_lines(text, CardNames(box)))
    for at, line in enumerate(lines):
        is_heading = line.kind and _heads(line.kind, line.count, lines[at + 1 :], box)
        yield replace(line, count=0, kind=None) if is_heading else line


def _lines(text: str, names: CardNames) -> Iterator[Line]:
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
        # What stands above the first card, and has no count, is the list's title.
        unread = Line(number=number, text=line.strip(), count=int(has_begun))
        if read := _read(unread, BULLET.sub("", bare), row, names):
            has_begun = has_begun or read.count > 0
            yield read


def _read(unread: Line, line: str, row: list[Reading], names: CardNames) -> Line | None:
    """The whole line is tried first, since some names begin or end with a number."""
    forms = dict.fromkeys((line, LABEL.sub(" ", line).strip()))
    wholes = [(1, normalised_words(form)) for form in forms]
    counted = row or [reading for form in forms for reading in _counted(form)]
    for count, words in (*wholes, *counted):
        if cards := names.exactly(words):
            return _holding(unread, count, cards)
    for count, words in counted:
        if kind := _unnamed(words):
            return replace(unread, count=count, kind=kind)
    if _is_heading(line):
        return replace(unread, count=0) if COUNT.search(line) else None
    # A stray count would itself pass for a slip, so the readings that take one off come first.
    for count, words in dict.fromkeys((*counted, *wholes)):
        if cards := names.nearly(words):
            return replace(_holding(unread, count, cards), guessed=True)
    return replace(unread, count=counted[0][0]) if counted else unread


def _holding(line: Line, count: int, cards: tuple[str, ...]) -> Line:
    """In "3 Carreg Amroth" the three are the cards of the one set."""
    return replace(line, count=1 if count == len(cards) else count, cards=cards)


def _counted(line: str) -> Iterator[Reading]:
    for pattern in COUNTED:
        if found := pattern.fullmatch(line.replace('"', "")):
            yield int(found["count"]), normalised_words(found["name"])
    yield from _as_row(line)


def _unnamed(words: Words) -> Kind | None:
    singular = tuple(word.removesuffix("s") for word in words if word not in ("card", "cards"))
    return next(
        (kind for kind, said in UNNAMED.items() if singular in map(normalised_words, said)), None
    )


def _heads(kind: Kind, count: int, below: Sequence[Line], box: Box) -> bool:
    """Whether "Shields (10)" only sums up the lines that follow it."""

    def kind_of(line: Line) -> Kind | None:
        return card_of(box, line.cards[0]).kind if line.cards else None

    listed = list(takewhile(lambda line: kind_of(line) in LISTED_WITH[kind], below))
    return bool(listed) and (kind_of(listed[0]) == kind or sum(x.count for x in listed) == count)


def _is_heading(line: str) -> bool:
    words = re.findall(r"[^\W_]+", line.casefold())
    return bool(TITLE.search(line)) or all(map(HEADING_WORD.fullmatch, words))


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]


def _count_column(line: str) -> Column | None:
    """Where a spreadsheet's header row puts the counts."""
    if any(map(str.isdigit, normalised_words(line))):
        return None
    for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
        for at, cell in enumerate(_cells(line, delimiter)):
            if "".join(normalised_words(cell)).removeprefix("card") in COUNT_COLUMN:
                return delimiter, at
    return None


def _in_column(line: str, column: Column) -> Iterator[Reading]:
    """A cell that only says what kind of card it is is passed over if another may be its name."""
    delimiter, at = column
    cells = _cells(line, delimiter)
    if at < len(cells) and COUNT.fullmatch(cells[at]):
        names = [cell for cell in cells if not _is_heading(cell)] or cells
        yield from ((int(cells[at]), normalised_words(cell)) for cell in names)


def _as_row(line: str) -> Iterator[Reading]:
    """A row under no header may have further columns. With two numbers, the count is not clear."""
    for delimiter in DELIMITERS:
        places = [at for at, cell in enumerate(_cells(line, delimiter)) if COUNT.fullmatch(cell)]
        if len(places) == 1:
            yield from _in_column(line, (delimiter, places[0]))
