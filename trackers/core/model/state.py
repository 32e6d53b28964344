"""The immutable state, and reading or changing it by key: a dotted path into its JSON."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from trackers.core.model.shapes import (
    MAX_MAPPING_SIZE,
    Between,
    Count,
    Id,
    Json,
    Length,
    Malformed,
    Name,
    PlayerId,
    Record,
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


class Seat(Record):
    """A player. `colour` is the colour of their pieces. It is unique, and no rule reads it."""

    name: Name
    colour: Colour | None = None


@dataclass(frozen=True, order=True)
class SheetFigure:
    """`key` is a path within the player's column of a score sheet."""

    player: PlayerId
    key: Key


SheetFigures = Annotated[tuple[SheetFigure, ...], Length(0, 200)]


class State(Record):
    """Everything that all the players can see.

    `house_rules` are the breach codes that are not checked. `overruled` counts the moves that were
    recorded despite a breach. `backfilling` is true while pieces on the table are still to be
    entered. `tracking` is the depth: every move, or only counters. `sheet` is the score sheet that
    ended a game of counters. `missing_figures` is null unless a correction has reopened that game.
    It then lists the figures that the sheet needs before it can be the score again.
    `hides_totals` asks clients to show no score until it is final.
    """

    players: Mapping[PlayerId, Seat]
    active_player: PlayerId | None = None
    house_rules: Annotated[tuple[Id, ...], Length(0, 200)] = ()
    overruled: Count = 0
    backfilling: bool = False
    tracking: Tracking = "full"
    sheet: Json | None = None
    missing_figures: SheetFigures | None = None
    hides_totals: bool = False

    def seats_from(self, first: str) -> list[str]:
        """All player ids in seat order, starting with `first`."""
        seats = sorted(self.players)
        index = seats.index(first)
        return seats[index:] + seats[:index]

    def opponents(self, player: str) -> list[str]:
        return self.seats_from(player)[1:]


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Reason:
    """Why a value changed. `source` is the card, space or project that caused it."""

    code: Id
    source: Id | None = None


@dataclass(frozen=True)
class Change:
    """One value, before and after. Null means that a piece is not on the table."""

    key: Key
    before: Any
    after: Any
    why: Reason
    shortfall: Count = 0

    def reversed(self) -> "Change":
        return replace(self, before=self.after, after=self.before, shortfall=0)


@lru_cache(maxsize=8192)
def hint_at(root: Any, key: str) -> Any:
    """The type of the value under a key. A mapping's entry may also be None, meaning absent.

    Both writing and reading call this, so the rules cannot write a key that the log would reject.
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
    # Players cannot be added or removed.
    if "players" in (key, key.rpartition(".")[0]):
        raise Malformed(key, "not_adjustable")
    return hint


def is_group(state: State, key: str) -> bool:
    """Whether the key names a required record or mapping, rather than one value or piece."""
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
    """Validate JSON against the key's type, and convert it to that type."""
    root: type = type(state)
    return from_json(hint_at(root, key), value, key)


def require_readable(state: State, changes: Iterable[Change]) -> None:
    """Raises Malformed for a value that could not be read back from the log."""
    for change in changes:
        parse_value(state, change.key, change.after)


def require_size_limits(state: State, changes: Iterable[Change]) -> None:
    """Raises Malformed if the changes made a list or a mapping too large to import."""
    root: type = type(state)
    for change in changes:
        if change.before is None:
            key = change.key.rpartition(".")[0]
        elif isinstance(change.after, list):
            key = change.key
        else:
            continue
        if limit := _size_limit_at(root, key):
            try:
                collection = value_at(state, key)
            except Malformed:
                # A later change removed the piece that contained this collection.
                continue
            if collection:
                limit.check(collection, key)


@lru_cache(maxsize=8192)
def _size_limit_at(root: Any, key: str) -> Length | None:
    kind, _, limits, *_ = shape_of(_declared_at(root, key))
    default = Length(0, MAX_MAPPING_SIZE) if kind is Mapping else None
    return next((limit for limit in limits if isinstance(limit, Length)), default)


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


@lru_cache(maxsize=8192)
def _path_of(key: str) -> tuple[str, ...]:
    """Interned, since Python looks up an interned name much faster."""
    return tuple(map(sys.intern, key.split(".")))


def value_at(state: State, key: str) -> Any:
    node: Any = state
    for part in _path_of(key):
        if node is None:
            raise Malformed(key, "unknown_key")
        node = node.get(part) if type(node) is dict else getattr(node, part)
    return node


def with_value(state: S, key: str, value: object) -> S:
    """A copy of the state with one value replaced. Unchanged parts are shared.

    Raises Malformed for a key that could not be read back from the log.
    """
    root: type = type(state)
    hint_at(root, key)
    changed: S = _replace_at(state, list(_path_of(key)), value)
    return changed


def _replace_at(node: Any, path: list[str], value: object) -> Any:
    is_mapping = type(node) is dict
    members = (node if is_mapping else node.__dict__).copy()
    part = path.pop(0)
    members[part] = _replace_at(members[part], path, value) if path else value
    if not is_mapping:
        # Faster than dataclasses.replace, which calls __init__.
        record = object.__new__(type(node))
        object.__setattr__(record, "__dict__", members)
        return record
    if members[part] is None:
        del members[part]
    return members


def apply_changes(state: S, changes: Iterable[Change]) -> S:
    """Apply recorded changes without running any rule."""
    for change in changes:
        state = with_value(state, change.key, parse_value(state, change.key, change.after))
    return state


def rebase_changes(state: S, changes: Iterable[Change]) -> tuple[tuple[Change, ...], S]:
    """Apply recorded changes to a different state. A number changes by the same amount as before.

    Returns the updated changes and the new state. Raises Malformed for a change that does not fit.
    Stored amendments omit what this derives, so its behaviour is part of the stored format.
    """
    rebased = []
    for change in changes:
        value = parse_value(state, change.key, change.after)
        before = to_json(value_at(state, change.key))
        if before != change.before:
            after = change.after
            if type(before) is type(change.before) is type(after) is int:
                value = after = parse_value(state, change.key, before + after - change.before)
            change = replace(change, before=before, after=after)
        rebased.append(change)
        state = with_value(state, change.key, value)
    return tuple(rebased), state


def diff_states(before: Any, after: Any, why: Reason, key: str = "") -> Iterator[Change]:
    """The fewest changes that turn one state into another."""
    if before == after:
        return
    # A score sheet is plain JSON, so its parts have no keys.
    has_parts = key != "sheet" and (type(before) is dict or is_dataclass(before))
    if type(before) is not type(after) or not has_parts:
        yield Change(key, to_json(before), to_json(after), why)
        return
    old, new = (side if type(side) is dict else vars(side) for side in (before, after))
    for part in old | new:
        yield from diff_states(old.get(part), new.get(part), why, join(key, part))


def with_position(state: S, position: Json) -> S:
    """The state, with the position's values merged over it."""
    merged: S = from_json(type(state), _merge(to_json(state), position))
    return merged


def _merge(base: object, override: object) -> object:
    if isinstance(base, dict) and isinstance(override, dict):
        return base | {key: _merge(base.get(key), value) for key, value in override.items()}
    return override
