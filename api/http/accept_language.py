"""The language that a request asks for."""

from functools import lru_cache

from flask import request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from trackers.service.language import LANGUAGES


def wanted_language() -> str:
    return _language_in(request.environ.get("HTTP_ACCEPT_LANGUAGE", ""))


@lru_cache(maxsize=256)
def _language_in(header: str) -> str:
    for tag, quality in parse_accept_header(header, LanguageAccept):
        if quality and (language := tag.lower().replace("_", "-").partition("-")[0]) in LANGUAGES:
            return language
    return LANGUAGES[0]
