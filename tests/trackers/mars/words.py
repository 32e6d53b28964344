"""Mars's words in both languages, read directly from their files."""

from string import Template

from trackers.core.languages import load_words

MARS_ONLY = load_words("trackers.mars", "en")
ENGLISH = load_words("trackers.core", "en") | MARS_ONLY
JAPANESE = load_words("trackers.core", "ja") | load_words("trackers.mars", "ja")


def placeholders(sentence):
    return set(Template(sentence).get_identifiers())


def assert_translated(section, phrase):
    """Both languages have the text, its placeholders have facts, and its terms are translated."""
    for words in (ENGLISH, JAPANESE):
        needed = placeholders(words[f"{section}.{phrase.code}"])
        assert needed <= set(phrase.facts), phrase
        for name in needed & {"resource", "tag", "site", "phase", "milestone", "award"}:
            assert f"{name}.{phrase.facts[name]}" in words
