"""Judges a move in a position that leaves values out.

A breach counts only if the position gives every key that the breach rests on. Each game declares
those keys in its `omitted_values.py`.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, is_dataclass, replace
from typing import Any

from trackers.core.game import Game, Options
from trackers.core.model.moves import Move
from trackers.core.model.shapes import Contradiction, Json, Malformed, join
from trackers.core.model.state import (
    State,
    apply_changes,
    parse_value,
    value_at,
    with_position,
    with_value,
)
from trackers.core.model.verdict import Breach, CoreRule, Verdict
from trackers.core.rules.omitted_values import TABLE_SETTINGS
from trackers.core.rules.play import OVERRULED


@dataclass(frozen=True)
class Partial:
    """`verdict` is for the position with the `supposed` values, less the `unchecked` breaches."""

    verdict: Verdict[Any]
    unchecked: tuple[Breach, ...]
    supposed: Json


def start_partial(game: Game[Any], names: Sequence[str], options: Options, position: Json) -> State:
    """Like `Game.start`, but an opening value never changes or contradicts a given one."""
    try:
        state: State = game.start(names, options, position)
    except Contradiction:
        state = game.apply_position(game.start(names, options), position)
    return with_position(state, {k: v for k, v in position.items() if k not in TABLE_SETTINGS})


def judge_partial(
    game: Game[Any], options: Options, position: Json, state: State, move: Move
) -> Partial:
    """`state` comes from `start_partial`."""
    rules = game.omitted_values
    known = [*TABLE_SETTINGS, *rules.absent_unless_given, *rules.set_by_options(options, state)]
    omitted = [key for key in _omitted_keys(state, position) if not _is_within(key, known)]
    supposed: Json = {}
    unchecked: dict[object, Breach] = {}

    def is_omitted(key: str) -> bool:
        return not _is_within(key, known) and any(_overlaps(key, other) for other in omitted)

    def suppose(values: Json) -> bool:
        """Set the values that are omitted and not yet supposed. Returns whether any was set."""
        nonlocal state
        new = {k: v for k, v in values.items() if is_omitted(k) and k not in supposed}
        if not new or (edited := _with_values(game, state, new)) is None:
            return False
        state = edited
        supposed.update(new)
        return True

    suppose(rules.implied(move, state))
    while True:
        verdict, proven = game.judge(state, move), []
        for breach in verdict.breaches:
            if not any(map(is_omitted, rules.keys_behind(breach, move, state, verdict))):
                proven.append(breach)
                continue
            # A breach can return with other figures once more is supposed. Report the first.
            unchecked.setdefault((breach.code, breach.fix and breach.fix.key), breach)
            if breach.code == CoreRule.WRONG_PHASE and is_omitted("phase"):
                values = _phase_and_turn(game, state, move)
            else:
                values = rules.stand_in(breach, move, state)
            # Judge again, since this breach may have hidden or caused later ones.
            if suppose(values):
                break
        else:
            return Partial(_with_only(proven, verdict), tuple(unchecked.values()), supposed)


def _omitted_keys(node: Any, given: object, key: str = "") -> Iterator[str]:
    """A mapping of pieces that is given has them all, so a missing piece is not omitted."""
    if isinstance(given, dict) and (is_dataclass(node) or type(node) is dict):
        for name, member in (node if type(node) is dict else vars(node)).items():
            path = join(key, name)
            yield from _omitted_keys(member, given[name], path) if name in given else [path]


def _starts_with(key: str, prefix: str) -> bool:
    parts, wanted = key.split("."), prefix.split(".")
    pairs = zip(parts, wanted, strict=False)
    return len(parts) >= len(wanted) and all(a == b or "*" in (a, b) for a, b in pairs)


def _is_within(key: str, prefixes: Sequence[str]) -> bool:
    return not key.endswith("*") and any(_starts_with(key, prefix) for prefix in prefixes)


def _overlaps(key: str, omitted: str) -> bool:
    return _starts_with(key, omitted) or (key.endswith("*") and _starts_with(omitted, key))


def _with_values(game: Game[Any], state: State, values: Json) -> State | None:
    """None if a value is out of range, or names something that this table lacks."""
    try:
        for key, value in values.items():
            value_at(state, key)
            state = with_value(state, key, parse_value(state, key, value))
        with suppress(Contradiction):
            game.check_ids(state)
    except Malformed:
        return None
    return state


def _phase_and_turn(game: Game[Any], state: State, move: Move) -> Json:
    """The first phase that allows the move, and the mover's turn."""
    for phase in game.omitted_values.phases(state):
        breaches = game.judge(with_value(state, "phase", phase), move).breaches
        if all(breach.code != CoreRule.WRONG_PHASE for breach in breaches):
            return {"phase": phase, "active_player": move.player}
    return {}


def _with_only(breaches: Sequence[Breach], verdict: Verdict[Any]) -> Verdict[Any]:
    """Without a breach, the move no longer counts as overruled."""
    marks = [change for change in verdict.changes if change.why == OVERRULED and not breaches]
    return replace(
        verdict,
        breaches=tuple(breaches),
        changes=tuple(change for change in verdict.changes if change not in marks),
        state=apply_changes(verdict.state, (change.reversed() for change in marks)),
    )
