"""Coverage targets: every move, choice, counter and printed value in a game's types.

A target is named like `move pass (full)`, `choice barrage`, `counter energy`, `field Defend.free`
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

# A placeholder for a value that has all of its fields.
EVERYTHING = object()


def all_targets(game):
    targets = {f"counter {counter.id}" for counter in game.counter_rules.counters}
    targets |= {f"choice {choice.kind}" for choice in game.choice_types}
    for depth in "full", "counters":
        targets |= {move_target(move, depth) for move in move_types(game, depth)}
    for record in *CORE_MOVES, *game.move_types, *game.choice_types:
        targets |= set(optional_fields(record).values())
    box = _printed_targets(hints_of(game.state_type)["box"], EVERYTHING, "box")
    # A box's edit times are not printed values, and no move writes them.
    edit_times = _printed_targets(TimestampedBox, EVERYTHING, "box")
    return targets | (set(box) - set(edit_times))


def targets_in_move(verdict, state):
    """The targets that a complete move reaches from this state."""
    move = verdict.move
    targets = {move_target(move, state.tracking), *_given_fields(move)}
    if isinstance(move, CountMove):
        targets.add(f"counter {move.counter}")
    for choice in move.choices:
        targets |= targets_in_choice(choice)
    for change in verdict.changes:
        if change.key.startswith("box.") and change.after is not None:
            hint, pattern = _typed_key(type(state), change.key)
            targets.update(
                _printed_targets(hint, parse_value(state, change.key, change.after), pattern)
            )
    return targets


def targets_in_choice(choice):
    return {f"choice {choice.kind}", *_given_fields(choice)}


def move_target(move, depth):
    return f"move {move.type} ({depth})"


def move_types(game, depth):
    rules = game.counter_rules
    if depth == "counters":
        allowed = rules.moves_at_both_depths | rules.counters_only_moves
        return [*CORE_MOVES, *(move for move in game.move_types if move.type in allowed)]
    only_counters = {CountMove.type, HandInSheet.type, *rules.counters_only_moves}
    return [move for move in (*CORE_MOVES, *game.move_types) if move.type not in only_counters]


@cache
def optional_fields(record):
    """The target of each optional field, by name. An inherited field is one target."""
    return {
        name: f"field {_declaring_class(record, name).__name__}.{name}"
        for name in _defaults(record)
        if name not in ("type", "kind", "choices")
    }


def _declaring_class(record, name):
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
    optional = optional_fields(type(record)).items()
    return {target for name, target in optional if _is_given(record, name)}


def _typed_key(hint, key):
    """The type under a key, and the key with a star for each id."""
    pattern = []
    for part in key.split("."):
        kind, args = shape_of(hint)[:2]
        hint = args[1] if kind is Mapping else hints_of(kind)[part]
        pattern.append("*" if kind is Mapping else part)
    return hint, ".".join(pattern)


def _printed_targets(hint, value, pattern):
    kind, args = shape_of(hint)[:2]
    if kind is Mapping:
        for item in [value] if value is EVERYTHING else value.values():
            yield from _printed_targets(args[1], item, f"{pattern}.*")
    elif is_dataclass(kind):
        for name, inner in hints_of(kind).items():
            if value is EVERYTHING or _is_given(value, name):
                yield from _printed_targets(
                    inner, getattr(value, name, EVERYTHING), f"{pattern}.{name}"
                )
    else:
        yield f"printed {pattern}"
