"""A stack and a deck, checked in private."""

import pytest

from trackers.core.model.shapes import Malformed
from trackers.guardians.cards import PRINTED
from trackers.guardians.cards.name_search import USUAL_SPELLINGS
from trackers.guardians.checks.deck_check import DeckList, check_deck
from trackers.guardians.checks.deck_list_parser import read_lines
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import Box

LEGAL = "Rak Nam\nCarreg Amroth\n5 Archer\n20 Shield Dem Bones 07\n29 Swamp\nChamps\n"


def read(text):
    return [(line.count, *line.cards) for line in read_lines(text, Box()) if line.count]


def faults(text, box=None):
    return [breach.code for breach in check_deck(DeckList(list=text, box=box)).breaches]


@pytest.mark.parametrize(
    "text",
    [
        *("3 Archer", "3x Archer", "3 x archer", "3xArcher", "x3 Archer", "3×ARCHER", "3 Archers"),
        *("Archer x3", "Archer X 3", "Archerx3", "Archer (3)", "Archer (x3)", "Archer 3"),
        *("Archer: 3", "Archer - 3", "Archer 3x", "3\tArcher", "Archer\t3", '"Archer","3"'),
        *("3,Archer,,", "- 3 Archer", "1. Archer x3", "３　Ａｒｃｈｅｒ", "Archer 3枚"),
        *("\ufeff\r\n  3\u00a0Archer  \r\n\r\n", "Creatures (3)\n3 Archer # cheap\n// 2 Axeman"),
        *("```csv\nsep=;\nCount;Name;Notes\n3;Archer;cheap\n```", "| Archer | Revised | 3 |"),
        "My best ones:\n---\nCount,Name\n3 Archer\nTotal: 3",
    ],
)
def test_a_list_is_read_as_people_type_it(text):
    assert read(text) == [(3, "archer")]


def test_every_name_is_read_alone_and_with_a_count_on_either_side():
    names = {card.name: id for id, card in reversed(PRINTED.items())}
    for count, form in (1, "{}"), (2, "2 {}"), (2, "{} x2"):
        for start in range(0, len(names), 300):
            some = list(names)[start : start + 300]
            assert read("\n".join(map(form.format, some))) == [(count, names[n]) for n in some]


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("dry heaps", "the_dry_heaps"),
        ("Rivers & Lakes", "rivers_and_lakes"),
        ("Shield Brom’s Skull 6", "shield_broms_skull_06"),
        ("Khnumian Centre", "khnumian_center"),
        ("grahzue", "grahzue_lover_of_vice"),
    ],
)
def test_a_name_may_be_written_loosely(text, card):
    assert read(text) == [(1, card)]


def test_a_near_miss_is_marked_as_a_guess_and_anything_else_is_named():
    findings = check_deck(DeckList(list=f"{LEGAL}2 Priest of Horas\n\n4 Space Marine"))
    guess, unknown = findings.lines[-2:]
    assert (guess.cards, guess.count, guess.guessed) == (("preist_of_horus",), 2, True)
    assert [breach.facts for breach in findings.breaches] == [{"line": 9, "text": unknown.text}]
    assert findings.size == 55 + 2 + 4


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        (LEGAL, []),
        (LEGAL.replace("Carreg Amroth", "Khnumian Left\nKhnumian Center\nKhnumian Right"), []),
        (LEGAL.replace("29", "28"), ["deck_too_small"]),
        (LEGAL.replace("Rak Nam", ""), ["one_guardian"]),
        (LEGAL + "Tes Let", ["one_guardian"]),
        (LEGAL.replace("Carreg Amroth", "3 Khnumian Left"), ["one_stronghold_set"]),
        (LEGAL + "archer", ["too_many_copies"]),
        (LEGAL + "Champs, the Wonder Dog", ["restricted"]),
        (LEGAL + "Standard Bearer Dem Bones 15", []),
        (LEGAL + "Standard Bearer Ploog's Ox 05", ["mixed_designs"]),
    ],
)
def test_the_deck_rules(text, codes):
    assert faults(text) == codes


@pytest.mark.parametrize(
    ("plain", "written"),
    [
        *(("Rak Nam", each) for each in ("Guardian: Rak Nam", "Rak Nam (Guardian)")),
        *(("Rak Nam", each) for each in ("ガーディアン：Rak Nam", "【ガーディアン】Rak Nam")),
        *(("Rak Nam", each) for each in ("1 Guardian - Rak Nam", "Rak Nam, Guardian")),
        *(("Rak Nam", each) for each in ("Guardian Rak Nam", "Guardian (1): 1x Rak Nam")),
        *(("Carreg Amroth", each) for each in ("3 Carreg Amroth", "Carreg Amroth Stronghold")),
        *(
            ("Carreg Amroth", each)
            for each in ("Stronghold: Carreg Amroth x3", "城塞 Carreg Amroth")
        ),
        *(
            ("20 Shield Dem Bones 07", each)
            for each in ("20 Shields", "シールド 20枚", "Shields: 20")
        ),
        *(("20 Shield Dem Bones 07", each) for each in ("シールド×20", "20 Dem Bones Shields")),
        ("20 Shield Dem Bones 07", "Shields (20)\n20 Shield Dem Bones 07"),
        ("20 Shield Dem Bones 07", "19 Shields\nStandard Bearer Dem Bones 15"),
        *(("29 Swamp", each) for each in ("Terrain: 29 Swamp", "29 Terrain", "地形29枚")),
        ("5 Archer", "5 Archer (Creature)"),
    ],
)
def test_a_legal_deck_is_legal_however_it_is_written(plain, written):
    findings = check_deck(DeckList(list=LEGAL.replace(plain, written)))
    assert (findings.size, findings.breaches) == (55, ())


@pytest.mark.parametrize("text", ["Creatures (30)", "Total: 55", "4 Spells", "3 Deck Hands"])
def test_a_line_with_a_count_is_never_dropped_in_silence(text):
    assert [line.text for line in read_lines(f"Archer\n{text}", Box())] == ["Archer", text]


@pytest.mark.parametrize(("name", "card"), USUAL_SPELLINGS.items())
def test_a_usual_spelling_is_no_guess(name, card):
    (line,) = read_lines(f"2 {name}", Box())
    assert (line.cards, line.guessed, card in PRINTED) == ((card,), False, True)


@pytest.mark.parametrize("name", ["Air Elemental", "Night Elemental", "Greater Fire Elemental"])
def test_another_word_is_no_slip(name):
    assert read(f"2 {name}") == [(2,)]


@pytest.mark.parametrize(
    ("name", "card"),
    [("Archre", "archer"), ("Fier Elementel", "fire_elemental"), ("Swordman", "swordsman")],
)
def test_a_slip_is_forgiven_in_each_word(name, card):
    assert read(f"2 {name}") == [(2, card)]


def test_a_long_number_is_no_card():
    assert read("Archer\n" + "1" * 100 + "z") == [(1, "archer"), (1,)]


def test_the_groups_own_cards_are_known():
    box = Box(cards={"keep": Card(name="石の砦", kind="stronghold")})
    assert faults(LEGAL.replace("Carreg Amroth", "石の砦"), box) == []


@pytest.mark.parametrize(
    ("text", "code"), [("a\n" * 301, "too_many_lines"), ("a" * 121, "too_long")]
)
def test_a_list_past_a_limit_is_refused(text, code):
    with pytest.raises(Malformed, match=code):
        faults(text)


@pytest.mark.parametrize(
    "top",
    [
        *("Swamp Rush", "Ada's Swamp deck 2", "My deck (55)", "Swamp Rush\nby Ada, May 1996"),
        *("Card,Copies", "Name\tNumber", "Card Name", "沼デッキ 55枚", "枚数,カード名"),
    ],
)
def test_a_title_or_a_header_row_is_no_card(top):
    findings = check_deck(DeckList(list=f"{top}\n{LEGAL}"))
    assert (findings.size, findings.breaches) == (55, ())


@pytest.mark.parametrize("heading", ["== Big ones ==", "[Big ones]", "クリーチャー", "合計 55枚"])
def test_a_heading_further_down_is_no_card(heading):
    assert read(f"Archer\n{heading}\nAxeman") == [(1, "archer"), (1, "axeman")]


def test_a_header_row_says_which_column_is_the_count():
    sheet = "Name,Qty,Vitality\nArcher,3,6\nSpace Marine,2,9\nTotal,5,"
    assert read(sheet) == [(3, "archer"), (2,)]


def test_an_unknown_card_is_counted_at_the_top_if_it_has_a_count_and_anywhere_below():
    assert read("2 Space Marine\nSpace Ogre\nSpace Elf,4,rare") == [(2,), (1,), (4,)]
