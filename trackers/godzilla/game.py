from collections.abc import Iterable
from typing import get_args

from trackers.core.game import Game
from trackers.core.model.moves import Move
from trackers.core.model.shapes import Json
from trackers.godzilla import id_checks, offers
from trackers.godzilla.after_edits import reconcile
from trackers.godzilla.catalogue import CATALOGUE, GodzillaCatalogue
from trackers.godzilla.counters import GodzillaCounterRules
from trackers.godzilla.engine import actions, damage, effects, events, game_end, turns
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.engine.refresh import refresh
from trackers.godzilla.engine.scoring import GodzillaSheet, score_sheet, score_state
from trackers.godzilla.model import moves
from trackers.godzilla.model.breaches import ASSUMED, Rule
from trackers.godzilla.model.choices import GodzillaChoice
from trackers.godzilla.model.named_cards import NAMED_CARDS
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.omitted_values import GodzillaOmittedValues
from trackers.godzilla.setup import GodzillaOptions, opening_state
from trackers.godzilla.summary import GodzillaSummariser
from trackers.godzilla.summary.explainer import GodzillaExplainer

HANDLERS: dict[type[moves.GodzillaMove], turns.Handler] = {
    moves.PlayCard: turns.as_action(actions.play_card),
    moves.SpecialAction: turns.as_action(actions.special_action),
    moves.Pass: turns.pass_turn,
    moves.EndTurn: turns.end_turn,
    moves.Defend: damage.defend,
    moves.DeclareEffect: effects.declare,
    moves.Shock: damage.shock,
    moves.Refresh: refresh,
    moves.ResolveEvent: events.resolve_event,
    moves.EndRound: game_end.end_round,
    moves.RevealTrophies: game_end.reveal_trophies,
}


class Godzilla(Game[GodzillaState]):
    id = "godzilla"
    seats = range(2, 5)
    summariser = GodzillaSummariser
    explainer = GodzillaExplainer
    rules = Rule
    assumed_rules = ASSUMED
    shared_moves = frozenset({"resolve_event", "end_round", "shock", "end_phase"})
    table_events = frozenset({"end_phase", "end_round"})
    final_moves = Game.final_moves | {moves.RevealTrophies.type}
    counter_rules = GodzillaCounterRules()
    omitted_values = GodzillaOmittedValues()
    play_type = GodzillaPlay
    state_type = GodzillaState
    options_type = GodzillaOptions
    catalogue_type = GodzillaCatalogue
    sheet_type = GodzillaSheet
    move_types = (*HANDLERS, moves.EndPhase, moves.TakeToken)
    choice_types = get_args(GodzillaChoice)

    set_up = staticmethod(opening_state)
    moves_to_try = staticmethod(offers.moves_to_try)
    score = staticmethod(score_state)
    score_sheet = staticmethod(score_sheet)
    check_ids = staticmethod(id_checks.check_state)
    reconcile = staticmethod(reconcile)
    is_redundant = staticmethod(turns.is_redundant)

    def resolve(self, play: GodzillaPlay, move: moves.GodzillaMove) -> None:
        id_checks.check_move(play.state, move)
        HANDLERS[type(move)](play, move)
        effects.finish_cards(play)
        turns.advance(play)

    def without_outdated_figures(
        self, move: Move, before: GodzillaState, now: GodzillaState
    ) -> Move:
        if isinstance(move, moves.RevealTrophies):
            return game_end.drop_outdated_dominance(move, before, now)
        return super().without_outdated_figures(move, before, now)

    def may_repeat(self, move: Json, unseen: Json) -> bool:
        # Players enter their own hits at the same time, and the rules reject duplicates.
        if move.get("partial") and unseen.get("partial"):
            return move.get("player") == unseen.get("player")
        return super().may_repeat(move, unseen)

    def waiting_on(self, state: GodzillaState) -> Iterable[str]:
        seats = state.seats_from(state.king)
        if state.tracking == "counters":
            return []
        if state.hits:
            return dict.fromkeys(hit.target for hit in state.hits)
        if state.phase == "refresh":
            return [seat for seat in seats if not state.players[seat].refreshed]
        if state.phase == "scoring":
            return [seat for seat in seats if state.players[seat].dominance is None]
        event = next((each for each in state.events if each not in state.events_resolved), None)
        if state.phase == "event" and event and event != "rush_hour":
            # The player who moves the vehicles is the first to count their hits.
            seats = state.seats_from(state.active_player or state.king)
            return [seat for seat in seats if seat not in state.hits_counted.get(event, ())]
        return super().waiting_on(state)

    def round(self, state: GodzillaState) -> int:
        return state.round

    def catalogue(self) -> GodzillaCatalogue:
        return CATALOGUE

    def card_names(self, state: GodzillaState | None) -> dict[str, list[str]]:
        cards = *NAMED_CARDS.items(), *(state.box.cards.items() if state else ())
        return {id: [card.name] for id, card in cards}

    def card_name(self, state: GodzillaState | None, card: str) -> str | None:
        found = (state.box.cards.get(card) if state else None) or NAMED_CARDS.get(card)
        return found.name if found else None


GAME = Godzilla()
