"""Turns codes and facts into sentences, using the `words` folders."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from trackers.core.game import Game
from trackers.core.languages import ENGLISH, load_words
from trackers.core.model.state import State
from trackers.core.text.explanation import Explainer
from trackers.core.text.lexicon import Lexicon, substitute
from trackers.core.text.summary import Summariser


@cache
def words_for(language: str, game: str | None = None) -> dict[str, str]:
    """Texts by "section.code". English fills any gap, and a game's texts replace the core's."""
    words: dict[str, str] = {}
    for package in ("trackers.service", "trackers.core", *([f"trackers.{game}"] if game else [])):
        words |= load_words(package, ENGLISH) | load_words(package, language)
    return words


@cache
def _lexicon(language: str, game: Game[Any]) -> Lexicon:
    """A tracked value with no name gets its counter's name."""
    words = dict(words_for(language, game.id))
    for counter in game.counter_rules.counters:
        words.setdefault(f"tracked.{counter.key}", words.get(f"counter.{counter.id}", counter.id))
    return Lexicon(words)


@dataclass(frozen=True)
class Translator:
    language: str
    game: Game[Any] | None = None
    state: State | None = None
    # The state after a move that is being judged. It may have cards that the table's state lacks.
    pending: State | None = None

    @property
    def words(self) -> dict[str, str]:
        return words_for(self.language, self.game.id if self.game else None)

    def translate(self, key: str, facts: Mapping[str, object] | None = None) -> str:
        """A stored code that no longer has a sentence is returned unchanged."""
        terms = {name: self.term(name, value) for name, value in (facts or {}).items()}
        return substitute(self.words.get(key, key), terms)

    def term(self, name: str, value: object) -> str:
        """A fact's name selects the section: `resource` steel is `resource.steel`."""
        if isinstance(value, list | tuple):
            return ", ".join(str(x).lower() if isinstance(x, bool) else str(x) for x in value)
        if not isinstance(value, str):
            return str(value)
        if name == "player" and self.state and value in self.state.players:
            return self.state.players[value].name
        text = self.words.get(f"{name}.{value}")
        if text or not self.game:
            return text or value
        return self._card_name(value) or value

    @cached_property
    def summariser(self) -> Summariser[Any]:
        assert self.game
        lexicon = _lexicon(self.language, self.game)
        return self.game.summariser(lexicon, self.state, self._card_name)

    @cached_property
    def explainer(self) -> Explainer[Any]:
        assert self.game
        return self.game.explainer(self.summariser)

    def _card_name(self, card: str) -> str | None:
        assert self.game
        translated = self.game.translated_name(card, self.language)
        unlisted = self.pending and self.game.card_name(self.pending, card)
        return translated or unlisted or self.game.card_name(self.state, card)
