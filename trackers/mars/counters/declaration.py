"""The `CounterRules` subclass for Mars."""

from collections.abc import Mapping
from functools import partial
from typing import cast

from trackers.core.counters.counter_rules import DEPTH, CounterRules
from trackers.core.counters.shapes import COUNTED, Counter, change_counter
from trackers.core.model.moves import Move
from trackers.core.model.shapes import Json
from trackers.core.model.state import SheetFigure
from trackers.mars.counters import moves
from trackers.mars.counters.play import CountingPlay, update_rates
from trackers.mars.counters.shapes import CountingPlayer, Produce, RaiseForNobody, Rates
from trackers.mars.counters.sheet import funded_awards, known_sheet, uncounted_awards
from trackers.mars.engine import id_checks
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.api_types import ApiTypes
from trackers.mars.engine.rulebook.expansion import Timing
from trackers.mars.engine.rulebook.rulebook import Content
from trackers.mars.engine.terraforming import reward_steps
from trackers.mars.model.moves import (
    ChooseCorporation,
    ChooseUnknownCorporation,
    ConvertHeat,
    ConvertPlants,
    MarsMove,
)
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState, Player
from trackers.mars.model.vocabulary import RESOURCES, Parameter

PHASES = ("action", "final_greenery", "finished")
HANDLERS = {
    move.type: rule for move, rule in {**moves.SHARED_HANDLERS, **moves.EXPANSION.moves}.items()
}
# Player fields that only a table with turns uses.
TURN_FIELDS = ("passed", "researched", "extra_actions", "first_action_owed", "first_action_of")


class MarsCounterRules(CounterRules[MarsState]):
    moves_at_both_depths = frozenset(move.type for move in moves.SHARED_HANDLERS)
    counters_only_moves = frozenset(move.type for move in moves.EXPANSION.moves)
    reopened_phase = "final_greenery"

    def __init__(self, content: Content, api_types: ApiTypes) -> None:
        self.content, self.api_types = content, api_types
        tracks = (track.id for expansion in content.expansions for track in expansion.tracks)
        in_production = partial(Counter, read_by=(Produce.type,))
        self.counters = (
            in_production("terraform_rating", "terraform_rating"),
            *(
                (in_production if id == "energy" else Counter)(id, f"stock.{id}")
                for id in RESOURCES
            ),
            *(in_production(f"{id}_production", f"production.{id}") for id in RESOURCES),
            *(in_production(id, id, of="table", only_if=id) for id in tracks),
        )

    def begin(self, state: MarsState, move: Move) -> MarsPlay:
        """Choosing a corporation runs its triggers, since they affect what it starts with."""
        uses_cards = isinstance(move, ChooseCorporation | ChooseUnknownCorporation)
        play_type = MarsPlay if uses_cards else CountingPlay
        return play_type(state, move, self.content.rulebook(state))

    def count(self, play: MarsPlay, counter: Counter, by: int) -> None:
        before = counter.value(play.state, play.player)
        change_counter(play, counter, play.player, by)
        if counter.of == "player":
            return
        if by < 0:
            play.caution("lowered")
        reward_steps(play, cast(Parameter, counter.id), before, COUNTED)
        play.finish_steps()

    def resolve(self, play: MarsPlay, move: MarsMove) -> None:
        id_checks.check_move(play.state, move, play.rulebook)
        HANDLERS[move.type](play, move)
        play.finish_steps()

    def moves_to_try(self, state: MarsState, player: str) -> list[MarsMove]:
        offers: list[MarsMove] = [ConvertPlants(player=player)]
        if state.phase == "action":
            tracks = self.content.rulebook(state).tracks
            offers += [ConvertHeat(player=player), Produce(player=player)]
            offers += (RaiseForNobody(player=player, parameter=track) for track in tracks)
        return offers if state.phase != "finished" else []

    def update_status(self, play: MarsPlay) -> None:
        if play.state.phase not in PHASES:
            play.set("phase", "action", DEPTH)
        play.set("active_player", None, DEPTH)
        play.set("actions_taken", 0, DEPTH)
        for seat, player in play.state.players.items():
            for field in TURN_FIELDS:
                play.set(f"players.{seat}.{field}", getattr(Player, field), DEPTH)
            if player.as_type(CountingPlayer).rates is None:
                play.set(f"players.{seat}.rates", Rates(), DEPTH)

    def enter(self, play: MarsPlay) -> None:
        for seat in play.state.players:
            update_rates(play, seat, DEPTH)
        current_phase = play.rulebook.phases.get(play.state.phase)
        # Production has already run, so finish the generation without repeating it.
        if current_phase and current_phase.timing is Timing.SOLAR_PHASE:
            moves.end_solar_phase(play, current_phase)

    def sheet(self, state: MarsState) -> MarsSheet:
        return known_sheet(state, self.content, self.api_types)

    def unknown_figures(self, state: MarsState) -> list[SheetFigure]:
        return _award_figures(state, uncounted_awards(state, self.content))

    def outdated_figures(
        self, state: MarsState, sheet: Json, known: Json, counts: Mapping[str, int]
    ) -> list[SheetFigure]:
        added = set(funded_awards(state)) - {*known.get("awards", ()), *sheet.get("awards", ())}
        return _award_figures(state, added)


def _award_figures(state: MarsState, awards: set[str]) -> list[SheetFigure]:
    return [SheetFigure(seat, f"award_figures.{id}") for seat in state.players for id in awards]
