"""Runs a game at the depth of counters, and takes it from one depth to the other."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar, Protocol

from trackers.core.counters.counter_rules import DEPTH, SHEET, CounterRules
from trackers.core.counters.shapes import CountMove, HandInSheet, SetTracking
from trackers.core.model.moves import Move
from trackers.core.model.score import Score
from trackers.core.model.score_sheet import Sheet, merge_sheet, reset_figure
from trackers.core.model.shapes import Json, Malformed, from_json, to_json
from trackers.core.model.state import S, SheetFigure, SheetFigures, State
from trackers.core.model.verdict import CoreRule, Phrase, Verdict
from trackers.core.rules.play import Play

COUNTING_MOVES = (CountMove, HandInSheet, SetTracking)


class Rules(Protocol):
    """As much of a Game as is needed here."""

    counter_rules: ClassVar[CounterRules[Any]]
    sheet_type: ClassVar[type[Sheet]]

    def resolve(self, play: Any, move: Any) -> None: ...
    def reconcile(self, play: Any, before: Any) -> None: ...
    def is_over(self, state: Any) -> bool: ...
    def score_sheet(self, sheet: Any) -> Score: ...


def resolve(game: Rules, play: Play[S], move: Move) -> None:
    """Work out any move but a correction, by the rules of the table's depth."""
    counting, before, is_full = game.counter_rules, play.state, play.state.tracking == "full"
    is_light = (
        isinstance(move, CountMove | HandInSheet) or move.type in counting.counters_only_moves
    )
    if is_full and is_light:
        play.refuse(CoreRule.ONLY_WITH_COUNTERS)
    if is_full and not isinstance(move, SetTracking):
        game.resolve(play, move)
        return
    if game.is_over(play.state):
        play.refuse(CoreRule.WRONG_PHASE, phase="finished")
    if isinstance(move, SetTracking):
        _set_tracking(game, play, move)
    elif isinstance(move, HandInSheet):
        _hand_in(game, play, move)
    elif isinstance(move, CountMove):
        if not move.by:
            raise Malformed("by", "zero")
        counting.count(play, counting.counter_of(play.state, move), move.by)
        counting.update_status(play)
        mend_sheet(game, play, before)
    elif is_light or move.type in counting.moves_at_both_depths:
        counting.resolve(play, move)
        counting.update_status(play)
        mend_sheet(game, play, before)
    else:
        play.refuse(CoreRule.ONLY_IN_FULL)


def drop_to_counters(game: Rules, play: Play[S]) -> None:
    play.set("tracking", "counters", DEPTH)
    play.set("backfilling", False, DEPTH)
    game.counter_rules.enter(play)
    game.counter_rules.update_status(play)


def _set_tracking(game: Rules, play: Play[S], move: SetTracking) -> None:
    before = play.state
    if move.tracking == before.tracking:
        play.refuse(CoreRule.SAME_TRACKING)
    if move.tracking == "counters":
        drop_to_counters(game, play)
        return
    play.set("tracking", "full", DEPTH)
    play.set("backfilling", True, DEPTH)
    play.set("sheet", None, DEPTH)
    play.set("missing_figures", None, DEPTH)
    game.counter_rules.leave(play)
    game.reconcile(play, before)


def _hand_in(game: Rules, play: Play[S], move: HandInSheet) -> None:
    _read_sheet(game, play.state, move.sheet, "sheet")
    if move.known is not None:
        _read_sheet(game, play.state, move.known, "known")
    play.move = move = corrected(game, move, play.state, play.state)
    if not score_of(game, play.state, move.sheet).final:
        play.refuse(CoreRule.SHEET_UNDECIDED)
    play.set("sheet", move.sheet, SHEET)
    play.set("missing_figures", move.missing, SHEET)
    if not move.missing:
        game.counter_rules.end(play)


def corrected(game: Rules, move: HandInSheet, before: S, now: S) -> HandInSheet:
    """A sheet as far as it holds now. Unless the move says, it was filled in from `before`."""
    counting = game.counter_rules
    known, was = to_json(counting.sheet(now)), move.known or to_json(counting.sheet(before))
    old_counts = {**counting.sheet_counts(before), **(move.counts or {})}
    outdated = list(counting.outdated_figures(now, move.sheet, was, old_counts))
    sheet = merge_sheet(move.sheet, was, known)
    for figure in outdated:
        sheet = reset_figure(sheet, known, figure)
    missing = _still_unknown(game, now, (*(move.missing or ()), *outdated))
    counts = counting.sheet_counts(now) or None
    return replace(move, sheet=sheet, known=known, counts=counts, missing=missing or None)


def _still_unknown(game: Rules, state: S, figures: Iterable[SheetFigure]) -> SheetFigures:
    return tuple(sorted(set(figures) & set(game.counter_rules.unknown_figures(state))))


def mend_sheet(game: Rules, play: Play[S], before: S) -> None:
    """After any change to a game that has a sheet. That may reopen it, or take the win away."""
    if before.sheet is None:
        return
    given = HandInSheet(sheet=before.sheet, missing=before.missing_figures)
    now = corrected(game, given, before, play.state)
    # This also refuses a sheet that could not be read back.
    is_decided = score_of(game, play.state, now.sheet).final
    # A game that was reopened ends only when its sheet is handed in again.
    if now.missing or before.missing_figures is not None:
        play.set("sheet", now.sheet, SHEET)
        play.set("missing_figures", now.missing or (), SHEET)
        if game.is_over(play.state):
            play.set("phase", game.counter_rules.reopened_phase, SHEET)
        game.counter_rules.update_status(play)
    elif is_decided:
        play.set("sheet", now.sheet, SHEET)
        game.counter_rules.end(play)
    else:
        play.set("sheet", None, SHEET)
        game.counter_rules.reconcile(play, before)


def missing_grounds(state: State) -> tuple[Phrase, ...]:
    """Why a game that had ended has no winner."""
    lacking = {figure.player for figure in state.missing_figures or ()}
    return tuple(Phrase("figure_missing", {"player": p}) for p in state.players if p in lacking)


def score_of(game: Rules, state: State, sheet: Json) -> Score:
    """Raises Malformed unless this is a sheet of this game, for these players."""
    read = _read_sheet(game, state, sheet, "sheet")
    try:
        return game.score_sheet(read)
    except Malformed as fault:
        raise fault.within("sheet") from None


def _read_sheet(game: Rules, state: State, sheet: Json, field: str) -> Sheet:
    try:
        read: Sheet = from_json(game.sheet_type, sheet)
        if len(read.players) != (seats := len(state.players)):
            raise Malformed("players", "list_length", least=seats, most=seats)
    except Malformed as fault:
        raise fault.within(field) from None
    return read


def offer_to_hand_in(game: Rules, state: S) -> list[Verdict[S]]:
    """It is not judged, since the table has yet to fill in the rest of its sheet."""
    if game.is_over(state) or not (known := game.counter_rules.sheet(state)):
        return []
    move = HandInSheet(
        sheet=to_json(from_json(game.sheet_type, state.sheet) if state.sheet else known),
        known=to_json(known),
        counts=game.counter_rules.sheet_counts(state) or None,
        missing=state.missing_figures or None,
    )
    return [Verdict(move, (), (), None, (), (), state)]
