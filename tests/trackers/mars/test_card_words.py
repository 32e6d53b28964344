"""Every card has a Japanese name, and says what it does in both languages."""

import re
from string import Template

import pytest

from tests.trackers.mars.scenario import MARS
from trackers.core.verdict import Phrase
from trackers.service.language import LANGUAGES, Speaker, catalogue

LISTED = {card.id: card for card in MARS.catalogue().cards}


def spoken(fact, words, name="", used=None):
    """As the app does it, but a missing sentence, fact or term is an error."""
    if isinstance(fact, list):
        return words["gist.comma"].join(spoken(each, words, name, used) for each in fact)
    if not isinstance(fact, Phrase):
        return words[f"{name}.{fact}"] if str(fact)[0].isalpha() else str(fact)
    if used is not None:
        used.add(f"gist.{fact.code}")
    template = Template(words[f"gist.{fact.code}"])
    names = template.get_identifiers()
    return template.substitute({n: spoken(fact.facts[n], words, n, used) for n in names})


def lines(card, language="en", used=None):
    return [spoken(line, catalogue(language, "mars"), used=used) for line in LISTED[card].gist]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_part_of_every_card_has_words_and_no_such_words_are_unused(language):
    used = {"gist.comma"}
    for card in LISTED:
        lines(card, language, used)
    assert used == {key for key in catalogue(language, "mars") if key.startswith("gist.")}


def test_a_card_reads_from_its_requirement_to_its_points():
    assert lines("herbivores") == [
        "Needs 8% oxygen.",
        "anyone's production [plants −1], resources here +1.",
        "Effect: when you place any greenery → resources here +1.",
        "1 VP per 2 resources here.",
    ]
    assert lines("ironworks", "ja") == ["アクション: 電力 −4、建材 +1、酸素濃度 +1%。"]


def test_japanese_names_differ_and_can_be_typed_without_converting():
    assert len({card.japanese_name for card in LISTED.values()}) == len(LISTED)
    for card in LISTED.values():
        assert re.fullmatch("[ぁ-ゖァ-ー]+", card.japanese_reading or card.japanese_name), card.id


def test_a_japanese_sentence_names_a_card_in_japanese_with_its_number():
    def sentence(language):
        return Speaker(language, MARS).say("breach.already_yours", {"card": "herbivores"})

    assert sentence("ja").startswith("草食動物 #147")
    assert "Herbivores" in sentence("en")
