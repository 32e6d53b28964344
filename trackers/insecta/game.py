from collections.abc import Iterable, Sequence
from typing import get_args

from trackers.core.game import Game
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
    play_type = InsectaPlay
    state_type = InsectaState
    options_type = InsectaOptions
    catalogue_type = InsectaCatalogue
    sheet_type = scoring.InsectaSheet
    move_types = tuple(HANDLERS)
    choice_types = get_args(moves.InsectaChoice)

    set_up = staticmethod(opening_state)
    score = staticmethod(scoring.score_state)
    score_sheet = staticmethod(scoring.score_sheet)
    check_ids = staticmethod(check_state)
    pieces_moved = staticmethod(moved_tiles.find_new_keys)
    with_moved_pieces = staticmethod(moved_tiles.with_new_keys)

    def resolve(self, play: InsectaPlay, move: moves.InsectaMove) -> None:
        HANDLERS[type(move)](play, move)
        if not play.guessing:
            turns.advance(play)

    def moves_to_try(
        self, state: InsectaState, player: str, cards: Sequence[str]
    ) -> Iterable[moves.InsectaMove]:
        return offers.moves_to_try(state, player)

    def reconcile(self, play: InsectaPlay, before: InsectaState) -> None:
        if (active := play.state.active_player) not in (None, before.active_player):
            play.set(f"players.{active}.done", False, ADJUSTMENT)
        researchers.update_starting_camps(play, before)
        turns.advance(play)

    def is_redundant(self, state: InsectaState, move: object) -> bool:
        return isinstance(move, moves.EndTurn) and state.players[move.player].done

    def waiting_on(self, state: InsectaState) -> Iterable[str]:
        players = sorted(state.players.items())
        if state.phase == "setup":
            return [seat for seat, player in players if not player.researcher]
        if state.phase == "scoring":
            return sorted(scoring.players_missing_fragment_points(state))
        return super().waiting_on(state)

    def round(self, state: InsectaState) -> int:
        return state.round

    def catalogue(self) -> InsectaCatalogue:
        return CATALOGUE


GAME = Insecta()
