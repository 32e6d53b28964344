"""What a card does, as phrases made from its declaration. The words are in the `gist` section.

A phrase's fact is a number, a term, another phrase, or a list of phrases.
"""

import re
from collections.abc import Sequence
from functools import reduce

from trackers.core.model.verdict import Phrase


class Part:
    """Anything that a card is declared with. Its phrase is named after its class."""

    def gist(self) -> Phrase:
        return self.phrase(**vars(self))

    def phrase(self, variant: str = "", **facts: object) -> Phrase:
        code = re.sub(r"(?<=.)(?=[A-Z])", "_", type(self).__name__).lower()
        return say(f"{code}_{variant}" if variant else code, **facts)


def say(code: str, **facts: object) -> Phrase:
    return Phrase(code, {name: _gist(fact) for name, fact in facts.items() if fact is not None})


def one_of(phrases: Sequence[Phrase], code: str = "or") -> Phrase:
    return reduce(lambda first, second: say(code, first=first, second=second), phrases)


def terms(section: str, ids: Sequence[str]) -> list[Phrase]:
    return [say(section, **{section: id}) for id in ids]


def _gist(fact: object) -> object:
    if isinstance(fact, list | tuple):
        return [_gist(each) for each in fact]
    return fact.gist() if isinstance(fact, Part) else fact
