"""The `Game` subclass for Terraforming Mars, built from a list of expansions."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import ClassVar, cast

from trackers.core.game import Game, Options
from trackers.core.languages import load_words
from trackers.core.model.forecast import Forecast
from trackers.core.model.moves import Move
from trackers.core.model.score import Score, Standing
from trackers.core.model.shapes import Json
from trackers.core.model.verdict import Breach, Verdict
from trackers.mars.catalogue import MarsCatalogue, catalogue, catalogue_type
from trackers.mars.corporation_defaults import fill_from_corporations
from trackers.mars.counters.declaration import MarsCounterRules
from trackers.mars.counters.moves import EXPANSION as COUNTERS
from trackers.mars.engine import id_checks
from trackers.mars.engine.after_edits import duplicate_card_faults, reconcile
from trackers.mars.engine.cards.deck import Deck
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.payment import fees
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.api_types import ApiTypes
from trackers.mars.engine.rulebook.expansion import Expansion
from trackers.mars.engine.rulebook.rulebook import Content
from trackers.mars.engine.scoring import score_state
from trackers.mars.engine.setup import opening_state, with_starting_levels
from trackers.mars.engine.turn import generation, milestones_awards, offers, turns
from trackers.mars.expansions import EXPANSIONS
from trackers.mars.model.breaches import Rule
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet
from trackers.mars.model.state import MarsState
from trackers.mars.omitted_values import MarsOmittedValues
from trackers.mars.parts.unlisted_cards import CARD_DESCRIPTION, card_from_face
from trackers.mars.score_only import score_sheet
from trackers.mars.summary import MarsSummariser
from trackers.mars.summary.explainer import explainer_with


class MarsOf(Game[MarsState]):
    """A subclass lists its `expansions`, which supply its rules and its API types."""

    id = "mars"
    seats = range(1, 6)
    summariser = MarsSummariser
    shared_moves = frozenset({"produce", "raise_for_nobody"})
    table_events = frozenset({"produce"})
    calculators = (CARD_DESCRIPTION,)
    counter_rules: ClassVar[MarsCounterRules]
    content: ClassVar[Content]
    api_types: ClassVar[ApiTypes]
    deck: ClassVar[Deck]

    reconcile = staticmethod(reconcile)
    is_redundant = staticmethod(turns.is_redundant)

    def __init_subclass__(cls, expansions: Sequence[Expansion] = ()) -> None:
        if not expansions:
            return
        expansions = (*expansions, COUNTERS)
        cls.content, cls.api_types = Content(expansions, card_from_face), ApiTypes(expansions)
        cls.deck = cls.content.deck
        cls.counter_rules = MarsCounterRules(cls.content, cls.api_types)
        cls.omitted_values = MarsOmittedValues(cls.content)
        codes = {code: code for expansion in expansions for code in expansion.breach_codes}
        cls.explainer = explainer_with(expansions)
        cls.rules = cast(type[StrEnum], StrEnum("EveryRule", codes))
        cls.state_type = cls.api_types.state
        cls.options_type = cls.api_types.options
        cls.catalogue_type = catalogue_type(expansions, cls.api_types)
        cls.sheet_type = cls.api_types.sheet
        cls.move_types = tuple(cls.api_types.moves.values())
        cls.choice_types = cls.api_types.choices

    def set_up(self, names: dict[str, str], options: MarsOptions) -> MarsState:
        return opening_state(names, options, self.content, self.api_types)

    def start(
        self, names: Sequence[str], options: Options, position: Json | None = None
    ) -> MarsState:
        validated = super().start(names, options, position)
        if not (position and isinstance(options, MarsOptions) and options.from_corporations):
            return validated
        opening = super().start(names, options)
        return super().start(names, options, fill_from_corporations(self, opening, position))

    def create_play(self, state: MarsState, move: Move) -> MarsPlay:
        if state.tracking == "counters":
            return self.counter_rules.begin(state, move)
        return MarsPlay(state, move, self.content.rulebook(state))

    def resolve(self, play: MarsPlay, move: MarsMove) -> None:
        id_checks.check_move(play.state, move, play.rulebook)
        if (handler := play.rulebook.moves.get(move.type)) is None:
            play.refuse(Rule.MOVE_NOT_IN_THIS_GAME)
        handler(play, move)
        play.finish_steps()
        generation.advance_game(play)

    def judge(
        self, state: MarsState, move: Move, once_forced: Collection[int] = ()
    ) -> Verdict[MarsState]:
        verdict = super().judge(state, move, once_forced)
        is_unsettled = (verdict.question or verdict.breaches) and state.tracking == "full"
        if is_unsettled and not once_forced and self.content.rulebook(state).charges_fees(state):
            return fees.judge_with_fees(partial(self._judge_reserving, state), move, verdict)
        return verdict

    def edit_breaches(self, before: MarsState, edited: MarsState) -> Iterator[Breach]:
        return duplicate_card_faults(before, edited, self.deck)

    def judge_offer(self, state: MarsState, move: Move) -> Verdict[MarsState]:
        # Converted here, since `options` drops most moves by their type.
        move = self.api_types.moves[move.type](**vars(move))
        offer = super().judge_offer(state, move)
        lacks_only_fee = offer.breaches and fees.is_otherwise_legal(offer)
        return self.judge(state, move) if lacks_only_fee else offer

    def _judge_reserving(
        self, state: MarsState, move: Move, megacredits: int
    ) -> Verdict[MarsState]:
        play = self.create_play(state, move)
        play.reserved_megacredits = megacredits
        return play.verdict(lambda: self.resolve(play, cast(MarsMove, move)))

    def forecasts(self, state: MarsState) -> Iterator[Forecast]:
        def begin(player: str) -> MarsPlay:
            return self.create_play(state, Move(type="forecast", player=player))

        if state.tracking == "full":
            for expansion in self.content.rulebook(state).expansions:
                yield from expansion.forecasts(state, begin)

    def moves_to_try(
        self, state: MarsState, player: str, cards: Sequence[str]
    ) -> Iterator[MarsMove]:
        return offers.moves_to_try(View(state, self.content.rulebook(state), player), cards)

    def score(self, state: MarsState) -> Score:
        return score_state(state, self.content.rulebook(state))

    def standings(self, state: MarsState) -> Iterator[Standing]:
        if state.tracking == "full":
            yield from milestones_awards.standings(state, self.content.rulebook(state))

    def score_sheet(self, sheet: MarsSheet) -> Score:
        return score_sheet(sheet, self.content, self.api_types)

    def check_ids(self, state: MarsState) -> None:
        id_checks.check_state(state, self.content.rulebook(state))

    def apply_position(self, opening: MarsState, position: Json) -> MarsState:
        for expansion in self.content.rulebook(opening).expansions:
            opening = expansion.clear_opening(opening, position)
        state = super().apply_position(opening, position)
        if "starting_levels" in position:
            return replace(state, starting_levels=position["starting_levels"])
        return with_starting_levels(state, self.content.rulebook(opening))

    def waiting_on(self, state: MarsState) -> Iterable[str]:
        seats = state.seats_from(state.first_player)
        if state.phase == "setup":
            return [seat for seat in seats if not state.players[seat].corporation]
        if state.phase == "research":
            return [seat for seat in seats if not state.players[seat].researched]
        return super().waiting_on(state)

    def round(self, state: MarsState) -> int:
        return state.generation

    def catalogue(self) -> MarsCatalogue:
        return catalogue(self.content, self.api_types)

    def card_name(self, state: MarsState | None, card: str) -> str | None:
        if state and card in state.unlisted_awards:
            return state.unlisted_awards[card].name
        if state and card in state.unlisted_milestones:
            return state.unlisted_milestones[card]
        players = state.players.values() if state else ()
        owned = (self.deck.find_owned(player, card) for player in players)
        found = self.deck.printed.get(card) or next(filter(None, owned), None)
        named = found or (state.box.cards.get(card) if state else None)
        return named.name if named else None

    def card_names(self, state: MarsState | None) -> dict[str, list[str]]:
        printed = self.deck.printed.items()
        names = {id: [*filter(None, (card.name, card.printed_number))] for id, card in printed}
        for player in state.players.values() if state else ():
            names |= {id: [each.face.name] for id, each in player.cards.items() if each.face}
        return names

    def ids_for_field(self, noun: str) -> Collection[str]:
        if noun in ("space", "tile"):
            return {id: None for board in self.content.boards.values() for id in board.spaces}
        return self.deck.ids_of(noun)

    def translated_name(self, card: str, language: str) -> str | None:
        name = load_words("trackers.mars", language).get(f"card_name.{card}")
        if name is None:
            return None
        # The translation is ours, so the number is what finds the card on the table.
        number = self.deck.printed[card].printed_number
        return f"{name} #{number}" if number else name


class Mars(MarsOf, expansions=EXPANSIONS):
    example_move: ClassVar[Json] = {
        "type": "choose_corporation",
        "player": "p1",
        "corporation": "ecoline",
        "cards_bought": 4,
    }
    example_sheet: ClassVar[Json] = {
        "players": [{"name": "Ada", "terraform_rating": 41, "card_points": 12}]
    }


GAME = Mars()
