"""Runs a game at the depth of counters, and takes it from one depth to the other."""

from dataclasses import replace
from typing import Any, ClassVar, Protocol

from trackers.core.counters import CountMove, HandInSheet, SetTracking
from trackers.core.counting import DEPTH, SHEET, Counting
from trackers.core.moves import Move
from trackers.core.play import Play
from trackers.core.score import Score
from trackers.core.shapes import Json, Malformed, from_json, to_json
from trackers.core.sheet import Sheet, followed
from trackers.core.state import S, State
from trackers.core.verdict import CoreRule, Verdict

COUNTING_MOVES = (CountMove, HandInSheet, SetTracking)


class Rules(Protocol):
    """As much of a Game as is needed here."""

    counting: ClassVar[Counting[Any]]
    sheet_type: ClassVar[type[Sheet]]

    def resolve(self, play: Any, move: Any) -> None: ...
    def reconcile(self, play: Any, before: Any) -> None: ...
    def is_over(self, state: Any) -> bool: ...
    def score_sheet(self, sheet: Any) -> Score: ...


def resolve(game: Rules, play: Play[S], move: Move) -> None:
    """Work out any move but a correction, by the rules of the table's depth."""
    counting, is_full = game.counting, play.state.tracking == "full"
    is_light = isinstance(move, CountMove | HandInSheet) or move.type in counting.moves_of_its_own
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
        counting.settle(play)
    elif is_light or move.type in counting.moves_of_both:
        counting.resolve(play, move)
        counting.settle(play)
    else:
        play.refuse(CoreRule.ONLY_IN_FULL)


def drop_to_counters(game: Rules, play: Play[S]) -> None:
    play.set("tracking", "counters", DEPTH)
    play.set("backfilling", False, DEPTH)
    game.counting.enter(play)
    game.counting.settle(play)


def _set_tracking(game: Rules, play: Play[S], move: SetTracking) -> None:
    before = play.state
    if move.tracking == before.tracking:
        play.refuse(CoreRule.SAME_TRACKING)
    if move.tracking == "counters":
        drop_to_counters(game, play)
        return
    play.set("tracking", "full", DEPTH)
    play.set("backfilling", True, DEPTH)
    game.counting.leave(play)
    game.reconcile(play, before)


def _hand_in(game: Rules, play: Play[S], move: HandInSheet) -> None:
    known = to_json(game.counting.sheet(play.state))
    sheet = followed(move.sheet, move.known or known, known)
    play.move = replace(move, sheet=sheet, known=known)
    if not score_of(game, play.state, sheet).final:
        play.refuse(CoreRule.SHEET_UNDECIDED)
    play.set("sheet", sheet, SHEET)
    game.counting.end(play)


def mend_sheet(game: Rules, play: Play[S], before: S) -> None:
    """After an adjustment of a game that its sheet has ended. That may take the win away."""
    if before.sheet is None:
        return
    was, now = (to_json(game.counting.sheet(state)) for state in (before, play.state))
    sheet = followed(play.state.sheet, was, now)
    if score_of(game, play.state, sheet).final:
        play.set("sheet", sheet, SHEET)
        game.counting.end(play)
    else:
        play.set("sheet", None, SHEET)
        game.counting.reconcile(play, before)


def score_of(game: Rules, state: State, sheet: Json) -> Score:
    """Raises Malformed unless this is a sheet of this game, for these players."""
    try:
        read, seats = from_json(game.sheet_type, sheet), len(state.players)
        if len(read.players) != seats:
            raise Malformed("players", "list_length", least=seats, most=seats)
        return game.score_sheet(read)
    except Malformed as fault:
        raise fault.within("sheet") from None


def offer_to_hand_in(game: Rules, state: S) -> list[Verdict[S]]:
    """It is not judged, since the table has yet to fill in the rest of its sheet."""
    sheet = None if game.is_over(state) else game.counting.sheet(state)
    return (
        [Verdict(HandInSheet(sheet=to_json(sheet)), (), (), None, (), (), state)] if sheet else []
    )
