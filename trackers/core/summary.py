"""A move in one line of words.

Each type of move has a sentence under `[move]`, whose `$names` are fields that the move always has.
A game's own `Summariser` says more where it can.

A correction is worded by its keys, less any `players.pN.`. `[tracked]` names a value, while
`[placed]` and `[removed]` have whole sentences for pieces. In their codes, a part such as `$card`
stands for any, and names the section that translates it. A final `=party` does that for the value.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from string import Template
from typing import Any, Generic

from trackers.core.counters.shapes import CountMove, HandInSheet, SetTracking
from trackers.core.model.moves import Move
from trackers.core.model.shapes import Malformed, Signed, from_json
from trackers.core.model.state import S, parse_value
from trackers.core.rules.corrections import Adjust, Edit, HouseRule

NOTHING = "\N{EN DASH}"


class Lexicon:
    """One game's words in one language."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self.words = words
        self._patterns: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for code in words:
            section, first, *_ = re.split("[.=]", code)
            if section in ("tracked", "placed", "removed"):
                self._patterns[section, first].append(code)

    def match(self, section: str, path: list[str]) -> tuple[str, dict[str, str], str] | None:
        """The code for a key, what its `$names` stand for, and the section of its value."""
        for code in self._patterns.get((section, path[0]), ()):
            pattern, _, of_value = code.partition("=")
            parts = pattern.split(".")[1:]
            pairs = list(zip(parts, path, strict=False))
            if len(parts) == len(path) and all(a == b or a[0] == "$" for a, b in pairs):
                return code, {a[1:]: b for a, b in pairs if a[0] == "$"}, of_value
        return None


@dataclass(frozen=True)
class Summariser(Generic[S]):
    """`state` is the newest. It may no longer have the cards and pieces that an old move names."""

    lexicon: Lexicon
    state: S
    card_name: Callable[[str], str | None]

    def move(self, move: Move) -> str:
        match move:
            case Adjust():
                what = self._correction(move)
            case HouseRule():
                code = "move.house_rule" if move.waived else "move.house_rule_ended"
                what = self.fill(code, rule=self._rule(move.code))
            case CountMove():
                counter = self.term("counter", move.counter)
                what = self.fill("move.count", counter=counter, by=signed(move.by))
            case HandInSheet() | SetTracking():
                what = self.say(f"move.{move.type}", vars(move))
            case _:
                what = self.deed(move)
        return self.by(move.player, what)

    def deed(self, move: Any) -> str:
        """What a move was, without its player."""
        return self.say(f"move.{move.type}", vars(move))

    def edit(self, path: list[str], value: Any) -> str | None:
        """The setting of a value, or with None its removal. None if players know no such thing."""
        is_gone = value is None or value is False
        if piece := self.lexicon.match("removed" if is_gone else "placed", path):
            code, facts, section = piece
            return self.fill(code, **self._spoken(facts), value=self.spoken(section, value))
        if found := self.lexicon.match("tracked", path):
            return f"{self.label(path)} → {self.spoken(found[2], value)}"
        return None

    def label(self, path: list[str]) -> str | None:
        """The name of a tracked value."""
        found = self.lexicon.match("tracked", path)
        return self.say(*found[:2]) if found else None

    def by(self, player: str | None, what: str) -> str:
        return self.fill("summary.by", who=self.name_of(player), what=what) if player else what

    def fill(self, code: str, /, **texts: object) -> str:
        """The texts are words already, and may be the players' own."""
        return Template(self.lexicon.words.get(code, code)).safe_substitute(texts)

    def say(self, code: str, facts: Mapping[str, object]) -> str:
        """A fact's name is the section that translates it."""
        sentence = self.lexicon.words.get(code, code)
        return self.fill(code, **self._spoken({k: v for k, v in facts.items() if k in sentence}))

    def spoken(self, section: str, value: Any) -> str:
        match value:
            case None:
                return NOTHING
            case bool():
                return self.fill("summary.yes" if value else "summary.no")
            case str() if section != "name":
                return self.term(section, value)
            case tuple():
                return self.listed(self.spoken(section, each) for each in value) or NOTHING
            case Mapping():
                return self.spoken(section, tuple(value.values()))
        return str(getattr(value, "name", value))

    def term(self, section: str, id: str) -> str:
        if known := self.lexicon.words.get(f"{section}.{id}"):
            return known
        if id in self.state.players:
            return self.name_of(id)
        return self.card_name(id) or (self.fill("summary.lost_card") if section == "card" else id)

    def name_of(self, player: str) -> str:
        return seat.name if (seat := self.state.players.get(player)) else player

    def listed(self, texts: Iterable[str | None]) -> str:
        return ", ".join(filter(None, texts))

    def _spoken(self, facts: Mapping[str, object]) -> dict[str, str]:
        return {name: self.spoken(name, value) for name, value in facts.items()}

    def _rule(self, code: str) -> str:
        """By its name if it has one, else by its breach's sentence with the facts left open."""
        words = self.lexicon.words
        sentence = words.get(f"breach.{code}", code)
        return words.get(f"rule.{code}") or re.sub(r"\$(\{\w+\}|\w+)", "…", sentence)

    def _correction(self, move: Adjust) -> str:
        edits = self.listed(self._edit(edit, move.player) for edit in move.edits)
        what = edits or self.fill("summary.the_books")
        return self.fill("move.adjust", what=f"{what} ({move.note})" if move.note else what)

    def _edit(self, edit: Edit, filed_under: str | None) -> str | None:
        path, owner = edit.key.split("."), None
        if path[0] == "players" and path[2:]:
            _, owner, *path = path
        try:
            if edit.op == "shift":
                what = self._shift(path, from_json(Signed, edit.value))
            else:
                what = self.edit(path, parse_value(self.state, edit.key, edit.value))
        except Malformed:
            # It was stored by another release, or an import brought it.
            return None
        return what and self.by(None if owner == filed_under else owner, what)

    def _shift(self, path: list[str], amount: int) -> str | None:
        return (label := self.label(path)) and f"{label} {signed(amount)}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
