"""Finds the text for a key of the state, such as `players.p1.stock.steel`.

In the sections below, a code is a pattern for keys, less any `players.pN.`. A part such as `$card`
matches anything, and names the section that translates it. A final `=party` names the section that
translates the value. An instruction's pattern may end in `@reason`, to match only that reason.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import Template
from typing import NamedTuple

PATTERN_SECTIONS = "tracked", "placed", "removed", "changed", "instruction", "removal_instruction"
_CODE = re.compile(r"(\w+)\.([^@=]+)(?:@(\w+))?(?:=(\w+))?")


class Match(NamedTuple):
    code: str
    # The parts of the key that the pattern's `$names` matched.
    facts: Mapping[str, str]
    value_section: str


class Lexicon:
    """One game's words in one language."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self.words = words
        self._patterns = defaultdict[tuple[str, str], list[tuple[list[str], str, str]]](list)
        for code in words:
            if (parts := _CODE.fullmatch(code)) and parts[1] in PATTERN_SECTIONS:
                section, pattern, reason, value_section = parts.groups("")
                self._patterns[section, reason].append((pattern.split("."), code, value_section))
        self._cached_match = lru_cache(maxsize=8192)(self._match)

    def match(self, section: str, path: Sequence[str], reason: str = "") -> Match | None:
        if (section, reason) not in self._patterns:
            return None
        return self._cached_match(section, tuple(path), reason)

    def _match(self, section: str, path: tuple[str, ...], reason: str) -> Match | None:
        for pattern, code, value_section in self._patterns[section, reason]:
            pairs = list(zip(pattern, path, strict=False))
            if len(pattern) == len(path) and all(a == b or a[0] == "$" for a, b in pairs):
                return Match(code, {a[1:]: b for a, b in pairs if a[0] == "$"}, value_section)
        return None


@lru_cache(maxsize=8192)
def split_key(key: str) -> tuple[str | None, tuple[str, ...]]:
    """The player who owns the value, if any, and the rest of the key."""
    path = tuple(key.split("."))
    return (path[1], path[2:]) if path[0] == "players" and path[2:] else (None, path)


@lru_cache(maxsize=8192)
def placeholders(sentence: str) -> tuple[str, ...]:
    return tuple(Template(sentence).get_identifiers())


def substitute(sentence: str, texts: Mapping[str, object]) -> str:
    """`Template.safe_substitute`, without parsing the sentence each time."""
    pattern, missing = _as_format_string(sentence)
    return pattern.format_map(missing | dict(texts))


@lru_cache(maxsize=8192)
def _as_format_string(sentence: str) -> tuple[str, dict[str, object]]:
    names = placeholders(sentence)
    marked = Template(sentence).safe_substitute({name: f"\0{name}\1" for name in names})
    pattern = marked.translate(str.maketrans({"{": "{{", "}": "}}", "\0": "{", "\1": "}"}))
    return pattern, {name: f"${name}" for name in names}
