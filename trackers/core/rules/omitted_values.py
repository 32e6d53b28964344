"""What a partial position leaves out, and what might be there."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from fnmatch import fnmatchcase
from typing import Any, ClassVar, Literal

from trackers.core.model.moves import Move
from trackers.core.model.shapes import (
    Between,
    Id,
    Json,
    Shape,
    hints_of,
    join,
    required_of,
    shape_of,
    to_json,
)
from trackers.core.model.state import State
from trackers.core.model.verdict import Breach

# Values by their keys, which are laid over a position together.
Supposition = Json

# These say how a table is kept, or what the rules ask for when they need it.
NEVER_SUPPOSED = (
    "house_rules",
    "overruled",
    "backfilling",
    "tracking",
    "sheet",
    "missing_figures",
    "box",
)
# More than any price or requirement.
PLENTY = 99
MOST_NAMED = 8


class OmittedValues:
    """What the shapes of a game's state cannot tell about its partial positions.

    Keys here may have `*` for any part.
    """

    # Rare things that bend other rules. Whoever has one would say so.
    absent_unless_given: ClassVar[tuple[str, ...]] = ()
    # For a breach that no supposition can lift, the key of what it lacks. `{player}` is the mover.
    for_want_of: ClassVar[Mapping[str, str]] = {}

    def settled(self, options: Any, opening: Any) -> Iterable[str]:
        """The keys that a table's options give."""
        for name, value in vars(options).items():
            if value is False or (value is not None and getattr(opening, name, None) == value):
                yield name

    def implied(self, position: Json) -> Supposition:
        """What must be there for the things that a position gives to stay as they are."""
        return {}

    def pieces(self, state: Any, move: Any, breach: Breach) -> Iterable[Supposition]:
        """What might lift a breach, where a piece takes more than its id to describe."""
        return ()


@dataclass(frozen=True)
class Given:
    """A position, and the state that it first came to. `settled` keys count as given too."""

    position: Json
    state: State
    settled: Sequence[str]

    def leaves_out(self, key: str) -> bool:
        """A list or mapping of pieces, once given, is taken to have them all."""
        if any(fnmatchcase(f"{key}.", f"{each}.*") for each in self.settled):
            return False
        given: Any = self.position
        node: Any = self.state
        for part in key.split("."):
            if not isinstance(given, dict):
                return False
            if part not in given:
                return type(node) is not dict or part in node
            given, node = given[part], _member(node, part)
        return False

    def kept_in(self, state: State) -> set[str]:
        """The keys of the given values that a state still has. Reconciling may move a game on."""
        return set(_agreeing(self.position, state, ""))

    def has_lost(self, key: str, state: State) -> bool:
        return key in self.position and key not in self.kept_in(state)

    def with_(self, supposed: Supposition) -> Json:
        position = self.position
        for key, value in supposed.items():
            position = _laid_over(position, key.split("."), value)
        return position


def alternatives(state: State, move: Move, key: str = "") -> Iterator[Supposition]:
    """Other values for all that a state has under a key, going by their types alone."""
    node: Any = state
    hint: Any = type(state)
    for part in key.split(".") if key else ():
        node, hint = _member(node, part), _hint_of(hint, part)
    words = _Words(state.seats_from(move.player or "p1"), named_in(move))
    return _alternatives(node, hint, key, words)


def neighbours(state: State, key: str) -> Iterator[Supposition]:
    """Plenty of what is counted beside a number, and so may stand in for it, as steel for money."""
    *path, _ = key.split(".")
    node: Any = state
    for part in path:
        node = _member(node, part)
    if _is_tally(node):
        yield {each: most for each, (_, most) in _limits_in(node, join(*path)).items()}


def named_in(move: Move) -> list[str]:
    """The cards, spaces and so on that a move speaks of."""
    return list(dict.fromkeys(_texts(to_json(move))))[:MOST_NAMED]


@dataclass(frozen=True)
class _Words:
    seats: list[str]
    named: list[str]

    def values(self, hint: Any, now: object = None) -> list[Any]:
        """The mildest come first."""
        shape = shape_of(hint)
        if shape.kind is Literal:
            return list(shape.args)
        if shape.kind is bool:
            return [False, True]
        if shape.kind is int:
            least, most = _limits(hint)
            step = _range(shape).step
            return [min(now + step if isinstance(now, int) else least + step, most), least, most]
        if shape.kind is str:
            return self.named if shape.limits == shape_of(Id).limits else self.seats
        is_record = is_dataclass(shape.kind)
        return [{}] if is_record and not required_of(shape.kind) else []

    def ids(self, hint: Any) -> list[Any]:
        return [each for each in self.values(hint) if each in self.named or each in self.seats]


def _alternatives(node: Any, hint: Any, key: str, words: _Words) -> Iterator[Supposition]:
    shape = shape_of(hint)
    if _is_tally(node):
        limits = _limits_in(node, key)
        yield {each: most for each, (_, most) in limits.items()}
        yield {each: least for each, (least, _) in limits.items()}
    elif is_dataclass(node) or type(node) is dict:
        members = node if type(node) is dict else vars(node)
        for part, member in members.items():
            if join(key, part) not in NEVER_SUPPOSED:
                yield from _alternatives(member, _hint_of(hint, part), join(key, part), words)
        for id in words.ids(shape.args[0]) if type(node) is dict else ():
            values = () if id in members else words.values(shape.args[1])
            yield from ({join(key, id): each} for each in values)
    elif shape.kind is tuple:
        yield from ({key: [*to_json(node or ()), each]} for each in words.values(shape.args[0]))
    elif not is_dataclass(shape.kind):
        yield from ({key: each} for each in words.values(hint, node) if each != node)


def _is_tally(record: Any) -> bool:
    """Many like figures, which are tried together."""
    figures = vars(record).values() if is_dataclass(record) else ()
    return len(figures) > 1 and all(type(each) is int for each in figures)


def _range(shape: Shape) -> Between:
    return next(limit for limit in shape.limits if isinstance(limit, Between))


def _limits(hint: Any) -> tuple[int, int]:
    limits = _range(shape_of(hint))
    return limits.least, min(limits.most, PLENTY)


def _limits_in(tally: object, key: str) -> dict[str, tuple[int, int]]:
    kind: type = type(tally)
    return {join(key, name): _limits(hint) for name, hint in hints_of(kind).items()}


def _member(node: Any, part: str) -> Any:
    return node.get(part) if type(node) is dict else getattr(node, part, None)


def _hint_of(hint: Any, part: str) -> Any:
    shape = shape_of(hint)
    return shape.args[1] if shape.kind is Mapping else hints_of(shape.kind)[part]


def _laid_over(position: Any, path: list[str], value: object) -> Any:
    if not path:
        return value
    members = position or {}
    return members | {path[0]: _laid_over(members.get(path[0]), path[1:], value)}


def _agreeing(given: object, node: object, key: str) -> Iterator[str]:
    if isinstance(given, dict) and node is not None:
        yield key
        for part, value in given.items():
            yield from _agreeing(value, _member(node, part), join(key, part))
    elif isinstance(given, list) or given == node:
        yield key


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for name, member in value.items():
            if name not in ("type", "kind", "player", "subject", "face"):
                yield from _texts(member)
    elif isinstance(value, list):
        for member in value:
            yield from _texts(member)
