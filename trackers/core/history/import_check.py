"""Checks a log from elsewhere. The rules are not rerun: a game opens as it was recorded."""

from collections.abc import Sequence
from typing import Any

from trackers.core.game import Game, require_seat
from trackers.core.history.log import Entry, Log, NothingToUndoOrRedo
from trackers.core.history.timeline import TimelineBuilder, entries_in_effect
from trackers.core.model.shapes import MOST_PIECES, Malformed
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


def check_log(game: Game[S], opening: S, entries: Sequence[Entry], state: S) -> None:
    """Raises Malformed unless the entries lead, step by step, from the opening to the state."""
    try:
        game.check_state(opening)
    except Malformed as fault:
        raise fault.within("opening") from None
    reached, ids = opening, set()
    for revision, entry in enumerate(entries):
        try:
            if entry.id in ids:
                raise Malformed("id", "repeated")
            ids.add(entry.id)
            log = Log(game, reached, revision, lambda at: entries[at - 1])
            _check_place(log, entry)
            reached = _followed(game, reached, entry.changes)
            _check_score(entry, reached)
            _check_movers(entry, reached)
        except Malformed as fault:
            raise fault.within(f"entries.{revision}") from None
    if reached != state:
        raise Malformed("state", "not_reached")
    _check_amendments(entries)


def _check_place(log: Log[Any], entry: Entry) -> None:
    """An undo or redo must be just the one that this log would make."""
    expected: dict[str, object] = {"revision": log.revision + 1}
    if entry.kind in ("undo", "redo"):
        try:
            made, _ = log.undo(entry) if entry.kind == "undo" else log.redo(entry)
        except NothingToUndoOrRedo:
            raise Malformed("kind", "does_not_follow") from None
        expected |= {key: vars(made)[key] for key in ("target", "undoable", "redoable", "changes")}
    elif entry.move is None:
        raise Malformed("move", "required")
    else:
        expected |= {"undoable": log.revision + 1, "redoable": 0}
    for name, value in expected.items():
        if getattr(entry, name) != value:
            raise Malformed(name, "does_not_follow")


def _followed(game: Game[S], state: S, changes: Sequence[Change]) -> S:
    for at, change in enumerate(changes):
        try:
            if parse_value(state, change.key, change.before) != value_at(state, change.key):
                raise Malformed(change.key, "does_not_follow")
            state = with_value(state, change.key, parse_value(state, change.key, change.after))
            # A move may overfill a mapping for a moment, but no entry does so for this long.
            if at > MOST_PIECES:
                require_size_limits(state, [change])
        except Malformed as fault:
            raise error_in_field(f"changes.{at}", fault, change.key) from None
    try:
        require_size_limits(state, changes)
        game.check_state(state)
    except Malformed as fault:
        raise error_in_field("changes", fault, "") from None
    return state


def _check_movers(entry: Entry, state: State) -> None:
    moves = {f"revised.{at}.move": step.move for at, step in enumerate(entry.revised)}
    for field, move in {"move": entry.move, **moves}.items():
        if move and (player := move.get("player")):
            require_seat(state, player, f"{field}.player")


def _check_score(entry: Entry, state: State) -> None:
    if score := entry.score:
        named = {*score.winners, *(line.player for line in score.breakdown), *score.scores}
        if not named == score.scores.keys() == state.players.keys():
            raise Malformed("score", "does_not_follow")


def _check_amendments(entries: Sequence[Entry]) -> None:
    """Those that stand, or that redo could bring back. No other will be looked at again."""
    top, undo = (entries[-1].undoable, entries[-1].redoable) if entries else (0, 0)
    while undo:
        top, undo = entries[undo - 2].undoable, entries[undo - 2].redoable
    fold = TimelineBuilder()
    for entry in entries_in_effect(entries, top):
        try:
            if entry.kind == "amendment":
                _check_amendment(entry)
                _check_moved(entry, fold)
            fold.add(entry)
            # What comes before the amended move is rebuilt from its changes, so it is not revised.
            if entry.kind == "amendment" and any(fold.is_intact(s.revision) for s in entry.revised):
                raise Malformed("revised", "does_not_follow")
            if any(fold.is_intact(revision) for revision in entry.moved):
                raise Malformed("moved", "does_not_follow")
        except Malformed as fault:
            raise fault.within(f"entries.{entry.revision - 1}") from None


def _check_amendment(entry: Entry) -> None:
    inserts = [at for at, edit in enumerate(entry.amended) if edit.op == "insert"]
    revised = {step.revision for step in entry.revised}
    if not entry.amended or inserts != [0] * (entry.revision in revised):
        raise Malformed("amended", "does_not_follow")
    targets = [edit.target for edit in entry.amended if edit.op != "insert"]
    if len(set(targets)) < len(targets):
        raise Malformed("amended", "repeated")
    if any(step.entry != entry.revision for step in entry.revised):
        raise Malformed("revised", "does_not_follow")


def _check_moved(entry: Entry, fold: TimelineBuilder) -> None:
    """Only an insertion moves others: standing moves of its own device, each once."""
    edit = entry.amended[0]
    own = {
        revision
        for revision in entry.moved
        if revision in fold.steps and fold.steps[revision].device == entry.device
    }
    if entry.moved and (edit.op != "insert" or len(own - {edit.target}) < len(entry.moved)):
        raise Malformed("moved", "does_not_follow")
