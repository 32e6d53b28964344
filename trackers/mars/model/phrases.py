"""What a card does, as phrases made from its declaration. The words are in the `gist` section.

A phrase's fact is a number, a term, another phrase, or a list of phrases.
"""

import re
from collections.abc import Sequence
from functools import reduce

from trackers.core.model.verdict import Phrase


class Part:
    """Anything that a card is declared with. Its phrase is named after its class."""

    def describe(self) -> Phrase:
        return self.phrase(**vars(self))

    def phrase(self, variant: str = "", **facts: object) -> Phrase:
        code = re.sub(r"(?<=.)(?=[A-Z])", "_", type(self).__name__).lower()
        return make_phrase(f"{code}_{variant}" if variant else code, **facts)


def make_phrase(code: str, **facts: object) -> Phrase:
    return Phrase(code, {name: _gist(fact) for name, fact in facts.items() if fact is not None})


def join_phrases(phrases: Sequence[Phrase], code: str = "or") -> Phrase:
    return reduce(lambda first, second: make_phrase(code, first=first, second=second), phrases)


def term_phrases(section: str, ids: Sequence[str]) -> list[Phrase]:
    return [make_phrase(section, **{section: id}) for id in ids]


def _gist(fact: object) -> object:
    if isinstance(fact, list | tuple):
        return [_gist(each) for each in fact]
    return fact.describe() if isinstance(fact, Part) else fact
