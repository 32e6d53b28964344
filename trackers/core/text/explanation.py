"""Formats what an entry did: its changes, its workings, and what to do with the real pieces.

Most of it comes from the words, by key (see `lexicon.py`):

| Section | Text |
| --- | --- |
| `[tracked]` | The name of a value, shown with its amount or its new value |
| `[placed]`, `[removed]` | A whole sentence for a piece |
| `[changed]` | A whole sentence for a value's change, where its name would read badly |
| `[instruction]`, `[removal_instruction]` | What to do on the table, when it is set or removed |

A change whose key has no text is hidden. A game's own `Explainer` handles what patterns cannot.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic

from trackers.core.model.moves import MoveJson
from trackers.core.model.shapes import Id, Malformed, PlayerId
from trackers.core.model.state import Change, Reason, S, parse_value
from trackers.core.model.verdict import Phrase
from trackers.core.text.lexicon import Match, placeholders, split_key
from trackers.core.text.summary import Summariser, is_absent, signed, with_minus_sign

HIDDEN_IN_EVERY_GAME = "active_player", "backfilling"


@dataclass(frozen=True)
class ChangeText:
    """A change in words. `text` leaves out the player whose value it is, whom `key` names."""

    key: str
    text: str
    reason: str
    shortfall: int


@dataclass(frozen=True)
class WorkingText:
    code: Id
    text: str


@dataclass(frozen=True)
class Attack:
    """What a move did to another player. One that `needs_answer` ends with their next move."""

    player: PlayerId
    losses: tuple[str, ...]
    needs_answer: bool


@dataclass(frozen=True)
class Explanation:
    """What players are shown of an outcome. It leaves out changes that are mere bookkeeping.

    `arithmetic` is the sum behind a move, on one line, and may be empty. `instructions` say what
    to do with the real pieces.
    """

    changes: tuple[ChangeText, ...]
    workings: tuple[WorkingText, ...]
    arithmetic: str
    instructions: tuple[str, ...]
    attacks: tuple[Attack, ...]


@dataclass(frozen=True)
class Outcome:
    """What is explained. An undo, a redo and an amendment have no `move`."""

    changes: Sequence[Change]
    workings: Sequence[Phrase] = ()
    move: MoveJson | None = None


class Explainer(Generic[S]):
    # Values that have a name but are shown only when corrected, by the first part of their key.
    # So are all flags, except pieces and printed values.
    bookkeeping: ClassVar[frozenset[str]] = frozenset()
    # The codes of the workings that are also instructions.
    instruction_workings: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, text: Summariser[S]) -> None:
        self.text, self.lexicon, self.state = text, text.lexicon, text.state

    def explain(self, outcome: Outcome) -> Explanation:
        changes = tuple(
            ChangeText(change.key, text, self._format_reason(change.why), change.shortfall)
            for change in outcome.changes
            if (text := self.format_change(change))
        )
        return Explanation(
            changes,
            self.format_workings(outcome.workings),
            self.arithmetic(outcome.workings),
            tuple(dict.fromkeys(self.instructions(outcome))),
            tuple(self._attacks(outcome)),
        )

    def format_change(self, change: Change) -> str | None:
        """None for a change that players are not shown."""
        path, before, after = split_key(change.key)[1], change.before, change.after
        sentence = self.lexicon.match("changed", path)
        if sentence and not is_absent(after):
            return self._fill(sentence, change)
        if change.why.code != "adjustment" and (sentence or self._is_bookkeeping(path, after)):
            return None
        if type(before) is type(after) is int and (label := self.text.label(path)):
            return format_step(label, before, after)
        if path[:2] == ("box", "cards") and path[2:]:
            return self._format_box_card(path[2], change)
        return self.text.format_edit(path, self.parse(change.key, after))

    def format_workings(self, workings: Iterable[Phrase]) -> tuple[WorkingText, ...]:
        return tuple(
            WorkingText(working.code, self.text.translate(code, working.facts))
            for working in workings
            if (code := f"working.{working.code}") in self.lexicon.words
        )

    def format_earning(self, key: str, amount: int) -> str | None:
        """What a card added to a value over the whole game. None to leave it out."""
        label = self.text.label(split_key(key)[1])
        return label and f"{label} {signed(amount)}"

    def arithmetic(self, workings: Sequence[Phrase]) -> str:
        return ""

    def instructions(self, outcome: Outcome) -> Iterator[str]:
        """A pattern with a reason applies only to a move. Any other applies to the net change."""
        workings = (each for each in outcome.workings if each.code in self.instruction_workings)
        yield from (working.text for working in self.format_workings(workings))
        for change in net_changes(each for each in outcome.changes if self._find_instruction(each)):
            if (found := self._find_instruction(change)) and self.needs_instruction(change):
                yield self._fill(found, change)
        for change in outcome.changes if outcome.move else ():
            if found := self._find_instruction(change, change.why.code):
                yield self._fill(found, change)

    def needs_instruction(self, change: Change) -> bool:
        """Whether a net change that has an instruction is to be given it."""
        return True

    def victim(self, change: Change, move: MoveJson) -> str | None:
        """The player who suffers this change as an attack."""
        return None

    def needs_answer(self, change: Change) -> bool:
        """Whether the victim of this change must answer it with a move."""
        return False

    def source_name(self, source: str) -> str:
        """The name of the card, space or the like in a change's reason."""
        return self.text.term("card", source)

    def can_read(self, change: Change) -> bool:
        try:
            for value in change.before, change.after:
                parse_value(self.state, change.key, value)
        except Malformed:
            return False
        return True

    def parse(self, key: str, value: object) -> Any:
        """A change's JSON as a piece. None if this release cannot read it."""
        try:
            return parse_value(self.state, key, value) if isinstance(value, dict | list) else value
        except Malformed:
            return None

    def _is_bookkeeping(self, path: Sequence[str], value: object) -> bool:
        if type(value) is bool:
            return path[0] != "box" and not self.lexicon.match("placed", path)
        return path[0] in self.bookkeeping or path[0] in HIDDEN_IN_EVERY_GAME

    def _format_box_card(self, card: str, change: Change) -> str:
        """The box may no longer have the card, so its name comes from the change if possible."""
        face = change.after or change.before
        typed = face.get("name") if isinstance(face, dict) else None
        name = self.lexicon.words.get(f"card.{card}") or typed or self.text.term("card", card)
        section = "removed" if change.after is None and change.key.endswith(card) else "placed"
        return self.text.fill(f"{section}.box.cards.$card", card=name, value=name)

    def _format_reason(self, why: Reason) -> str:
        code = f"reason.{why.code}"
        sentence = self.lexicon.words.get(code, "")
        if "$" not in sentence:
            return sentence
        return self.text.fill(code, source=self.source_name(why.source) if why.source else "")

    def _find_instruction(self, change: Change, reason: str = "") -> Match | None:
        section = "removal_instruction" if is_absent(change.after) else "instruction"
        return self.lexicon.match(section, split_key(change.key)[1], reason)

    def _fill(self, found: Match, change: Change) -> str:
        """Besides the parts of its key, a sentence may have these placeholders."""
        texts: dict[str, str] = {}
        for name in placeholders(self.lexicon.words[found.code]):
            match name:
                case "value":
                    texts[name] = self.text.format_value(found.value_section, change.after)
                case "amount":
                    texts[name] = signed(amount_of(change))
                case "change":
                    texts[name] = self.format_change(change) or ""
                case "source":
                    texts[name] = self.source_name(change.why.source or "")
        facts = {"player": split_key(change.key)[0], **found.facts}
        return self.text.translate(found.code, facts, **texts)

    def _attacks(self, outcome: Outcome) -> Iterator[Attack]:
        suffered: dict[str, list[Change]] = {}
        for change in outcome.changes:
            if outcome.move and (victim := self.victim(change, outcome.move)):
                suffered.setdefault(victim, []).append(change)
        for victim, changes in suffered.items():
            losses = tuple(filter(None, map(self.format_change, net_changes(changes))))
            yield Attack(victim, losses, all(map(self.needs_answer, changes)))


def format_step(label: str, before: int, after: int) -> str:
    ends = f"{with_minus_sign(before)} → {with_minus_sign(after)}"
    return f"{label} {signed(after - before)} ({ends})"


def amount_of(change: Change) -> int:
    """How far a number moved. Any other value counts as 0."""
    before, after = (each if type(each) is int else 0 for each in (change.before, change.after))
    return after - before


def net_changes(changes: Iterable[Change]) -> list[Change]:
    """One change for each value, from its first `before` to its last `after`."""
    net: dict[str, Change] = {}
    for change in changes:
        earlier = net.get(change.key)
        net[change.key] = replace(change, before=earlier.before) if earlier else change
    return [change for change in net.values() if change.before != change.after]
