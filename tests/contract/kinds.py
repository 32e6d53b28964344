"""The kinds of move, choice and printed value that a game has, read from its types.

A kind is named like `move pass (full)`, `choice barrage`, `counter energy`, `field Defend.free`
(an optional field that is given) or `printed box.cards.*.cost`.
"""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache

from trackers.core.counters.shapes import CountMove, HandInSheet
from trackers.core.game import CORE_MOVES
from trackers.core.model.box import TimestampedBox
from trackers.core.model.shapes import hints_of, shape_of
from trackers.core.model.state import parse_value

# Stands for a value with every part given.
EVERYTHING = object()


def kinds_of(game):
    kinds = {f"counter {counter.id}" for counter in game.counter_rules.counters}
    kinds |= {f"choice {choice.kind}" for choice in game.choice_types}
    for depth in "full", "counters":
        kinds |= {move_kind(move, depth) for move in move_types(game, depth)}
    for record in *CORE_MOVES, *game.move_types, *game.choice_types:
        kinds |= set(optional_fields(record).values())
    box = _printed(hints_of(game.state_type)["box"], EVERYTHING, "box")
    # The dates of a box are not printed values, and no move writes them.
    dates = _printed(TimestampedBox, EVERYTHING, "box")
    return kinds | (set(box) - set(dates))


def kinds_in(verdict, state):
    """Those of a whole move that is made in this state."""
    move = verdict.move
    kinds = {move_kind(move, state.tracking), *_given_fields(move)}
    if isinstance(move, CountMove):
        kinds.add(f"counter {move.counter}")
    for choice in move.choices:
        kinds |= kinds_in_choice(choice)
    for change in verdict.changes:
        if change.key.startswith("box.") and change.after is not None:
            hint, pattern = _typed_key(type(state), change.key)
            kinds.update(_printed(hint, parse_value(state, change.key, change.after), pattern))
    return kinds


def kinds_in_choice(choice):
    return {f"choice {choice.kind}", *_given_fields(choice)}


def move_kind(move, depth):
    return f"move {move.type} ({depth})"


def move_types(game, depth):
    counting = game.counter_rules
    if depth == "counters":
        serving = counting.moves_at_both_depths | counting.counters_only_moves
        return [*CORE_MOVES, *(move for move in game.move_types if move.type in serving)]
    only_counters = {CountMove.type, HandInSheet.type, *counting.counters_only_moves}
    return [move for move in (*CORE_MOVES, *game.move_types) if move.type not in only_counters]


@cache
def optional_fields(record):
    """Each one's kind, by its name. A field that many records inherit is one kind."""
    return {
        name: f"field {_declaring(record, name).__name__}.{name}"
        for name in _defaults(record)
        if name not in ("type", "kind", "choices")
    }


def _declaring(record, name):
    return next(each for each in record.__mro__ if name in each.__annotations__)


@cache
def _defaults(record):
    return {
        each.name: each.default_factory() if each.default is MISSING else each.default
        for each in fields(record)
        if not (each.default is each.default_factory is MISSING)
    }


def _is_given(record, name):
    return getattr(record, name) != _defaults(type(record)).get(name, MISSING)


def _given_fields(record):
    named = optional_fields(type(record)).items()
    return {kind for name, kind in named if _is_given(record, name)}


def _typed_key(hint, key):
    """The type under a key, and the key with a star for each id."""
    pattern = []
    for part in key.split("."):
        kind, args = shape_of(hint)[:2]
        hint = args[1] if kind is Mapping else hints_of(kind)[part]
        pattern.append("*" if kind is Mapping else part)
    return hint, ".".join(pattern)


def _printed(hint, value, pattern):
    kind, args = shape_of(hint)[:2]
    if kind is Mapping:
        for item in [value] if value is EVERYTHING else value.values():
            yield from _printed(args[1], item, f"{pattern}.*")
    elif is_dataclass(kind):
        for name, inner in hints_of(kind).items():
            if value is EVERYTHING or _is_given(value, name):
                yield from _printed(inner, getattr(value, name, EVERYTHING), f"{pattern}.{name}")
    else:
        yield f"printed {pattern}"
