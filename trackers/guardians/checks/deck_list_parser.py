"""Parsing a deck list that was typed by hand or pasted from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from trackers.core.model.name_matching import Words, normalised_words
from trackers.core.model.shapes import Id, Malformed, Record
from trackers.guardians.cards.lookup import card_of
from trackers.guardians.cards.name_search import CardNames
from trackers.guardians.model.card import Kind
from trackers.guardians.model.state import Box

MAX_LINES = 300
MAX_LINE_LENGTH = 120

COMMENT = re.compile(r"(^|\s)(#|//|```|sep=).*")
BULLET = re.compile(r"^([-*•・–]\s*|\d+[.)]\s+)")
COUNT = re.compile(r"\d{1,3}")
COUNT_PATTERNS = (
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
# A card kind before or after the name, as in "Guardian: Rak Nam".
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

# A deck may have any number of these kinds, so a list may give only their count.
KIND_LABELS: dict[Kind, tuple[str, ...]] = {
    "shield": ("shield", "シールド"),
    "terrain": ("terrain", "land", "地形"),
    "shield_terrain": ("shield terrain", "シールド 地形"),
}
KINDS_UNDER_HEADING: dict[Kind, tuple[Kind, ...]] = {
    "shield": ("shield", "bearer", "shield_terrain"),
    "terrain": ("terrain", "shield_terrain"),
    "shield_terrain": ("shield_terrain",),
}

CountAndName = tuple[int, Words]
Column = tuple[str, int]


class Line(Record):
    """`cards` is empty for an unknown name, and has three ids for a set of Strongholds.

    A title, or a heading with a number in it, has no cards and a `count` of 0. `kind` is set for
    cards that are counted but not named, as in "10 Shields". `guessed` is true if the name was
    misspelt.
    """

    number: int
    text: str
    count: int
    cards: tuple[Id, ...] = ()
    kind: Kind | None = None
    guessed: bool = False


def parse_deck_list(text: str, box: Box) -> Iterator[Line]:
    lines = list(_parse_lines(text, CardNames(box)))
    for index, line in enumerate(lines):
        is_heading = line.kind and _is_subtotal(line.kind, line.count, lines[index + 1 :], box)
        yield replace(line, count=0, kind=None) if is_heading else line


def _parse_lines(text: str, names: CardNames) -> Iterator[Line]:
    numbered_lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(numbered_lines) > MAX_LINES:
        raise Malformed("list", "too_many_lines", most=MAX_LINES)
    column: Column | None = None
    has_seen_card = False
    for number, line in numbered_lines:
        normalized = re.sub(r"[\ufeff\u200b]", "", unicodedata.normalize("NFKC", line))
        content = COMMENT.sub("", normalized).strip(" \t,;")
        if len(content) > MAX_LINE_LENGTH:
            raise Malformed("list", "line_too_long", line=number, most=MAX_LINE_LENGTH)
        if content and (header := _find_count_column(normalized[:MAX_LINE_LENGTH])):
            column = header
            continue
        row = list(_parse_row(normalized[:MAX_LINE_LENGTH], column)) if column and content else []
        # A line with no count above the first card is the title.
        unknown_line = Line(number=number, text=line.strip(), count=int(has_seen_card))
        if parsed := _parse_line(unknown_line, BULLET.sub("", content), row, names):
            has_seen_card = has_seen_card or parsed.count > 0
            yield parsed


def _parse_line(
    unknown_line: Line, line: str, row: list[CountAndName], names: CardNames
) -> Line | None:
    """The whole line is tried first, since some names begin or end with a number."""
    forms = dict.fromkeys((line, LABEL.sub(" ", line).strip()))
    uncounted = [(1, normalised_words(form)) for form in forms]
    counted = row or [reading for form in forms for reading in _split_count(form)]
    for count, words in (*uncounted, *counted):
        if cards := names.find_exact(words):
            return _with_cards(unknown_line, count, cards)
    for count, words in counted:
        if kind := _kind_from_label(words):
            return replace(unknown_line, count=count, kind=kind)
    if _is_heading(line):
        return replace(unknown_line, count=0) if COUNT.search(line) else None
    # Try the candidates with a count first, or the count would look like a typo.
    for count, words in dict.fromkeys((*counted, *uncounted)):
        if cards := names.find_similar(words):
            return replace(_with_cards(unknown_line, count, cards), guessed=True)
    return replace(unknown_line, count=counted[0][0]) if counted else unknown_line


def _with_cards(line: Line, count: int, cards: tuple[str, ...]) -> Line:
    """ "3 Carreg Amroth" means one set of three cards."""
    return replace(line, count=1 if count == len(cards) else count, cards=cards)


def _split_count(line: str) -> Iterator[CountAndName]:
    for pattern in COUNT_PATTERNS:
        if match := pattern.fullmatch(line.replace('"', "")):
            yield int(match["count"]), normalised_words(match["name"])
    yield from _parse_headerless_row(line)


def _kind_from_label(words: Words) -> Kind | None:
    singular = tuple(word.removesuffix("s") for word in words if word not in ("card", "cards"))
    kinds = (kind for kind in KIND_LABELS if singular in map(normalised_words, KIND_LABELS[kind]))
    return next(kinds, None)


def _is_subtotal(kind: Kind, count: int, below: Sequence[Line], box: Box) -> bool:
    """Whether "Shields (10)" is only a heading for the lines below it."""

    def kind_of(line: Line) -> Kind | None:
        return card_of(box, line.cards[0]).kind if line.cards else None

    listed = list(takewhile(lambda line: kind_of(line) in KINDS_UNDER_HEADING[kind], below))
    adds_up = sum(line.count for line in listed) == count
    return bool(listed) and (kind_of(listed[0]) == kind or adds_up)


def _is_heading(line: str) -> bool:
    words = re.findall(r"[^\W_]+", line.casefold())
    return bool(TITLE.search(line)) or all(map(HEADING_WORD.fullmatch, words))


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter), [])]


def _find_count_column(line: str) -> Column | None:
    """The delimiter and index of the count column, if this line is a header row."""
    if any(map(str.isdigit, normalised_words(line))):
        return None
    for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
        for index, cell in enumerate(_cells(line, delimiter)):
            if "".join(normalised_words(cell)).removeprefix("card") in COUNT_COLUMN:
                return delimiter, index
    return None


def _parse_row(line: str, column: Column) -> Iterator[CountAndName]:
    """Skip a cell that holds only a card kind, unless no other cell can be the name."""
    delimiter, index = column
    cells = _cells(line, delimiter)
    if index < len(cells) and COUNT.fullmatch(cells[index]):
        names = [cell for cell in cells if not _is_heading(cell)] or cells
        yield from ((int(cells[index]), normalised_words(cell)) for cell in names)


def _parse_headerless_row(line: str) -> Iterator[CountAndName]:
    """Parse a row that has no header. Skip it if two cells could be the count."""
    for delimiter in DELIMITERS:
        indexes = [i for i, cell in enumerate(_cells(line, delimiter)) if COUNT.fullmatch(cell)]
        if len(indexes) == 1:
            yield from _parse_row(line, (delimiter, indexes[0]))
