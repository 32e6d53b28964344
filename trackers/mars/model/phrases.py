"""Builds the phrases that describe a card. Their texts are in the words' `gist` section.

A phrase's fact is a number, a term, another phrase, or a list of phrases.
"""

import re
from collections.abc import Sequence
from functools import reduce

from trackers.core.model.verdict import Phrase


class Part:
    """A building block of a card.

    By default its phrase's code is its class name and the facts are its fields. The catalogue
    serves both, so renaming either changes the API.
    """

    def describe(self) -> Phrase:
        return self.phrase(**vars(self))

    def phrase(self, variant: str = "", **facts: object) -> Phrase:
        code = re.sub(r"(?<=.)(?=[A-Z])", "_", type(self).__name__).lower()
        return make_phrase(f"{code}_{variant}" if variant else code, **facts)


def make_phrase(code: str, **facts: object) -> Phrase:
    described = {name: _describe_fact(fact) for name, fact in facts.items() if fact is not None}
    return Phrase(code, described)


def join_phrases(phrases: Sequence[Phrase], code: str = "or") -> Phrase:
    return reduce(lambda first, second: make_phrase(code, first=first, second=second), phrases)


def term_phrases(section: str, ids: Sequence[str]) -> list[Phrase]:
    return [make_phrase(section, **{section: id}) for id in ids]


def _describe_fact(fact: object) -> object:
    if isinstance(fact, list | tuple):
        return [_describe_fact(item) for item in fact]
    return fact.describe() if isinstance(fact, Part) else fact
