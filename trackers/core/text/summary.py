"""Formats a move as one line of text.

Each type of move has a sentence under `[move]`, whose `$names` are fields that the move always has.
A game's own `Summariser` adds details. A correction's edits are formatted by their keys.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from trackers.core.counters.shapes import CountMove, HandInSheet, SetTracking
from trackers.core.model.moves import Move
from trackers.core.model.shapes import Malformed, Signed, from_json
from trackers.core.model.state import S, parse_value
from trackers.core.rules.corrections import Adjust, Edit, HouseRule
from trackers.core.text.lexicon import Lexicon, placeholders, split_key, substitute

NOTHING = "\N{EN DASH}"


@dataclass(frozen=True)
class Summariser(Generic[S]):
    """`state` is the newest state. It may lack the cards and pieces that an old move names."""

    lexicon: Lexicon
    state: S
    card_name: Callable[[str], str | None]

    def summarise(self, move: Move) -> str:
        match move:
            case Adjust():
                what = self._format_correction(move)
            case HouseRule():
                code = "move.house_rule" if move.waived else "move.house_rule_ended"
                what = self.fill(code, rule=self._rule_name(move.code))
            case CountMove():
                counter = self.term("counter", move.counter)
                what = self.fill("move.count", counter=counter, by=signed(move.by))
            case HandInSheet() | SetTracking():
                what = self.translate(f"move.{move.type}", vars(move))
            case _:
                what = self.format_move(move)
        return self.with_player(move.player, what)

    def format_move(self, move: Any) -> str:
        """One of the game's own moves, without its player."""
        return self.translate(f"move.{move.type}", vars(move))

    def format_edit(self, path: Sequence[str], value: Any) -> str | None:
        """Formats setting or removing a value. None if no pattern matches the path."""
        if pattern := self.lexicon.match("removed" if is_absent(value) else "placed", path):
            text = self.format_value(pattern.value_section, value)
            return self.translate(pattern.code, pattern.facts, value=text)
        if pattern := self.lexicon.match("tracked", path):
            return f"{self.label(path)} → {self.format_value(pattern.value_section, value)}"
        return None

    def label(self, path: Sequence[str]) -> str | None:
        """The name of a tracked value."""
        pattern = self.lexicon.match("tracked", path)
        return self.translate(pattern.code, pattern.facts) if pattern else None

    def with_player(self, player: str | None, what: str) -> str:
        return self.fill("summary.by", who=self.player_name(player), what=what) if player else what

    def fill(self, code: str, /, **texts: object) -> str:
        """Inserts the texts untranslated, so they may be user input."""
        return substitute(self.lexicon.words.get(code, code), texts)

    def translate(self, code: str, facts: Mapping[str, object], /, **texts: object) -> str:
        """Like `fill`, but each fact is first translated by the section of the same name."""
        sentence = self.lexicon.words.get(code, code)
        names = (name for name in placeholders(sentence) if name in facts)
        terms = {name: self.format_value(name, facts[name]) for name in names}
        return substitute(sentence, terms | texts)

    def format_value(self, section: str, value: Any) -> str:
        match value:
            case str() if section != "name":
                return self.term(section, value)
            case None:
                return NOTHING
            case bool():
                return self.fill("summary.yes" if value else "summary.no")
            case int():
                return with_minus_sign(value)
            case tuple() | list():
                return comma_list(self.format_value(section, item) for item in value) or NOTHING
            case Mapping():
                return self.format_value(section, tuple(value.values()))
        return str(getattr(value, "name", value))

    def term(self, section: str, id: str) -> str:
        if text := self.lexicon.words.get(f"{section}.{id}"):
            return text
        if id in self.state.players:
            return self.player_name(id)
        return self.card_name(id) or (self.fill("summary.lost_card") if section == "card" else id)

    def player_name(self, player: str) -> str:
        return seat.name if (seat := self.state.players.get(player)) else player

    def _rule_name(self, code: str) -> str:
        """A rule with no name is shown as its breach's sentence, with the facts left out."""
        words = self.lexicon.words
        sentence = words.get(f"breach.{code}", code)
        return words.get(f"rule.{code}") or re.sub(r"\$(\{\w+\}|\w+)", "…", sentence)

    def _format_correction(self, move: Adjust) -> str:
        edits = comma_list(self._format_correction_edit(edit, move.player) for edit in move.edits)
        what = edits or self.fill("summary.the_books")
        return self.fill("move.adjust", what=f"{what} ({move.note})" if move.note else what)

    def _format_correction_edit(self, edit: Edit, mover: str | None) -> str | None:
        owner, path = split_key(edit.key)
        try:
            if edit.op == "shift":
                label = self.label(path)
                what = label and f"{label} {signed(from_json(Signed, edit.value))}"
            else:
                what = self.format_edit(path, parse_value(self.state, edit.key, edit.value))
        except Malformed:
            # The edit comes from another release, or from an import.
            return None
        return what and self.with_player(None if owner == mover else owner, what)


def is_absent(value: object) -> bool:
    return value is None or value is False


def comma_list(texts: Iterable[str | None]) -> str:
    return ", ".join(filter(None, texts))


def with_minus_sign(number: int) -> str:
    return str(number).replace("-", "\N{MINUS SIGN}")


def signed(number: int) -> str:
    return with_minus_sign(number) if number < 0 else f"+{number}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
