"""Every language's files agree with the English ones, in Python and in the app."""

import json
from string import Template

import pytest

from tests.processes import ROOT
from trackers.core.languages import LANGUAGES, load_words
from trackers.registry import GAMES

# Any other language may have gaps, which English fills.
COMPLETE = "en", "ja"
PACKAGES = [f"trackers.{name}" for name in ("core", "service", *(game.id for game in GAMES))]
APP_FOLDERS = sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("web/src/**/words"))


def load_texts(source, language):
    if source in PACKAGES:
        return load_words(source, language)
    file = ROOT / source / f"{language}.json"
    return json.loads(file.read_text("utf-8")) if file.exists() else {}


def placeholders(source, language):
    texts = {key: Template(text) for key, text in load_texts(source, language).items()}
    assert all(text.is_valid() and text.template for text in texts.values())
    # A card's English name is in its declaration.
    keys = (key for key in texts if not key.startswith("card_name"))
    return {key: set(texts[key].get_identifiers()) for key in keys}


@pytest.mark.parametrize("source", PACKAGES + APP_FOLDERS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_keys_and_placeholders_of_english(source, language):
    english, translated = placeholders(source, "en"), placeholders(source, language)
    assert english
    expected = english if language in COMPLETE else {key: english.get(key) for key in translated}
    assert translated == expected
