"""Checks of what the opponent must not see: a stack, and a deck."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from trackers.core.model.shapes import Length
from trackers.core.model.verdict import Breach, breach
from trackers.core.rules.calculators import Calculator, CalculatorResult
from trackers.guardians.cards import STRONGHOLD_SETS
from trackers.guardians.cards.declare import POSITIONS
from trackers.guardians.cards.lookup import KNOWN, card_of
from trackers.guardians.checks.deck_list_parser import Line, read_lines
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Box

SMALLEST_DECK = 55
MOST_COPIES = 5
RESTRICTED = "champs_the_wonder_dog"
UNLIMITED = ("shield", "terrain", "shield_terrain", "guardian", "stronghold")


@dataclass(frozen=True, kw_only=True)
class DeckList:
    """One card a line, with its count before or after it."""

    list: Annotated[str, Length(0, 40_000)]
    box: Box | None = None


@dataclass(frozen=True, kw_only=True)
class DeckFindings(CalculatorResult):
    """`size` leaves out the Guardian and the Strongholds."""

    size: int
    lines: tuple[Line, ...]


def check_deck(deck: DeckList) -> DeckFindings:
    """Check a Guardians deck list"""
    box = deck.box or Box()
    lines = tuple(read_lines(deck.list, box))
    copies: Counter[str] = Counter()
    for line in lines:
        for id in line.cards:
            copies[id] += line.count
    outside = sum(
        copies[id] for id in copies if card_of(box, id).kind in ("guardian", "stronghold")
    )
    # A name that we do not know is most likely a card all the same.
    unnamed = [line for line in lines if line.count and not line.cards]
    unknown = [line for line in unnamed if not line.kind]
    size = copies.total() - outside + sum(line.count for line in unnamed)
    breaches = [breach(Rule.NOT_A_CARD, line=line.number, text=line.text) for line in unknown]
    breaches += _deck_faults(box, +copies, size)
    return DeckFindings(breaches=tuple(breaches), size=size, lines=lines)


def _deck_faults(box: Box, copies: Counter[str], size: int) -> Iterator[Breach]:
    cards = {id: card_of(box, id) for id in copies}
    guardians = sum(copies[id] for id in cards if cards[id].kind == "guardian")
    if guardians != 1:
        yield breach(Rule.ONE_GUARDIAN, has=guardians)
    if not _is_one_set([id for id in copies.elements() if cards[id].kind == "stronghold"]):
        yield breach(Rule.ONE_STRONGHOLD_SET)
    if size < SMALLEST_DECK:
        yield breach(Rule.DECK_TOO_SMALL, needs=SMALLEST_DECK, has=size)
    for id, card in cards.items():
        if id == RESTRICTED and copies[id] > 1:
            yield breach(Rule.RESTRICTED, name=card.name, has=copies[id])
        elif card.kind not in UNLIMITED and copies[id] > MOST_COPIES:
            yield breach(Rule.TOO_MANY_COPIES, name=card.name, most=MOST_COPIES, has=copies[id])
    designs = sorted({card.design for card in cards.values() if card.design})
    if len(designs) > 1:
        yield breach(Rule.MIXED_DESIGNS, designs=designs)


def _is_one_set(strongholds: list[str]) -> bool:
    if len(strongholds) != len(POSITIONS):
        return False
    is_typed = len(set(strongholds)) == 1 and strongholds[0] not in KNOWN
    sets = ({f"{id}_{position}" for position in POSITIONS} for id in STRONGHOLD_SETS)
    return is_typed or set(strongholds) in sets


DECK_CHECK = Calculator(
    name="deck-checks",
    input_type=DeckList,
    output_type=DeckFindings,
    run=check_deck,
    example={"list": "Rak Nam\nCarreg Amroth\n3 Archer\nswordsman x6"},
)
