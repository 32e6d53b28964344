"""Reading the XML of a LackeyCCG `.dek` file."""

import re
from typing import NamedTuple
from xml.parsers import expat

from trackers.core.model.shapes import Malformed

XML_TAG = re.compile(r"<(\?xml|!DOCTYPE|!ENTITY|deck\s+version|superzone|card>)|</deck>|<deck\s*/>")
# Any other zone, such as a sideboard, is not played.
DECK_ZONES = ("deck", "starting")
PROMO_SET = "PR"


class LackeyCard(NamedTuple):
    name: str
    is_promo: bool
    is_in_deck: bool


def is_lackey_file(text: str) -> bool:
    return bool(XML_TAG.search(text))


def read_lackey_file(text: str) -> list[tuple[int, LackeyCard]]:
    """Each copy of a card, with its line number."""
    # A web page may have turned the spaces into no-break spaces.
    text = text.replace("\xa0", " ")
    # XML allows nothing before its declaration, but pasted text often starts with a blank line.
    xml = text.lstrip("\ufeff \t\r\n")
    reader = _Reader(skipped_lines=text[: len(text) - len(xml)].count("\n"))
    try:
        reader.parser.Parse(xml, True)
    except expat.ExpatError as error:
        raise Malformed("list", "invalid_xml", line=error.lineno + reader.skipped_lines) from None
    if not reader.cards:
        raise Malformed("list", "no_lackey_cards")
    return reader.cards


class _Reader:
    """Uses expat directly, because ElementTree gives no line numbers."""

    def __init__(self, skipped_lines: int) -> None:
        self.skipped_lines = skipped_lines
        self.cards: list[tuple[int, LackeyCard]] = []
        self._is_in_deck = True
        self._card_line: int | None = None
        self._tag = ""
        self._text_by_tag: dict[str, str] = {}
        self.parser = expat.ParserCreate()
        self.parser.StartDoctypeDeclHandler = self._reject_dtd
        self.parser.StartElementHandler = self._start_element
        self.parser.EndElementHandler = self._end_element
        self.parser.CharacterDataHandler = self._add_text

    def _reject_dtd(self, *_: object) -> None:
        """A DTD can define entities that expand without limit."""
        raise Malformed("list", "has_dtd")

    def _start_element(self, tag: str, attributes: dict[str, str]) -> None:
        self._tag = tag
        if tag == "superzone":
            self._is_in_deck = attributes.get("name", "deck").strip().casefold() in DECK_ZONES
        elif tag == "card":
            line = self.parser.CurrentLineNumber + self.skipped_lines
            if self._card_line is not None:
                raise Malformed("list", "invalid_xml", line=line)
            self._card_line, self._text_by_tag = line, {}

    def _add_text(self, text: str) -> None:
        self._text_by_tag[self._tag] = self._text_by_tag.get(self._tag, "") + text

    def _end_element(self, tag: str) -> None:
        self._tag = ""
        if tag == "card" and self._card_line is not None:
            name = " ".join(self._text_by_tag.get("name", "").split())
            is_promo = self._text_by_tag.get("set", "").strip() == PROMO_SET
            self.cards.append((self._card_line, LackeyCard(name, is_promo, self._is_in_deck)))
            self._card_line = None
