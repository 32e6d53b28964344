"""Every card has a Japanese name, and says what it does in both languages."""

import re
from dataclasses import is_dataclass

import pytest

from tests.trackers.mars.made_up_expansion.cards import SHARED_PARTS
from tests.trackers.mars.scenario import MARS
from tests.trackers.mars.words import JAPANESE, placeholders
from trackers.core.languages import LANGUAGES
from trackers.core.model.verdict import Phrase
from trackers.mars.parts.unlisted_cards import ByHand
from trackers.service.language import Translator, words_for

LISTED = {card.id: card for card in MARS.catalogue().cards}


def phrases_in(fact):
    if isinstance(fact, Phrase):
        yield fact
        fact = list(fact.facts.values())
    elif is_dataclass(fact):
        fact = list(vars(fact).values())
    for item in fact if isinstance(fact, list | tuple) else ():
        yield from phrases_in(item)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_part_of_every_card_has_words_and_no_such_words_are_unused(language):
    words, used = words_for(language, "mars"), {"gist.comma"}
    lines = [line for card in LISTED.values() for line in card.gist]
    lines += [
        expansion.catalogue_facts
        for expansion in MARS.content.expansions
        if expansion.catalogue_facts
    ]
    for phrase in phrases_in(lines + [part.describe() for part in (*SHARED_PARTS, ByHand())]):
        used.add(key := f"gist.{phrase.code}")
        for name in placeholders(words[key]):
            fact = phrase.facts[name]
            assert not (isinstance(fact, str) and fact[0].isalpha()) or f"{name}.{fact}" in words
    assert used == {key for key in words if key.startswith("gist.")}


def test_a_cards_text_starts_with_its_requirement_and_ends_with_its_points():
    lines = [line.code for line in LISTED["herbivores"].gist]
    assert lines == ["line_requires", "line_on_play", "line_perks", "line_points"]


def test_japanese_names_differ_and_can_be_typed_without_converting():
    assert {key.partition(".")[2] for key in JAPANESE if key.startswith("card_name.")} == {*LISTED}
    names = [card.japanese_name for card in LISTED.values() if not card.replaces]
    assert len(set(names)) == len(names)
    for card in LISTED.values():
        assert re.fullmatch("[ぁ-ゖァ-ー]+", card.japanese_reading or card.japanese_name), card.id


def test_a_japanese_sentence_names_a_card_in_japanese_with_its_number():
    def sentence(language):
        return Translator(language, MARS).translate("breach.already_yours", {"card": "herbivores"})

    assert sentence("ja").startswith("草食動物 #147")
    assert "Herbivores" in sentence("en")
