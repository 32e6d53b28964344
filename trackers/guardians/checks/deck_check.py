from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from trackers.core.model.shapes import Length, Record
from trackers.core.model.verdict import Breach, breach
from trackers.core.rules.calculators import Calculator, CalculatorResult
from trackers.guardians.cards import STRONGHOLD_SETS
from trackers.guardians.cards.declare import POSITIONS
from trackers.guardians.cards.lookup import KNOWN_CARDS, card_of
from trackers.guardians.checks.deck_list_parser import Line, parse_deck_list
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Box

MIN_DECK_SIZE = 55
MAX_COPIES = 5
RESTRICTED_CARD = "champs_the_wonder_dog"
UNCOUNTED_KINDS = ("guardian", "stronghold")
UNLIMITED_KINDS = ("shield", "terrain", "shield_terrain", *UNCOUNTED_KINDS)


class DeckList(Record):
    """One card a line, with its count before or after it, or the text of a Lackey `.dek` file."""

    list: Annotated[str, Length(0, 40_000)]
    box: Box | None = None


class DeckFindings(CalculatorResult):
    """`size` leaves out the Guardian and the Strongholds."""

    size: int
    lines: tuple[Line, ...]


def check_deck(deck: DeckList) -> DeckFindings:
    """Check a Guardians deck list"""
    box = deck.box or Box()
    lines = tuple(parse_deck_list(deck.list, box))
    copies: Counter[str] = Counter()
    for line in lines:
        for id in line.cards:
            copies[id] += line.count
    uncounted = sum(n for id, n in copies.items() if card_of(box, id).kind in UNCOUNTED_KINDS)
    # An unknown name is probably still a card, so count it.
    unnamed = [line for line in lines if line.count and not line.cards]
    unknown = [line for line in unnamed if not line.kind]
    size = copies.total() - uncounted + sum(line.count for line in unnamed)
    breaches = [breach(Rule.NOT_A_CARD, line=line.number, text=line.text) for line in unknown]
    breaches += _deck_breaches(box, +copies, size)
    return DeckFindings(breaches=tuple(breaches), size=size, lines=lines)


def _deck_breaches(box: Box, copies: Counter[str], size: int) -> Iterator[Breach]:
    cards = {id: card_of(box, id) for id in copies}
    guardians = sum(copies[id] for id in cards if cards[id].kind == "guardian")
    if guardians != 1:
        yield breach(Rule.ONE_GUARDIAN, has=guardians)
    if not _is_one_set([id for id in copies.elements() if cards[id].kind == "stronghold"]):
        yield breach(Rule.ONE_STRONGHOLD_SET)
    if size < MIN_DECK_SIZE:
        yield breach(Rule.DECK_TOO_SMALL, needs=MIN_DECK_SIZE, has=size)
    # A promo and the card that it reprints are copies of one card.
    for id in cards:
        if id.endswith("_promo") and (original := id.removesuffix("_promo")) in cards:
            copies[original] += copies.pop(id)
    for id, card in cards.items():
        if id == RESTRICTED_CARD and copies[id] > 1:
            yield breach(Rule.RESTRICTED, name=card.name, has=copies[id])
        elif card.kind not in UNLIMITED_KINDS and copies[id] > MAX_COPIES:
            yield breach(Rule.TOO_MANY_COPIES, name=card.name, most=MAX_COPIES, has=copies[id])
    designs = sorted({card.design for card in cards.values() if card.design})
    if len(designs) > 1:
        yield breach(Rule.MIXED_DESIGNS, designs=designs)


def _is_one_set(strongholds: list[str]) -> bool:
    if len(strongholds) != len(POSITIONS):
        return False
    is_typed = len(set(strongholds)) == 1 and strongholds[0] not in KNOWN_CARDS
    sets = ({f"{id}_{position}" for position in POSITIONS} for id in STRONGHOLD_SETS)
    return is_typed or set(strongholds) in sets


DECK_CHECK = Calculator(
    name="deck-checks",
    input_type=DeckList,
    output_type=DeckFindings,
    run=check_deck,
    example={"list": "Rak Nam\nCarreg Amroth\n3 Archer\nswordsman x6"},
)
