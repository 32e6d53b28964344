"""Terraforming Mars as the core sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import get_args

from trackers.core.game import Game, Options
from trackers.core.moves import Move
from trackers.core.score import Score
from trackers.core.shapes import Json
from trackers.mars.catalogue import MarsCatalogue, catalogue
from trackers.mars.engine import ids, offers, turns
from trackers.mars.engine.box import Rulebook
from trackers.mars.engine.card import Card
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.reconciling import reconcile
from trackers.mars.engine.scoring import score_state
from trackers.mars.engine.setup import MarsOptions, opening_state
from trackers.mars.midway import from_corporations
from trackers.mars.model import moves
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.state import MarsState
from trackers.mars.score_only import MarsSheet, score_sheet
from trackers.mars.sets import maps as hellas_elysium
from trackers.mars.sets import prelude
from trackers.mars.sets.base import BASE

EXPANSIONS = (prelude.EXPANSION, hellas_elysium.EXPANSION)
RULEBOOK = Rulebook(BASE, *EXPANSIONS)
EveryRule = StrEnum("EveryRule", {code: code for code in RULEBOOK.breach_codes})  # type: ignore[misc]


class Mars(Game[MarsState]):
    id = "mars"
    seats = range(1, 6)
    rules = EveryRule
    state_type = MarsState
    options_type = MarsOptions
    catalogue_type = MarsCatalogue
    sheet_type = MarsSheet
    move_types = tuple(RULEBOOK.moves)
    choice_types = get_args(MarsChoice)

    def __init__(self, cards: Sequence[Card] = BASE.cards) -> None:
        self.rulebook = Rulebook(replace(BASE, cards=cards), *EXPANSIONS)
        self.deck = self.rulebook.deck

    def set_up(self, names: dict[str, str], options: MarsOptions) -> MarsState:
        return opening_state(names, options)

    def start(
        self, names: Sequence[str], options: Options, position: Json | None = None
    ) -> MarsState:
        as_given = super().start(names, options, position)
        if not (position and isinstance(options, MarsOptions) and options.from_corporations):
            return as_given
        opening = super().start(names, options)
        return super().start(names, options, from_corporations(self, opening, position))

    def begin(self, state: MarsState, move: Move) -> MarsPlay:
        return MarsPlay(state, move, self.rulebook)

    def resolve(self, play: MarsPlay, move: moves.MarsMove) -> None:
        ids.check_move(play.state, move, self.deck)
        self.rulebook.moves[type(move)](play, move)
        play.finish_steps()
        turns.carry_on(play)

    def moves_to_try(
        self, state: MarsState, player: str, cards: Sequence[str]
    ) -> Iterable[moves.MarsMove]:
        return offers.moves_to_try(state, self.rulebook, player, cards)

    def score(self, state: MarsState) -> Score:
        return score_state(state, self.rulebook)

    def score_sheet(self, sheet: MarsSheet) -> Score:
        return score_sheet(sheet, self.deck)

    def check_ids(self, state: MarsState) -> None:
        ids.check_state(state, self.deck)

    def reconcile(self, play: MarsPlay, before: MarsState) -> None:
        reconcile(play, before)

    def is_redundant(self, state: MarsState, move: object) -> bool:
        return turns.is_redundant(state, move)

    def round(self, state: MarsState) -> int:
        return state.generation

    def is_over(self, state: MarsState) -> bool:
        return state.phase == "finished"

    def catalogue(self) -> MarsCatalogue:
        return catalogue(self.rulebook)

    def card_name(self, state: MarsState | None, card: str) -> str | None:
        owned = (
            (self.deck.owned(player, card) for player in state.players.values()) if state else ()
        )
        found = self.deck.printed.get(card) or next(filter(None, owned), None)
        return found.name if found else None

    def translated_name(self, card: str, language: str) -> str | None:
        japanese = self.rulebook.japanese.get(card)
        if language != "ja" or japanese is None:
            return None
        # The translation is ours, so the number is what finds the card on the table.
        number = self.deck.printed[card].printed_number
        return f"{japanese.name} #{number}" if number else japanese.name
