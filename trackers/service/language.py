"""Turns codes and facts into sentences, from the catalogues in the `words` folders."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from string import Template
from typing import Any

from trackers.core.game import Game
from trackers.core.model.state import State
from trackers.core.summary import Lexicon, Summariser

LANGUAGES = ("en", "ja")


@cache
def catalogue(language: str, game: str | None = None) -> dict[str, str]:
    """Sentences and terms by "section.code". A game's own replace the core's."""
    words: dict[str, str] = {}
    for package in ("trackers.service", "trackers.core", *([f"trackers.{game}"] if game else [])):
        for file in _words_under(files(package), language):
            for name, section in tomllib.loads(file.read_text("utf-8")).items():
                words |= {f"{name}.{code}": text for code, text in section.items()}
    return words


@cache
def _lexicon(language: str, game: Game[Any]) -> Lexicon:
    """A value that only a counter keeps goes by that counter's name."""
    words = dict(catalogue(language, game.id))
    for counter in game.counter_rules.counters:
        words.setdefault(f"tracked.{counter.key}", words.get(f"counter.{counter.id}", counter.id))
    return Lexicon(words)


def _words_under(folder: Traversable, language: str) -> Iterator[Traversable]:
    """A part of a game may have words of its own. Path.rglob would find none in a zip."""
    for each in sorted(folder.iterdir(), key=lambda each: each.name):
        if each.name == "words":
            yield each / f"{language}.toml"
        elif each.is_dir():
            yield from _words_under(each, language)


@dataclass(frozen=True)
class Speaker:
    language: str
    game: Game[Any] | None = None
    state: State | None = None
    # Where a move that is being judged leads. It may have cards that the table's state lacks.
    pending: State | None = None

    @property
    def words(self) -> dict[str, str]:
        return catalogue(self.language, self.game.id if self.game else None)

    def say(self, key: str, facts: Mapping[str, object] | None = None) -> str:
        """A stored code that no longer has a sentence is shown as it is."""
        terms = {name: self.term(name, value) for name, value in (facts or {}).items()}
        return Template(self.words.get(key, key)).safe_substitute(terms)

    def term(self, name: str, value: object) -> str:
        """A fact's name is the section that translates it: `resource` steel is `resource.steel`."""
        if isinstance(value, list | tuple):
            return ", ".join(str(x).lower() if isinstance(x, bool) else str(x) for x in value)
        if not isinstance(value, str):
            return str(value)
        if name == "player" and self.state and value in self.state.players:
            return self.state.players[value].name
        known = self.words.get(f"{name}.{value}")
        if known or not self.game:
            return known or value
        return self._card_name(value) or value

    @property
    def summariser(self) -> Summariser[Any]:
        assert self.game
        lexicon = _lexicon(self.language, self.game)
        return self.game.summariser(lexicon, self.state, self._card_name)

    def _card_name(self, card: str) -> str | None:
        assert self.game
        translated = self.game.translated_name(card, self.language)
        typed = self.pending and self.game.card_name(self.pending, card)
        return translated or typed or self.game.card_name(self.state, card)
