from collections.abc import Collection, Iterable, Sequence
from typing import cast

from trackers.core.game import Game
from trackers.core.model.moves import Move
from trackers.core.model.shapes import Json
from trackers.core.model.status import Status
from trackers.core.model.verdict import Verdict
from trackers.core.rules.corrections import Adjust
from trackers.core.rules.values import ValueChoice
from trackers.guardians import id_checks, offers, setup
from trackers.guardians.after_edits import reconcile
from trackers.guardians.cards import STRONGHOLD_SETS, lookup
from trackers.guardians.cards.name_search import names_by_id
from trackers.guardians.cards.typed_description import CARD_DESCRIPTION
from trackers.guardians.catalogue import GuardiansCatalogue, catalogue
from trackers.guardians.checks.combat_check import COMBAT_CHECK
from trackers.guardians.checks.deck_check import DECK_CHECK
from trackers.guardians.checks.stack_check import STACK_CHECK
from trackers.guardians.counters import GuardiansCounterRules
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.scoring import GuardiansSheet, score_sheet, score_state
from trackers.guardians.engine.spaces import lands_of
from trackers.guardians.formats import UPGRADES
from trackers.guardians.model import moves
from trackers.guardians.model.board import SeatId
from trackers.guardians.model.breaches import ASSUMED, Rule
from trackers.guardians.model.state import Box, GuardiansState
from trackers.guardians.move_handlers import HANDLERS, resolve
from trackers.guardians.omitted_values import GuardiansOmittedValues
from trackers.guardians.summary import GuardiansSummariser
from trackers.guardians.summary.explainer import GuardiansExplainer


class Guardians(Game[GuardiansState]):
    id = "guardians"
    seats = range(2, 3)
    summariser = GuardiansSummariser
    explainer = GuardiansExplainer
    rules = Rule
    assumed_rules = ASSUMED
    shared_moves = frozenset(
        {
            "up_cards",
            "go_first",
            "match_up",
            "dispel",
            "state_result",
            "combat_outcome",
            "end_combat",
            "end_turn",
        }
    )
    table_events = frozenset({"end_turn"})
    calculators = (STACK_CHECK, DECK_CHECK, COMBAT_CHECK, CARD_DESCRIPTION)
    counter_rules = GuardiansCounterRules()
    upgrades = UPGRADES
    omitted_values = GuardiansOmittedValues()
    play_type = GuardiansPlay
    state_type = GuardiansState
    options_type = setup.GuardiansOptions
    catalogue_type = GuardiansCatalogue
    sheet_type = GuardiansSheet
    move_types = (*HANDLERS, moves.GoFirst)
    choice_types = (ValueChoice,)

    set_up = staticmethod(setup.opening_state)
    resolve = staticmethod(resolve)
    score = staticmethod(score_state)
    score_sheet = staticmethod(score_sheet)
    check_ids = staticmethod(id_checks.check_state)
    reconcile = staticmethod(reconcile)
    catalogue = staticmethod(catalogue)

    def judge(
        self, state: GuardiansState, move: Move, once_forced: Collection[int] = ()
    ) -> Verdict[GuardiansState]:
        if isinstance(move, Adjust):
            lookup.require_vitality(move.edits)
        return super().judge(state, move, once_forced)

    def moves_to_try(
        self, state: GuardiansState, player: str, cards: Sequence[str]
    ) -> Iterable[moves.GuardiansMove]:
        for card in cards:
            lookup.require_card(state.box, card, "cards")
        return offers.moves_to_try(state, cast(SeatId, player), cards)

    def is_redundant(self, state: GuardiansState, move: object) -> bool:
        return isinstance(move, moves.EndTurn) and self.is_over(state)

    def may_repeat(self, move: Json, unseen: Json) -> bool:
        """Both players enter these moves at once, so only the same fighter or seat is a repeat."""
        match move["type"], unseen.get("type"):
            case "card_effect", "card_effect":
                return bool(move["fighter"] == unseen.get("fighter"))
            case "command_cards", "command_cards":
                return not set(move["cards"]).isdisjoint(unseen.get("cards", ()))
        return super().may_repeat(move, unseen)

    def status(self, state: GuardiansState) -> Status:
        lands = {seat: lands_of(state, seat) for seat in state.players}
        return Status(tuple(self.waiting_on(state)), {"lands": lands})

    def waiting_on(self, state: GuardiansState) -> Iterable[str]:
        players = sorted(state.players.items())
        if state.phase == "finished" or state.tracking == "counters":
            return []
        if state.combat:
            return state.seats_from(state.combat.attacker)
        if state.phase == "setup":
            return [seat for seat, player in players if not (player.guardian and player.stronghold)]
        return super().waiting_on(state) or sorted(state.players)

    def round(self, state: GuardiansState) -> int:
        return state.turn

    def card_names(self, state: GuardiansState | None) -> dict[str, list[str]]:
        return names_by_id(state.box if state else Box())

    def card_name(self, state: GuardiansState | None, card: str) -> str | None:
        if found := lookup.find_card(state.box if state else Box(), card):
            return found.name
        # A stored breach may name a typed card that has since been deleted.
        return "?" if card.startswith(lookup.APP_CARD_ID_PREFIX) else STRONGHOLD_SETS.get(card)


GAME = Guardians()
