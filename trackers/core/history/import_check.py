"""Validates an imported log. The rules are not rerun, so a game opens as it was recorded."""

from collections.abc import Sequence
from typing import Any

from trackers.core.game import Game
from trackers.core.history.log import Entry, Log, NothingToUndoOrRedo
from trackers.core.history.timeline import TimelineBuilder, entries_in_effect
from trackers.core.model.shapes import MAX_MAPPING_SIZE, Malformed, within
from trackers.core.model.state import (
    Change,
    S,
    State,
    parse_value,
    require_size_limits,
    value_at,
    with_value,
)
from trackers.core.rules.corrections import error_in_field
from trackers.core.rules.seats import require_seat


def check_log(game: Game[S], opening: S, entries: Sequence[Entry], state: S) -> None:
    """Raises Malformed unless the entries lead, step by step, from the opening to the state."""
    with within("opening"):
        game.check_state(opening)
    current, ids = opening, set()
    for revision, entry in enumerate(entries):
        with within(f"entries.{revision}"):
            if entry.id in ids:
                raise Malformed("id", "repeated")
            ids.add(entry.id)
            log = Log(game, current, revision, lambda index: entries[index - 1])
            _check_links(log, entry)
            current = _apply_checked(game, current, entry.changes)
            _check_score(entry, current)
            _check_players(entry, current)
    if current != state:
        raise Malformed("state", "not_reached")
    _check_amendments(entries)


def _check_links(log: Log[Any], entry: Entry) -> None:
    """An undo or redo must equal the one that this log would create."""
    expected: dict[str, object] = {"revision": log.revision + 1}
    if entry.kind in ("undo", "redo"):
        try:
            expected_entry, _ = log.undo(entry) if entry.kind == "undo" else log.redo(entry)
        except NothingToUndoOrRedo:
            raise Malformed("kind", "does_not_follow") from None
        expected |= {
            key: vars(expected_entry)[key] for key in ("target", "undoable", "redoable", "changes")
        }
    elif entry.move is None:
        raise Malformed("move", "required")
    else:
        expected |= {"undoable": log.revision + 1, "redoable": 0}
    for name, value in expected.items():
        if getattr(entry, name) != value:
            raise Malformed(name, "does_not_follow")


def _apply_checked(game: Game[S], state: S, changes: Sequence[Change]) -> S:
    for index, change in enumerate(changes):
        try:
            if parse_value(state, change.key, change.before) != value_at(state, change.key):
                raise Malformed(change.key, "does_not_follow")
            state = with_value(state, change.key, parse_value(state, change.key, change.after))
            # A move may briefly overfill a mapping, but no real entry has this many changes.
            if index > MAX_MAPPING_SIZE:
                require_size_limits(state, [change])
        except Malformed as error:
            raise error_in_field(f"changes.{index}", error, change.key) from None
    try:
        require_size_limits(state, changes)
        game.check_state(state)
    except Malformed as error:
        raise error_in_field("changes", error, "") from None
    return state


def _check_players(entry: Entry, state: State) -> None:
    moves = {f"revised.{index}.move": step.move for index, step in enumerate(entry.revised)}
    for field, move in {"move": entry.move, **moves}.items():
        if move and (player := move.get("player")):
            require_seat(state, player, f"{field}.player")


def _check_score(entry: Entry, state: State) -> None:
    if score := entry.score:
        named = {*score.winners, *(line.player for line in score.breakdown), *score.scores}
        if not named == score.scores.keys() == state.players.keys():
            raise Malformed("score", "does_not_follow")


def _check_amendments(entries: Sequence[Entry]) -> None:
    """Checks the amendments that are in effect or can be redone. No others are read again."""
    undoable, undo = (entries[-1].undoable, entries[-1].redoable) if entries else (0, 0)
    while undo:
        undoable, undo = entries[undo - 2].undoable, entries[undo - 2].redoable
    builder = TimelineBuilder()
    for entry in entries_in_effect(entries, undoable):
        with within(f"entries.{entry.revision - 1}"):
            if entry.kind == "amendment":
                _check_amendment(entry)
                _check_moved(entry, builder)
            builder.add(entry)
            # Earlier moves are rebuilt from their recorded changes, so they cannot be revised.
            if entry.kind == "amendment" and any(
                builder.is_before_amendments(s.revision) for s in entry.revised
            ):
                raise Malformed("revised", "does_not_follow")
            if any(builder.is_before_amendments(revision) for revision in entry.moved):
                raise Malformed("moved", "does_not_follow")


def _check_amendment(entry: Entry) -> None:
    inserts = [index for index, edit in enumerate(entry.amended) if edit.op == "insert"]
    revised = {step.revision for step in entry.revised}
    if not entry.amended or inserts != [0] * (entry.revision in revised):
        raise Malformed("amended", "does_not_follow")
    targets = [edit.target for edit in entry.amended if edit.op != "insert"]
    if len(set(targets)) < len(targets):
        raise Malformed("amended", "repeated")
    if any(step.entry != entry.revision for step in entry.revised):
        raise Malformed("revised", "does_not_follow")


def _check_moved(entry: Entry, builder: TimelineBuilder) -> None:
    """Only an insertion reorders moves. They must be its own device's, in effect and unique."""
    edit = entry.amended[0]
    devices = {at: builder.steps[at].device for at in entry.moved if at in builder.steps}
    own = {revision for revision, device in devices.items() if device == entry.device}
    if entry.moved and (edit.op != "insert" or len(own - {edit.target}) < len(entry.moved)):
        raise Malformed("moved", "does_not_follow")
