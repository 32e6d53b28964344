"""Insecta at the depth of counters. Action spaces only set the turn order."""

from collections.abc import Iterator, Mapping

from trackers.core.counters.counter_rules import DEPTH, SHEET, CounterRules
from trackers.core.counters.shapes import Counter
from trackers.core.model.shapes import Json, from_json
from trackers.core.model.state import SheetFigure
from trackers.core.model.verdict import breach
from trackers.core.rules.values import BOX
from trackers.insecta.engine import action_spaces, fragments, scoring, turns
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import TakeSpace
from trackers.insecta.model.state import InsectaState
from trackers.insecta.model.vocabulary import (
    ACTIONS,
    PRINTED_STEPS,
    SLOTS,
    TILE_KINDS,
    TILES_TO_END,
)


class InsectaCounterRules(CounterRules[InsectaState]):
    """`active_player` is the last player who took a space. `done` is not tracked."""

    counters = (
        Counter("track", "track"),
        Counter("fragments", "fragments"),
        Counter("insects", "counted.insect", most=TILES_TO_END),
        Counter("letters", "counted.letter", most=TILES_TO_END),
        *(Counter(f"medal_{slot}", f"medals.{slot}", most=PRINTED_STEPS) for slot in SLOTS),
    )
    moves_at_both_depths = frozenset({TakeSpace.type})
    reopened_phase = "play"

    def resolve(self, play: InsectaPlay, move: TakeSpace) -> None:
        """A round ends only when the next begins: its last player may still place a 12th tile."""
        if _all_have_spaces(play.state):
            if play.state.last_round:
                play.report(breach(Rule.LAST_ROUND_OVER))
            turns.begin_round(play)
        action_spaces.require_free_space(play, move.space)
        action_spaces.require_space_on_tile(play, move.space)
        play.set_own("space", move.space, action_spaces.SPACE)
        play.set("active_player", play.player, turns.TURN)

    def moves_to_try(self, state: InsectaState, player: str) -> Iterator[TakeSpace]:
        if state.phase == "play":
            yield from (TakeSpace(player=player, space=space) for space in action_spaces.SPACES)

    def update_status(self, play: InsectaPlay) -> None:
        if play.state.phase != "finished":
            play.set("phase", "play", turns.TURN)
        turns.update_derived_values(play)

    def enter(self, play: InsectaPlay) -> None:
        """Tiles in hand are not counted. The players finish the current turn by hand."""
        if play.state.phase == "setup":
            play.set("active_player", turns.turn_order(play.state)[0], DEPTH)
        for seat, player in play.state.players.items():
            prefix = f"players.{seat}"
            for kind in TILE_KINDS:
                play.set(f"{prefix}.counted.{kind}", player.placed_count(kind), DEPTH)
            for pile in player.held:
                play.set(f"{prefix}.held.{pile}", None, DEPTH)
            for action in ACTIONS:
                play.set(f"{prefix}.actions.{action}", 0, DEPTH)
            play.set(f"{prefix}.done", False, DEPTH)

    def leave(self, play: InsectaPlay) -> None:
        active = play.state.active_player
        for seat, player in play.state.players.items():
            play.set(f"players.{seat}.done", bool(player.space) and seat != active, DEPTH)
            for medal, step in player.medals.items():
                play.set(f"players.{seat}.medals.{medal}", step or None, DEPTH)

    def sheet(self, state: InsectaState) -> scoring.InsectaSheet:
        return scoring.build_sheet(state)

    def unknown_figures(self, state: InsectaState) -> Iterator[SheetFigure]:
        for seat in scoring.players_missing_fragment_points(state):
            yield SheetFigure(seat, "fragment_points")

    def sheet_counts(self, state: InsectaState) -> dict[str, int]:
        return {seat: player.fragments for seat, player in state.players.items()}

    def outdated_figures(
        self, state: InsectaState, sheet: Json, known: Json, counts: Mapping[str, int]
    ) -> Iterator[SheetFigure]:
        unvalued = scoring.players_missing_fragment_points(state)
        for seat, known_figures in zip(sorted(state.players), known["players"], strict=True):
            is_missing_from_box = known_figures.get("fragment_points") and seat in unvalued
            if is_missing_from_box or state.players[seat].fragments != counts[seat]:
                yield SheetFigure(seat, "fragment_points")

    def end(self, play: InsectaPlay) -> None:
        """Saves the sheet's points for fragments in the box."""
        super().end(play)
        sheet: scoring.InsectaSheet = from_json(scoring.InsectaSheet, play.state.sheet)
        for seat, figures in zip(sorted(play.state.players), sheet.players, strict=True):
            play.set(f"players.{seat}.score", sum(figures.parts()), SHEET)
            count, points = play.state.players[seat].fragments, figures.fragment_points
            if count and not points:
                play.caution("fragments_score_nothing", player=seat, count=count)
            elif count:
                breaches = fragments.order_breaches(play.state.box.fragments, count, points)
                play.report(*breaches)
                if not breaches:
                    play.set(f"box.fragments.{count}", points, BOX)


def _all_have_spaces(state: InsectaState) -> bool:
    return all(player.space for player in state.players.values())
