"""Reading a Lackey `.dek` file."""

import pytest

from tests.trackers.guardians.checks.lackey import lackey_file, lackey_name
from tests.trackers.guardians.scenario import RAK_NAM
from trackers.core.model.shapes import Malformed
from trackers.guardians.cards import PRINTED_CARDS
from trackers.guardians.checks.deck_check import DeckList, check_deck

STRONGHOLDS = {"khnumian_left": 1, "khnumian_center": 1, "khnumian_right": 1}
COPIES = {"archer": 5, "swamp": 47, "shield_terrain_broms_angelic": 3, RAK_NAM: 1} | STRONGHOLDS
FILE = lackey_file(COPIES)


def check(text):
    return check_deck(DeckList(list=text))


def copies_in(text):
    return {line.cards[0]: line.count for line in check(text).lines if not line.guessed}


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        "\ufeff" + FILE.replace("\n", "\r\n"),
        f'\ufeff<?xml version="1.0" encoding="UTF-8"?>\r\n{FILE}',
        f'\n  <?xml version="1.0" encoding="ISO-8859-1"?>\n<!-- mine -->\n{FILE}\n\n',
        FILE.replace(" ", "\xa0"),
        FILE.replace("\n", ""),
        FILE.replace("><", ">\n<").replace(">Archer<", ">\n Archer \n<"),
    ],
    ids=["plain", "windows", "declaration", "pasted", "web page", "one line", "reformatted"],
)
def test_a_legal_deck_is_read(text):
    assert copies_in(text) == COPIES
    assert (check(text).size, check(text).breaches) == (55, ())


def test_every_card_is_read_in_lackeys_spelling_from_a_file_and_from_a_list():
    for start in range(0, len(PRINTED_CARDS), 250):
        ids = list(PRINTED_CARDS)[start : start + 250]
        copies = dict.fromkeys(ids, 2)
        assert copies_in(lackey_file(copies)) == copies
        # A list does not say which cards are promos.
        regular = [id for id in ids if not id.endswith("_promo")]
        text = "\n".join(f"2\t{lackey_name(PRINTED_CARDS[id])}" for id in regular)
        assert copies_in(text) == dict.fromkeys(regular, 2)


def test_an_unknown_card_is_counted_and_reported_with_its_line():
    findings = check("\n" + FILE.replace("Archer", "Space Marine"))
    assert findings.size == 55
    assert [breach.facts for breach in findings.breaches] == [{"line": 5, "text": "Space Marine"}]


def test_a_sideboard_is_listed_but_not_counted():
    sideboard = '<superzone name="Sideboard"><card><name>Archer</name></card></superzone>'
    findings = check(FILE.replace("</deck>", f"{sideboard}</deck>"))
    assert (findings.size, findings.breaches) == (55, ())
    assert (findings.lines[-1].text, findings.lines[-1].count) == ("Archer", 0)


def test_a_promo_is_a_copy_of_the_card_that_it_reprints():
    findings = check(lackey_file(COPIES | {"druk": 3, "druk_promo": 3}))
    assert [(each.code, each.facts["has"]) for each in findings.breaches] == [
        ("too_many_copies", 6)
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"<!DOCTYPE deck>{FILE}", "has_dtd"),
        (f'<!DOCTYPE deck [<!ENTITY a "Archer">]>{FILE.replace("Archer", "&a;")}', "has_dtd"),
        (FILE[:500], "invalid_xml"),
        (FILE[500:], "invalid_xml"),
        (FILE + FILE, "invalid_xml"),
        ("<deck><card><card/></card></deck>", "invalid_xml"),
        ('<?xml version="1.0"?><html/>', "no_lackey_cards"),
    ],
    ids=["DTD", "entity", "no end", "no start", "two decks", "nested", "other XML"],
)
def test_a_dtd_or_a_broken_file_is_rejected(text, code):
    with pytest.raises(Malformed, match=code):
        check(text)
