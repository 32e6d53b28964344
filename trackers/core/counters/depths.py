"""Sends each move to the rules of the table's depth, and handles switching and score sheets."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar, Protocol

from trackers.core.counters.counter_rules import DEPTH, SHEET, CounterRules
from trackers.core.counters.shapes import CountMove, HandInSheet, SetTracking
from trackers.core.model.moves import Move
from trackers.core.model.score import Score
from trackers.core.model.score_sheet import Sheet, merge_sheet, reset_figure
from trackers.core.model.shapes import Json, Malformed, from_json, to_json, within
from trackers.core.model.state import S, SheetFigure, SheetFigures, State
from trackers.core.model.verdict import CoreRule, Phrase, Verdict
from trackers.core.rules.play import Play

COUNTER_MOVES = (CountMove, HandInSheet, SetTracking)


class GameLike(Protocol):
    """The part of `Game` that this module uses. Importing `Game` would be circular."""

    counter_rules: ClassVar[CounterRules[Any]]
    sheet_type: ClassVar[type[Sheet]]

    def resolve(self, play: Any, move: Any) -> None: ...
    def reconcile(self, play: Any, before: Any) -> None: ...
    def is_over(self, state: Any) -> bool: ...
    def score_sheet(self, sheet: Any) -> Score: ...


def resolve(game: GameLike, play: Play[S], move: Move) -> None:
    """Resolve any move except a correction, using the rules of the table's depth."""
    rules, before, is_full = game.counter_rules, play.state, play.state.tracking == "full"
    needs_counters = (
        isinstance(move, CountMove | HandInSheet) or move.type in rules.counters_only_moves
    )
    if is_full and needs_counters:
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
        rules.count(play, rules.require_counter(play.state, move.counter), move.by)
        rules.update_status(play)
        update_sheet(game, play, before)
    elif needs_counters or move.type in rules.moves_at_both_depths:
        rules.resolve(play, move)
        rules.update_status(play)
        update_sheet(game, play, before)
    else:
        play.refuse(CoreRule.ONLY_IN_FULL)


def switch_to_counters(game: GameLike, play: Play[S]) -> None:
    play.set("tracking", "counters", DEPTH)
    play.set("backfilling", False, DEPTH)
    game.counter_rules.enter(play)
    game.counter_rules.update_status(play)


def _set_tracking(game: GameLike, play: Play[S], move: SetTracking) -> None:
    before = play.state
    if move.tracking == before.tracking:
        play.refuse(CoreRule.SAME_TRACKING)
    if move.tracking == "counters":
        switch_to_counters(game, play)
        return
    play.set("tracking", "full", DEPTH)
    play.set("backfilling", True, DEPTH)
    play.set("sheet", None, DEPTH)
    play.set("missing_figures", None, DEPTH)
    game.counter_rules.leave(play)
    game.reconcile(play, before)


def _hand_in(game: GameLike, play: Play[S], move: HandInSheet) -> None:
    _parse_sheet(game, play.state, move.sheet, "sheet")
    if move.known is not None:
        _parse_sheet(game, play.state, move.known, "known")
    play.move = move = updated_hand_in(game, move, play.state, play.state)
    if not score_sheet_json(game, play.state, move.sheet).final:
        play.refuse(CoreRule.SHEET_UNDECIDED)
    play.set("sheet", move.sheet, SHEET)
    play.set("missing_figures", move.missing, SHEET)
    if not move.missing:
        game.counter_rules.end(play)


def updated_hand_in(game: GameLike, move: HandInSheet, before: S, now: S) -> HandInSheet:
    """The move, updated for the state `now`. Without `known`, it was prefilled from `before`."""
    rules = game.counter_rules
    known, old_known = to_json(rules.sheet(now)), move.known or to_json(rules.sheet(before))
    old_counts = {**rules.sheet_counts(before), **(move.counts or {})}
    outdated = list(rules.outdated_figures(now, move.sheet, old_known, old_counts))
    sheet = merge_sheet(move.sheet, old_known, known)
    for figure in outdated:
        sheet = reset_figure(sheet, known, figure)
    missing = _still_unknown(game, now, (*(move.missing or ()), *outdated))
    counts = rules.sheet_counts(now) or None
    return replace(move, sheet=sheet, known=known, counts=counts, missing=missing or None)


def _still_unknown(game: GameLike, state: S, figures: Iterable[SheetFigure]) -> SheetFigures:
    return tuple(sorted(set(figures) & set(game.counter_rules.unknown_figures(state))))


def update_sheet(game: GameLike, play: Play[S], before: S) -> None:
    """Update a saved sheet after a change. This may reopen the game or remove its winner."""
    if before.sheet is None:
        return
    old = HandInSheet(sheet=before.sheet, missing=before.missing_figures)
    new = updated_hand_in(game, old, before, play.state)
    # This also rejects a sheet that could not be read back.
    is_decided = score_sheet_json(game, play.state, new.sheet).final
    # A reopened game ends only when its sheet is handed in again.
    if new.missing or before.missing_figures is not None:
        play.set("sheet", new.sheet, SHEET)
        play.set("missing_figures", new.missing or (), SHEET)
        if game.is_over(play.state):
            play.set("phase", game.counter_rules.reopened_phase, SHEET)
        game.counter_rules.update_status(play)
    elif is_decided:
        play.set("sheet", new.sheet, SHEET)
        game.counter_rules.end(play)
    else:
        play.set("sheet", None, SHEET)
        game.counter_rules.reconcile(play, before)


def missing_figure_grounds(state: State) -> tuple[Phrase, ...]:
    """Explains why a reopened game has no winner."""
    players = {figure.player for figure in state.missing_figures or ()}
    return tuple(Phrase("figure_missing", {"player": p}) for p in state.players if p in players)


def score_sheet_json(game: GameLike, state: State, sheet: Json) -> Score:
    """Raises Malformed unless the sheet is valid for this game and this number of players."""
    parsed = _parse_sheet(game, state, sheet, "sheet")
    with within("sheet"):
        return game.score_sheet(parsed)


def _parse_sheet(game: GameLike, state: State, sheet: Json, field: str) -> Sheet:
    with within(field):
        parsed: Sheet = from_json(game.sheet_type, sheet)
        if len(parsed.players) != (seats := len(state.players)):
            raise Malformed("players", "list_length", least=seats, most=seats)
    return parsed


def offer_to_hand_in(game: GameLike, state: S) -> list[Verdict[S]]:
    """The offer is not judged, because the players have yet to fill in the rest of the sheet."""
    if game.is_over(state) or not (known := game.counter_rules.sheet(state)):
        return []
    move = HandInSheet(
        sheet=to_json(from_json(game.sheet_type, state.sheet) if state.sheet else known),
        known=to_json(known),
        counts=game.counter_rules.sheet_counts(state) or None,
        missing=state.missing_figures or None,
    )
    return [Verdict.without_changes(move, state)]
