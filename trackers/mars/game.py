"""Terraforming Mars as the core sees it."""

from collections.abc import Collection, Iterable, Sequence
from typing import get_args

from trackers.core.game import Game
from trackers.core.score import Score
from trackers.core.state import Change
from trackers.core.verdict import Verdict
from trackers.mars import actions, ids, moves, offers, tableau, turns
from trackers.mars.actions import Handler, as_action
from trackers.mars.card import Card
from trackers.mars.cards import ALL_CARDS
from trackers.mars.cards.japanese import NAMES
from trackers.mars.catalogue import MarsCatalogue, catalogue
from trackers.mars.choices import MarsChoice
from trackers.mars.deck import Deck
from trackers.mars.play import MarsPlay
from trackers.mars.reconciling import reconcile
from trackers.mars.rules import Rule
from trackers.mars.scoring import score_state
from trackers.mars.setup import MarsOptions, opening_state
from trackers.mars.sheet import MarsSheet, score_sheet
from trackers.mars.state import MarsState
from trackers.mars.unknown import card_from

HANDLERS: dict[type[moves.MarsMove], Handler] = {
    moves.ChooseCorporation: tableau.choose_corporation,
    moves.BuyCards: tableau.buy_cards,
    moves.FirstAction: as_action(actions.first_action),
    moves.PlayCard: as_action(tableau.play_card),
    moves.PlayUnknownCard: as_action(tableau.play_unknown_card),
    moves.CardAction: as_action(actions.card_action),
    moves.StandardProject: as_action(actions.standard_project),
    moves.SellPatents: as_action(actions.sell_patents),
    moves.ConvertPlants: as_action(actions.convert_plants),
    moves.ConvertHeat: as_action(actions.convert_heat),
    moves.ClaimMilestone: as_action(actions.claim_milestone),
    moves.FundAward: as_action(actions.fund_award),
    moves.EndTurn: turns.end_turn,
    moves.Pass: turns.pass_generation,
    moves.FinalGreenery: actions.final_greenery,
    moves.Finish: turns.finish,
}


class Mars(Game[MarsState]):
    id = "mars"
    seats = range(1, 6)
    rules = Rule
    state_type = MarsState
    options_type = MarsOptions
    catalogue_type = MarsCatalogue
    sheet_type = MarsSheet
    move_types = tuple(HANDLERS)
    choice_types = get_args(MarsChoice)

    def __init__(self, cards: Iterable[Card] = ALL_CARDS) -> None:
        self.deck = Deck(cards, card_from)

    def set_up(self, names: dict[str, str], options: MarsOptions) -> MarsState:
        return opening_state(names, options)

    def resolve(
        self, state: MarsState, move: moves.MarsMove, once_forced: Collection[int]
    ) -> Verdict[MarsState]:
        ids.check_move(state, move, self.deck)
        play = MarsPlay(state, move, self.deck, once_forced)

        def rules() -> None:
            HANDLERS[type(move)](play, move)
            play.finish_steps()
            turns.carry_on(play)

        return play.verdict(rules)

    def moves_to_try(
        self, state: MarsState, player: str, cards: Sequence[str]
    ) -> Iterable[moves.MarsMove]:
        return offers.moves_to_try(state, self.deck, player, cards)

    def score(self, state: MarsState) -> Score:
        return score_state(state, self.deck)

    def score_sheet(self, sheet: MarsSheet) -> Score:
        return score_sheet(sheet, self.deck)

    def check_ids(self, state: MarsState) -> None:
        ids.check_state(state, self.deck)

    def reconcile(self, before: MarsState, edited: MarsState) -> list[Change]:
        play = MarsPlay(edited, moves.MarsMove(type="adjust", player="p1"), self.deck)
        reconcile(play, before)
        return play.changes

    def is_redundant(self, state: MarsState, move: object) -> bool:
        return turns.is_redundant(state, move)

    def round(self, state: MarsState) -> int:
        return state.generation

    def is_over(self, state: MarsState) -> bool:
        return state.phase == "finished"

    def catalogue(self) -> MarsCatalogue:
        return catalogue(self.deck)

    def card_name(self, state: MarsState | None, card: str) -> str | None:
        owned = (
            (self.deck.owned(player, card) for player in state.players.values()) if state else ()
        )
        found = self.deck.printed.get(card) or next(filter(None, owned), None)
        return found.name if found else None

    def translated_name(self, card: str, language: str) -> str | None:
        if language != "ja" or card not in NAMES:
            return None
        # The translation is ours, so the number is what finds the card on the table.
        number = self.deck.printed[card].printed_number
        return f"{NAMES[card].name} #{number}" if number else NAMES[card].name
