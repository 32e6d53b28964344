"""A state is a frozen tree, and a key is the dotted path to a value in its published JSON."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from trackers.core.model.shapes import (
    MOST_PIECES,
    Between,
    Count,
    Id,
    Json,
    Length,
    Malformed,
    Name,
    PlayerId,
    from_json,
    hints_of,
    join,
    shape_of,
    to_json,
)

Key = Annotated[str, Length(1, 200)]
Tracking = Literal["full", "counters"]
Colour = Literal[
    "red", "blue", "green", "yellow", "purple", "orange", "pink", "brown", "black", "white"
]


@dataclass(frozen=True, kw_only=True)
class Seat:
    """`colour` is that of the player's real pieces. No rule reads it, and no two share one."""

    name: Name
    colour: Colour | None = None


@dataclass(frozen=True, order=True)
class SheetFigure:
    """`key` is a path within the player's column of a score sheet."""

    player: PlayerId
    key: Key


SheetFigures = Annotated[tuple[SheetFigure, ...], Length(0, 200)]


@dataclass(frozen=True, kw_only=True)
class State:
    """What the whole table can see.

    `house_rules` are the breach codes that are not checked, and `overruled` counts the moves that
    were recorded against a rule. `backfilling` says that pieces are still to be entered.
    `tracking` says whether the table enters every move or keeps only its counters, and `sheet` is
    the score sheet that a game of counters ended with. If a correction has reopened that game,
    `missing_figures` is not null: it lists what the sheet lacks before it can be the score again.
    """

    players: Mapping[PlayerId, Seat]
    active_player: PlayerId | None = None
    house_rules: Annotated[tuple[Id, ...], Length(0, 200)] = ()
    overruled: Count = 0
    backfilling: bool = False
    tracking: Tracking = "full"
    sheet: Json | None = None
    missing_figures: SheetFigures | None = None

    def seats_from(self, first: str) -> list[str]:
        """Every player, going round the table from this one."""
        seats = sorted(self.players)
        at = seats.index(first)
        return seats[at:] + seats[:at]


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Reason:
    """Why a value changed. `source` is the card, space or project behind it."""

    code: Id
    source: Id | None = None


@dataclass(frozen=True)
class Change:
    """One value, before and after. Null stands for a piece that is not on the table."""

    key: Key
    before: Any
    after: Any
    why: Reason
    shortfall: Count = 0

    def reversed(self) -> "Change":
        return replace(self, before=self.after, after=self.before, shortfall=0)


@lru_cache(maxsize=8192)
def hint_at(root: Any, key: str) -> Any:
    """The type of the value under a key. A mapping's entries may also be None: absent.

    This alone decides which keys exist, both for the rules' writing and for the log's reading.
    """
    hint = root
    for part in key.split("."):
        kind, args = shape_of(hint)[:2]
        if kind is Mapping:
            from_json(args[0], part, key)
            hint = args[1] | None
        elif isinstance(kind, type) and is_dataclass(kind) and part in hints_of(kind):
            hint = hints_of(kind)[part]
        else:
            raise Malformed(key, "unknown_key")
    # The seats are fixed for the whole game.
    if "players" in (key, key.rpartition(".")[0]):
        raise Malformed(key, "not_adjustable")
    return hint


def is_group(state: State, key: str) -> bool:
    """Whether the key names several values that are always there, and not one value or piece."""
    root: type = type(state)
    kind, _, _, optional, _ = shape_of(hint_at(root, key))
    return (kind is Mapping or is_dataclass(kind)) and not optional


@lru_cache(maxsize=8192)
def range_at(root: type, key: str) -> Between:
    for limit in shape_of(hint_at(root, key)).limits:
        if isinstance(limit, Between):
            return limit
    raise Malformed(key, "not_a_number")


def parse_value(state: State, key: str, value: object) -> Any:
    """JSON as the value that it would be under this key."""
    root: type = type(state)
    return from_json(hint_at(root, key), value, key)


def require_readable(state: State, changes: Iterable[Change]) -> None:
    """Raises Malformed for a value that the log would refuse on reading."""
    for change in changes:
        parse_value(state, change.key, change.after)


def require_size_limits(state: State, changes: Iterable[Change]) -> None:
    """Raises Malformed if these have grown a list or a mapping past what an import would take."""
    root: type = type(state)
    for change in changes:
        if change.before is None:
            key = change.key.rpartition(".")[0]
        elif isinstance(change.after, list):
            key = change.key
        else:
            continue
        if limit := _length_at(root, key):
            try:
                held = value_at(state, key)
            except Malformed:
                # A later change took away the piece that held it.
                continue
            if held:
                limit.check(held, key)


@lru_cache(maxsize=8192)
def _length_at(root: Any, key: str) -> Length | None:
    kind, _, limits, *_ = shape_of(_declared_at(root, key))
    otherwise = Length(0, MOST_PIECES) if kind is Mapping else None
    return next((limit for limit in limits if isinstance(limit, Length)), otherwise)


def default_at(root: type, key: str) -> Any:
    """The constant that a record's field defaults to, or None if it has none."""
    record, _, name = key.rpartition(".")
    return getattr(shape_of(_declared_at(root, record)).kind, name, None)


def _declared_at(root: Any, key: str) -> Any:
    """The annotation under a key that is known to exist. The empty key is the whole state."""
    hint = root
    for part in key.split(".") if key else ():
        kind, args = shape_of(hint)[:2]
        hint = args[1] if kind is Mapping else hints_of(kind)[part]
    return hint


def range_of(state: State, key: str) -> Between:
    root: type = type(state)
    return range_at(root, key)


def value_at(state: State, key: str) -> Any:
    node: Any = state
    for part in key.split("."):
        if node is None:
            raise Malformed(key, "unknown_key")
        node = node.get(part) if type(node) is dict else getattr(node, part)
    return node


def with_value(state: S, key: str, value: object) -> S:
    """A state that differs in this one value, and shares all the rest.

    Raises Malformed for a key that the log would refuse on reading.
    """
    root: type = type(state)
    hint_at(root, key)
    changed: S = _written(state, key.split("."), value)
    return changed


def _written(node: Any, path: list[str], value: object) -> Any:
    is_mapping = type(node) is dict
    members = (node if is_mapping else node.__dict__).copy()
    part = path.pop(0)
    members[part] = _written(members[part], path, value) if path else value
    if not is_mapping:
        record = object.__new__(type(node))
        object.__setattr__(record, "__dict__", members)
        return record
    if members[part] is None:
        del members[part]
    return members


def apply_changes(state: S, changes: Iterable[Change]) -> S:
    """Carry out recorded changes. No rule is consulted."""
    for change in changes:
        state = with_value(state, change.key, parse_value(state, change.key, change.after))
    return state


def rebase_changes(state: S, changes: Iterable[Change]) -> tuple[tuple[Change, ...], S]:
    """The same changes made to another state, and where they lead: a number moves just as far.

    Stored amendments leave out what this derives, so its results are part of the stored format.
    Raises Malformed for a change that does not fit.
    """
    carried = []
    for change in changes:
        value = parse_value(state, change.key, change.after)
        before = to_json(value_at(state, change.key))
        if before != change.before:
            after = change.after
            if type(before) is type(change.before) is type(after) is int:
                value = after = parse_value(state, change.key, before + after - change.before)
            change = replace(change, before=before, after=after)
        carried.append(change)
        state = with_value(state, change.key, value)
    return tuple(carried), state


def diff_states(before: Any, after: Any, why: Reason, key: str = "") -> Iterator[Change]:
    """The fewest changes that turn one state into another."""
    if before == after:
        return
    # A score sheet is plain JSON, whose parts have no keys.
    has_parts = key != "sheet" and (type(before) is dict or is_dataclass(before))
    if type(before) is not type(after) or not has_parts:
        yield Change(key, to_json(before), to_json(after), why)
        return
    old, new = (each if type(each) is dict else vars(each) for each in (before, after))
    for part in old | new:
        yield from diff_states(old.get(part), new.get(part), why, join(key, part))


def with_position(state: S, position: Json) -> S:
    """The state, with whatever the position gives in place of its own values."""
    merged: S = from_json(type(state), _overlaid(to_json(state), position))
    return merged


def _overlaid(under: object, over: object) -> object:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _overlaid(under.get(key), value) for key, value in over.items()}
    return over
