"""Parsing a deck list that was typed by hand, pasted from a spreadsheet or saved by Lackey."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from trackers.core.model.name_matching import Words, normalised_words
from trackers.core.model.shapes import Id, Malformed, Record
from trackers.guardians.cards import PRINTED_CARDS
from trackers.guardians.cards.lookup import card_of
from trackers.guardians.cards.name_search import CardNames
from trackers.guardians.checks.deck_lackey_file import is_lackey_file, read_lackey_file
from trackers.guardians.model.card import Kind
from trackers.guardians.model.state import Box

MAX_LINES = 300
MAX_LINE_LENGTH = 120
# Limits the work for a line that is full of punctuation.
MAX_NOTE_STARTS = 3

COMMENT = re.compile(r"(^|\s)(#|//|```|sep=).*")
BULLET = re.compile(r"^([-*•・–]\s*|\d+[.)]\s+)")
COUNT = re.compile(r"\d{1,3}")
# A spreadsheet may save 3 as "3.0" or "3,00".
ZERO_DECIMALS = re.compile(r"(?<=\d)\.0+\b")
COUNT_CELL = re.compile(r"'?[x×]?\s*(\d{1,3})(?:[.,]0+)?\s*[x×枚]?", re.IGNORECASE)
COPIES_WORD = re.compile(r"(?<=\d)\s*cop(?:y|ies)(?: of)?\b", re.IGNORECASE)
COUNT_PATTERNS = (
    re.compile(r"[(\[【][x×]?\s*(?P<count>\d{1,3})\s*[x×枚]?[)\]】]\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<count>\d{1,3})\s*(?:[x×*枚]\s|[×*枚]|[\s,;:])\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"[x×]?(?P<count>\d{1,3})x?\s*(?P<name>\D.*)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*[(\[]?[x×*]\s*(?P<count>\d{1,3})[)\]]?", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)[\s,;:=(\[【]+(?P<count>\d{1,3})\s*[x×枚)\]】]*", re.IGNORECASE),
    re.compile(r"(?P<name>\D+)(?P<count>\d{1,3})枚"),
)
BRACKETED_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
NOTE_START = re.compile(
    r"\s[-/=]+>?\s|<-|[–—→←※、,;:|\t(\[]|(?:(?<=[x×]\d)|(?<=[x×]\d\d)|(?<=\d[枚)]))\s",
    re.IGNORECASE,
)
KIND_WORD = (
    r"(?:guardian|stronghold|creature|mortal|elemental|external|shield|standard|bearer|terrain|land"
    r"|spell|magic|hand|item|upgrade|downgrade|bribery|bribe|other|set|card)s?|accessor(?:y|ies)"
    r"|ガーディアン|城塞|クリーチャー|シールド|ベアラー|地形|呪文|賄賂|(?:マジック)?アイテム"
)
HEADING_WORD = re.compile(
    rf"(?:{KIND_WORD}|(?:main|starting|list|total|name|count|qty|quantity|and)s?|合?計)?(?:[x×]?\d+[x枚]?)?"
)
_LABEL = rf"(?:{KIND_WORD})(?:[ /]+(?:{KIND_WORD}))*"
# A card kind before or after the name, as in "Guardian: Rak Nam".
LABEL = re.compile(
    rf"{_LABEL}\s*(?:\(\d+\))?\s*(?::|\s[-–=]\s)|[(\[【]{_LABEL}[)\]】]|(?:\s[-–]|,)\s*{_LABEL}$"
    rf"|^(?:guardian|strongholds?|ガーディアン|城塞)\s|\s(?:guardian|strongholds?)(?: set)?$",
    re.IGNORECASE,
)
TITLE_WORD = re.compile(r"\bdeck(list)?\b|デッキ", re.IGNORECASE)
HEADING = re.compile(
    r":$|^(==|--|\*\*|__|\[|【)\D+(==|--|\*\*|__|]|】)$|^(main )?deck( ?list)?$", re.IGNORECASE
)
SIDEBOARD = re.compile(r"\W*(side ?(board|deck)|maybe ?board|サイドボード)[\W\d]*", re.IGNORECASE)
COUNT_COLUMN = {"count", "qty", "quantity", "copies", "amount", "枚数"}
DELIMITERS = "\t;|,"

# Players rarely name the exact cards of these kinds, so a list may give only their count.
KIND_LABELS: dict[Kind, tuple[str, ...]] = {
    "shield": ("shield", "シールド"),
    "bearer": ("standard bearer", "bearer", "standard", "ベアラー", "スタンダードベアラー"),
    "terrain": ("terrain", "land", "地形"),
    "shield_terrain": ("shield terrain", "シールド 地形"),
}
KINDS_UNDER_HEADING: dict[Kind, tuple[Kind, ...]] = {
    "shield": ("shield", "bearer", "shield_terrain"),
    "bearer": ("bearer",),
    "terrain": ("terrain", "shield_terrain"),
    "shield_terrain": ("shield_terrain",),
}

CountAndName = tuple[int, Words]
Column = tuple[str, int]


class Line(Record):
    """`cards` is empty for an unknown name, and has three ids for a set of Strongholds.

    A title, or a heading with a number in it, has no cards and a `count` of 0. `kind` is set for
    cards that are counted but not named, as in "10 Shields". `guessed` is true if the name was
    misspelt, or has a note after it and no count. A Lackey file gives one line for all the copies
    of a card, with the number of the first.
    """

    number: int
    text: str
    count: int
    cards: tuple[Id, ...] = ()
    kind: Kind | None = None
    guessed: bool = False


def parse_deck_list(text: str, box: Box) -> Iterator[Line]:
    if is_lackey_file(text):
        yield from _parse_lackey_file(text, CardNames(box))
        return
    lines = list(_parse_lines(text, CardNames(box)))
    for index, line in enumerate(lines):
        is_heading = line.kind and _is_subtotal(line.kind, line.count, lines[index + 1 :], box)
        yield replace(line, count=0, kind=None) if is_heading else line


def _parse_lackey_file(text: str, names: CardNames) -> Iterator[Line]:
    numbered_cards = read_lackey_file(text)
    first_line = {card: number for number, card in reversed(numbered_cards)}
    copies = Counter(card for _, card in numbered_cards)
    if len(copies) > MAX_LINES:
        raise Malformed("list", "too_many_lines", most=MAX_LINES)
    for card, count in copies.items():
        if len(card.name) > MAX_LINE_LENGTH:
            raise Malformed("list", "line_too_long", line=first_line[card], most=MAX_LINE_LENGTH)
        line = Line(number=first_line[card], text=card.name, count=count * card.is_in_deck)
        readings = [(line.count, normalised_words(card.name))]
        line = _match_exact(line, readings, names) or _match_similar(line, readings, names) or line
        if card.is_promo and line.cards and (promo := f"{line.cards[0]}_promo") in PRINTED_CARDS:
            line = replace(line, cards=(promo,))
        yield line


def _parse_lines(text: str, names: CardNames) -> Iterator[Line]:
    numbered_lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(numbered_lines) > MAX_LINES:
        raise Malformed("list", "too_many_lines", most=MAX_LINES)
    column: Column | None = None
    is_below_title = is_in_sideboard = False
    for number, line in numbered_lines:
        normalized = re.sub(r"[\ufeff\u200b]", "", unicodedata.normalize("NFKC", line))
        content = COMMENT.sub("", normalized).strip(" \t,;")
        if len(content) > MAX_LINE_LENGTH:
            raise Malformed("list", "line_too_long", line=number, most=MAX_LINE_LENGTH)
        if content and (header := _find_count_column(normalized[:MAX_LINE_LENGTH])):
            column, is_below_title = header, True
            continue
        if SIDEBOARD.fullmatch(normalized[:MAX_LINE_LENGTH]):
            is_in_sideboard = True
            continue
        is_in_sideboard = is_in_sideboard and not (content and _is_heading(content))
        row = _parse_row(normalized[:MAX_LINE_LENGTH], column) if column and content else None
        content = BULLET.sub("", COPIES_WORD.sub("x", ZERO_DECIMALS.sub("", content)))
        # An unknown line with no count is the title, unless a card or a header is above it.
        unknown_line = Line(number=number, text=line.strip(), count=int(is_below_title))
        if parsed := _parse_line(unknown_line, content, row, names):
            is_below_title = is_below_title or parsed.count > 0
            yield replace(parsed, count=0) if is_in_sideboard else parsed


def _parse_line(
    unknown_line: Line, line: str, row: list[CountAndName] | None, names: CardNames
) -> Line | None:
    """The whole line is tried first, since some names begin or end with a number."""
    uncounted, counted = _readings(line)
    if row is None:
        counted += _parse_headerless_row(line)
    elif row:
        counted = row
    if exact := _match_exact(unknown_line, [*uncounted, *counted], names):
        return exact
    # A deck often has one Standard Bearer, so that label needs no count.
    bearers = [(1, words) for _, words in uncounted if _kind_from_label(words) == "bearer"]
    if unnamed := _match_kind(unknown_line, [*counted, *bearers]):
        return unnamed
    if _is_heading(line):
        return replace(unknown_line, count=0) if COUNT.search(line) else None
    # Try the candidates with a count first, or the count would look like a typo.
    if similar := _match_similar(unknown_line, [*counted, *uncounted], names):
        return similar
    if row is None and (noted := _match_without_note(unknown_line, line, names)):
        return noted
    if TITLE_WORD.search(line):
        return replace(unknown_line, count=0)
    return replace(unknown_line, count=counted[0][0]) if counted else unknown_line


def _readings(line: str) -> tuple[list[CountAndName], list[CountAndName]]:
    """The line as a name alone, and as a count and a name. Each is with and without its labels."""
    forms = dict.fromkeys((line, LABEL.sub(" ", line, 1).strip(), LABEL.sub(" ", line).strip()))
    uncounted = [(1, normalised_words(form)) for form in forms]
    return uncounted, [reading for form in forms for reading in _split_count(form)]


def _match_exact(line: Line, readings: list[CountAndName], names: CardNames) -> Line | None:
    for count, words in readings:
        if cards := names.find_exact(words):
            return _with_cards(line, count, cards)
    return None


def _match_kind(line: Line, readings: list[CountAndName]) -> Line | None:
    for count, words in readings:
        if kind := _kind_from_label(words):
            return replace(line, count=count, kind=kind)
    return None


def _match_similar(line: Line, readings: list[CountAndName], names: CardNames) -> Line | None:
    for count, words in dict.fromkeys(readings):
        if cards := names.find_similar(words):
            return replace(_with_cards(line, count, cards), guessed=True)
    return None


def _match_without_note(unknown_line: Line, line: str, names: CardNames) -> Line | None:
    """Parse a line such as "Archer x3 - for ranged"."""
    for entry, note in _split_note(line):
        uncounted, counted = _readings(entry)
        if whole := _match_exact(unknown_line, uncounted, names):
            # The note may hold the count, or the line may be a title.
            is_clear = not (COUNT.search(note) or TITLE_WORD.search(note))
            match = replace(whole, guessed=True) if is_clear else None
        else:
            match = (
                _match_exact(unknown_line, counted, names)
                or _match_kind(unknown_line, counted)
                or _match_similar(unknown_line, counted, names)
            )
        if match:
            return None if _has_card_or_count(note, names) else match
    return None


def _split_note(line: str) -> Iterator[tuple[str, str]]:
    """Each way to split the line into an entry and a note. A name may have a comma in it."""
    starts = [match.start() for match in islice(NOTE_START.finditer(line), MAX_NOTE_STARTS)]
    for start in reversed(starts):
        yield line[:start].strip(), line[start:]
    if note := BRACKETED_NOTE.search(line):
        yield line.replace(note[0], " ").strip(), note[0]


def _has_card_or_count(note: str, names: CardNames) -> bool:
    """If so, skipping the note would lose a card, as in "3 Archer, 2 Axeman"."""
    for part in NOTE_START.split(note)[: MAX_NOTE_STARTS + 1]:
        uncounted, counted = _readings(part.strip())
        is_card = any(names.find_exact(words) for _, words in (*uncounted, *counted))
        is_misspelt_card = any(names.find_similar(words) for _, words in counted[:1])
        if is_card or is_misspelt_card or COUNT_CELL.fullmatch(part.strip(" )]")):
            return True
    return False


def _with_cards(line: Line, count: int, cards: tuple[str, ...]) -> Line:
    """ "3 Carreg Amroth" means one set of three cards."""
    return replace(line, count=1 if count == len(cards) else count, cards=cards)


def _split_count(line: str) -> Iterator[CountAndName]:
    for pattern in COUNT_PATTERNS:
        if match := pattern.fullmatch(line.replace('"', "")):
            yield int(match["count"]), normalised_words(match["name"])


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
    return bool(HEADING.search(line)) or all(map(HEADING_WORD.fullmatch, words))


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


def _parse_row(line: str, column: Column) -> list[CountAndName] | None:
    """None if the line is not a row of this table, and empty if its count is not a number."""
    delimiter, index = column
    cells = _cells(line, delimiter)
    if len(cells) <= max(index, 1):
        return None
    # Skip a cell that holds only a card kind, unless no other cell can be the name.
    names = [cell for cell in cells if not _is_heading(cell)]
    # A blank count is one copy, except in a row that is only a heading.
    count = COUNT_CELL.fullmatch(cells[index] or ("1" if names else ""))
    return [(int(count[1]), normalised_words(cell)) for cell in names or cells] if count else []


def _parse_headerless_row(line: str) -> Iterator[CountAndName]:
    """Parse a row that has no header. Skip it if two cells could be the count."""
    for delimiter in DELIMITERS:
        cells = _cells(line, delimiter)
        indexes = [index for index, cell in enumerate(cells) if COUNT_CELL.fullmatch(cell)]
        if len(indexes) == 1:
            yield from _parse_row(line, (delimiter, indexes[0])) or ()
