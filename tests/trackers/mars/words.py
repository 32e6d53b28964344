"""The catalogues of sentences, read straight from their files."""

import tomllib
from importlib.resources import files
from string import Template


def _catalogue(language, packages=("trackers.core", "trackers.mars")):
    words = {}
    for package in packages:
        for file in files(package).rglob(f"words/{language}.toml"):
            for name, section in tomllib.loads(file.read_text("utf-8")).items():
                words |= {f"{name}.{code}": text for code, text in section.items()}
    return words


ENGLISH, JAPANESE = _catalogue("en"), _catalogue("ja")
MARS_ONLY = _catalogue("en", ["trackers.mars"])


def placeholders(sentence):
    return set(Template(sentence).get_identifiers())


def assert_worded(section, phrase):
    """Both languages have the sentence, the facts fill it, and its terms are translated."""
    for words in (ENGLISH, JAPANESE):
        needed = placeholders(words[f"{section}.{phrase.code}"])
        assert needed <= set(phrase.facts), phrase
        for name in needed & {"resource", "tag", "site", "phase", "milestone", "award"}:
            assert f"{name}.{phrase.facts[name]}" in words
