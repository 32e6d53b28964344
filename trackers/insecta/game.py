"""Insecta's implementation of `Game`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from trackers.core.game import Game
from trackers.core.model.moves import Move
from trackers.core.model.score import Score
from trackers.core.model.state import Change
from trackers.core.rules.corrections import ADJUSTMENT
from trackers.insecta import offers
from trackers.insecta.catalogue import CATALOGUE, InsectaCatalogue
from trackers.insecta.counters import InsectaCounterRules
from trackers.insecta.engine import (
    action_spaces,
    fragments,
    letters,
    medals,
    moved_tiles,
    researchers,
    scoring,
    tile_placement,
    travel_and_collect,
    turns,
)
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.engine.turns import Handler, in_turn
from trackers.insecta.id_checks import check_state
from trackers.insecta.model import moves
from trackers.insecta.model.breaches import ASSUMED, Rule
from trackers.insecta.model.state import InsectaState
from trackers.insecta.omitted_values import InsectaOmittedValues
from trackers.insecta.setup import InsectaOptions, opening_state
from trackers.insecta.summary import InsectaSummariser
from trackers.insecta.summary.explainer import InsectaExplainer

HANDLERS: dict[type[moves.InsectaMove], Handler] = {
    moves.ChooseResearcher: researchers.choose_researcher,
    moves.TakeSpace: action_spaces.take_space,
    moves.Travel: in_turn(travel_and_collect.travel),
    moves.TakeLetter: in_turn(letters.take_letter),
    moves.Collect: in_turn(travel_and_collect.collect),
    moves.Place: in_turn(tile_placement.place),
    moves.ScoreLetter: in_turn(letters.score_letter),
    moves.ClaimMedal: in_turn(medals.claim_medal),
    moves.UsePower: in_turn(researchers.use_power, assumed=True),
    moves.EndTurn: turns.end_turn,
    moves.ValueFragments: lambda play, _: fragments.ask_fragment_points(play),
}


class Insecta(Game[InsectaState]):
    id = "insecta"
    seats = range(2, 5)
    summariser = InsectaSummariser
    counter_rules = InsectaCounterRules()
    explainer = InsectaExplainer
    rules = Rule
    assumed_rules = ASSUMED
    omitted_values = InsectaOmittedValues()
    state_type = InsectaState
    options_type = InsectaOptions
    catalogue_type = InsectaCatalogue
    sheet_type = scoring.InsectaSheet
    move_types = tuple(HANDLERS)
    choice_types = get_args(moves.InsectaChoice)

    def set_up(self, names: dict[str, str], options: InsectaOptions) -> InsectaState:
        return opening_state(names, options)

    def create_play(self, state: InsectaState, move: Move) -> InsectaPlay:
        return InsectaPlay(state, move)

    def resolve(self, play: InsectaPlay, move: moves.InsectaMove) -> None:
        HANDLERS[type(move)](play, move)
        if not play.guessing:
            turns.advance(play)

    def moves_to_try(
        self, state: InsectaState, player: str, cards: Sequence[str]
    ) -> Iterable[moves.InsectaMove]:
        return offers.moves_to_try(state, player)

    def score(self, state: InsectaState) -> Score:
        return scoring.score_state(state)

    def score_sheet(self, sheet: scoring.InsectaSheet) -> Score:
        return scoring.score_sheet(sheet)

    def check_ids(self, state: InsectaState) -> None:
        check_state(state)

    def reconcile(self, play: InsectaPlay, before: InsectaState) -> None:
        if (active := play.state.active_player) not in (None, before.active_player):
            play.set(f"players.{active}.done", False, ADJUSTMENT)
        researchers.update_starting_camps(play, before)
        turns.advance(play)

    def is_redundant(self, state: InsectaState, move: object) -> bool:
        return isinstance(move, moves.EndTurn) and state.players[move.player].done

    def pieces_moved(self, was: Sequence[Change], now: Sequence[Change]) -> Mapping[str, str]:
        return moved_tiles.find_new_keys(was, now)

    def with_moved_pieces(self, move: Move, moved: Mapping[str, str]) -> Move:
        return moved_tiles.with_new_keys(move, moved)

    def waiting_on(self, state: InsectaState) -> Iterable[str]:
        players = sorted(state.players.items())
        if state.phase == "setup":
            return [seat for seat, player in players if not player.researcher]
        if state.phase == "scoring":
            counts = {seat: str(player.fragments) for seat, player in players if player.fragments}
            return [seat for seat, count in counts.items() if count not in state.box.fragments]
        return super().waiting_on(state)

    def round(self, state: InsectaState) -> int:
        return state.round

    def is_over(self, state: InsectaState) -> bool:
        return state.phase == "finished"

    def catalogue(self) -> InsectaCatalogue:
        return CATALOGUE

    def card_name(self, state: InsectaState | None, card: str) -> None:
        return None


GAME = Insecta()
