"""The language that a request asks for."""

from functools import lru_cache

from flask import request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from trackers.core.languages import ENGLISH, LANGUAGES

BY_LOWER_CASE = {language.lower(): language for language in LANGUAGES}


def request_language() -> str:
    return _best_language(request.environ.get("HTTP_ACCEPT_LANGUAGE", ""))


@lru_cache(maxsize=256)
def _best_language(header: str) -> str:
    """A request for "pt-BR" gets the language with that tag, or else "pt"."""
    for tag, quality in parse_accept_header(header, LanguageAccept):
        tag = tag.lower().replace("_", "-")
        language = BY_LOWER_CASE.get(tag) or BY_LOWER_CASE.get(tag.partition("-")[0])
        if quality and language:
            return language
    return ENGLISH
