"""Turns codes and facts into sentences, from the catalogues in the `words` folders."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from flask import request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from trackers.core.game import Game
from trackers.core.state import State

LANGUAGES = ("en", "ja")


@cache
def catalogue(language: str, game: str | None = None) -> dict[str, str]:
    """Sentences and terms by "section.code". A game's own replace the core's."""
    words: dict[str, str] = {}
    for package in ("api", "trackers.core", *([f"trackers.{game}"] if game else [])):
        # A part of a game, such as an expansion, may have a folder of its own.
        for file in sorted(Path(str(files(package))).rglob(f"words/{language}.toml")):
            for name, section in tomllib.loads(file.read_text("utf-8")).items():
                words |= {f"{name}.{code}": text for code, text in section.items()}
    return words


def wanted_language() -> str:
    return _language_in(request.environ.get("HTTP_ACCEPT_LANGUAGE", ""))


@lru_cache(maxsize=256)
def _language_in(header: str) -> str:
    for tag, quality in parse_accept_header(header, LanguageAccept):
        if quality and (language := tag.lower().replace("_", "-").partition("-")[0]) in LANGUAGES:
            return language
    return LANGUAGES[0]


@dataclass(frozen=True)
class Speaker:
    language: str
    game: Game[Any] | None = None
    state: State | None = None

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
        translated = self.game.translated_name(value, self.language)
        return translated or self.game.card_name(self.state, value) or value
