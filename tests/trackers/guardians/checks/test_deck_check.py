"""Parsing and checking a deck list."""

import pytest

from trackers.core.model.shapes import Malformed
from trackers.guardians.cards import PRINTED_CARDS
from trackers.guardians.cards.name_search import OTHER_SPELLINGS
from trackers.guardians.checks.deck_check import DeckList, check_deck
from trackers.guardians.checks.deck_list_parser import parse_deck_list
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import Box

LEGAL = "Rak Nam\nCarreg Amroth\n5 Archer\n20 Shield Dem Bones 07\n29 Swamp\nChamps\n"


def parse(text):
    return [(line.count, *line.cards) for line in parse_deck_list(text, Box()) if line.count]


def breach_codes(text, box=None):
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
        *("(3) Archer", "[3] Archer", "(3x) Archer", "(x3)Archer", "【3】Archer", "Archer = 3"),
        *("3 copies of Archer", "Archer (3 copies)", "3.0 Archer", "Archer,3.0", "Archer;3,00"),
        *("Name,Qty\nArcher,3.0", "Name;Qty\nArcher;3,0", "Qty\tName\n3x\tArcher"),
        *("Archer x3 - for ranged", "3 Archer (for ranged)", "Archer x3 for ranged"),
        *("3 Archer, for ranged", "Archer (3) — best in the deck", "Archer (ranged) x3"),
        *("3 Archer: 6 Vitality", "Creature: Archer x3 [RE]", "Archer 3枚 ※遠隔用"),
        *("3 Archre - cheap", "(3) Archer - cheap, and shoots (sometimes)"),
        "My best ones:\n---\nCount,Name\n3 Archer\nTotal: 3",
    ],
)
def test_common_ways_to_write_a_count_are_parsed(text):
    assert parse(text) == [(3, "archer")]


def test_every_name_is_parsed_alone_and_with_a_count_on_either_side():
    names = {card.name: id for id, card in reversed(PRINTED_CARDS.items())}
    for count, form in (1, "{}"), (2, "2 {}"), (2, "{} x2"):
        for start in range(0, len(names), 300):
            batch = list(names)[start : start + 300]
            assert parse("\n".join(map(form.format, batch))) == [(count, names[n]) for n in batch]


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
    assert parse(text) == [(1, card)]


def test_a_typo_is_marked_as_a_guess_and_an_unknown_name_is_reported():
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
    assert breach_codes(text) == codes


@pytest.mark.parametrize(
    ("plain", "written"),
    [
        *(("Rak Nam", variant) for variant in ("Guardian: Rak Nam", "Rak Nam (Guardian)")),
        *(("Rak Nam", variant) for variant in ("ガーディアン：Rak Nam", "【ガーディアン】Rak Nam")),
        *(("Rak Nam", variant) for variant in ("1 Guardian - Rak Nam", "Rak Nam, Guardian")),
        *(("Rak Nam", variant) for variant in ("Guardian Rak Nam", "Guardian (1): 1x Rak Nam")),
        *(
            ("Carreg Amroth", variant)
            for variant in ("3 Carreg Amroth", "Carreg Amroth Stronghold")
        ),
        *(
            ("Carreg Amroth", variant)
            for variant in ("Stronghold: Carreg Amroth x3", "城塞 Carreg Amroth")
        ),
        *(
            ("20 Shield Dem Bones 07", variant)
            for variant in ("20 Shields", "シールド 20枚", "Shields: 20")
        ),
        *(
            ("20 Shield Dem Bones 07", variant)
            for variant in ("シールド×20", "20 Dem Bones Shields")
        ),
        ("20 Shield Dem Bones 07", "Shields (20)\n20 Shield Dem Bones 07"),
        ("20 Shield Dem Bones 07", "19 Shields\nStandard Bearer Dem Bones 15"),
        *(("29 Swamp", variant) for variant in ("Terrain: 29 Swamp", "29 Terrain", "地形29枚")),
        ("5 Archer", "5 Archer (Creature)"),
        *(
            ("Carreg Amroth", label + name)
            for label in ("", "Stronghold: ", "3 Strongholds - ")
            for name in ("Freebooter's Stronghold", "Drifter's Nexus", "Khnumian (L, C, R)")
        ),
        *(
            ("Champs", variant)
            for variant in ("1 Standard Bearer", "Standard Bearer x1", "Standard Bearer")
        ),
        *(("Champs", variant) for variant in ("ベアラー1枚", "1 Dem Bones Standard Bearer")),
        ("Champs", "Standard Bearers (1)\nStandard Bearer Dem Bones 15"),
        ("Champs", "Champs, the Wonder Dog x1 - restricted"),
        ("29 Swamp", "29 Terrain (any kind)"),
        ("Rak Nam", "Rak Nam - for his CMP"),
    ],
)
def test_a_legal_deck_is_legal_however_it_is_written(plain, written):
    findings = check_deck(DeckList(list=LEGAL.replace(plain, written)))
    assert (findings.size, findings.breaches) == (55, ())


@pytest.mark.parametrize(
    "text", ["Creatures (30)", "Total: 55", "4 Spells", "Deck Hand", "3 Deck Hands"]
)
def test_a_line_that_may_be_a_card_is_never_silently_dropped(text):
    assert [line.text for line in parse_deck_list(f"Archer\n{text}", Box())] == ["Archer", text]


@pytest.mark.parametrize(
    "text",
    [
        *("3 Archer, 2 Axeman", "Archer, Axeman", "Archer - 3 for ranged", "3,Archer,6"),
        *(f"Name,Qty,Vitality\nArcher,{count},6" for count in ("2.5", "three", "-1", "1000")),
    ],
)
def test_an_unclear_count_or_a_second_card_is_reported(text):
    assert breach_codes(f"{LEGAL}{text}") == ["not_a_card"]


def test_an_unreadable_first_row_under_a_header_is_not_the_title():
    assert "not_a_card" in breach_codes("Name,Qty\nArcher,some")


def test_a_blank_count_is_one_copy():
    assert parse("Name,Qty,Vitality\nShields,,\nArcher,,6") == [(1, "archer")]


@pytest.mark.parametrize(("name", "card"), OTHER_SPELLINGS.items())
def test_a_known_other_spelling_is_not_a_guess(name, card):
    (line,) = parse_deck_list(f"2 {name}", Box())
    assert (line.cards, line.guessed, card in PRINTED_CARDS) == ((card,), False, True)


@pytest.mark.parametrize("name", ["Air Elemental", "Night Elemental", "Greater Fire Elemental"])
def test_a_different_word_is_not_a_typo(name):
    assert parse(f"2 {name}") == [(2,)]


@pytest.mark.parametrize(
    ("name", "card"),
    [("Archre", "archer"), ("Fier Elementel", "fire_elemental"), ("Swordman", "swordsman")],
)
def test_a_typo_is_accepted_in_each_word(name, card):
    assert parse(f"2 {name}") == [(2, card)]


def test_a_long_number_is_not_a_count():
    assert parse("Archer\n" + "1" * 100 + "z") == [(1, "archer"), (1,)]


def test_the_groups_own_cards_are_known():
    box = Box(cards={"keep": Card(name="石の砦", kind="stronghold")})
    assert breach_codes(LEGAL.replace("Carreg Amroth", "石の砦"), box) == []


@pytest.mark.parametrize(
    ("text", "code"), [("a\n" * 301, "too_many_lines"), ("a" * 121, "too_long")]
)
def test_an_oversized_list_is_rejected(text, code):
    with pytest.raises(Malformed, match=code):
        breach_codes(text)


@pytest.mark.parametrize(
    "top",
    [
        *("Swamp Rush", "Ada's Swamp deck 2", "My deck (55)", "Swamp Rush\nby Ada, May 1996"),
        *("Card,Copies", "Name\tNumber", "Card Name", "沼デッキ 55枚", "枚数,カード名"),
    ],
)
def test_a_title_or_a_header_row_is_not_a_card(top):
    findings = check_deck(DeckList(list=f"{top}\n{LEGAL}"))
    assert (findings.size, findings.breaches) == (55, ())


@pytest.mark.parametrize("heading", ["== Big ones ==", "[Big ones]", "クリーチャー", "合計 55枚"])
def test_a_heading_between_cards_is_not_a_card(heading):
    assert parse(f"Archer\n{heading}\nAxeman") == [(1, "archer"), (1, "axeman")]


def test_a_header_row_says_which_column_is_the_count():
    sheet = "Name,Qty,Vitality\nArcher,3,6\nSpace Marine,2,9\nTotal,5,"
    assert parse(sheet) == [(3, "archer"), (2,)]


def test_an_unknown_name_is_counted_unless_it_could_be_the_title():
    assert parse("2 Space Marine\nSpace Ogre\nSpace Elf,4,rare") == [(2,), (1,), (4,)]


def test_a_second_card_on_a_line_is_reported_even_if_it_is_misspelt():
    assert "not_a_card" in breach_codes(LEGAL + "3 Mules, 2 Axemen")


@pytest.mark.parametrize("heading", ["Sideboard:", "// Sideboard (2)", "サイドボード"])
def test_a_sideboard_is_not_counted_up_to_the_next_heading(heading):
    text = f"3 Archer\n{heading}\n2 Mule\n# cheap\n1 Axeman\nTerrain:\n4 Swamp"
    assert parse(text) == [(3, "archer"), (4, "swamp")]
