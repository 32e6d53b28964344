"""Summaries of Guardians moves."""

from collections.abc import Sequence
from typing import Any

from trackers.core.text.summary import Summariser, signed
from trackers.guardians.cards.lookup import APP_CARD_ID_PREFIX
from trackers.guardians.model import moves
from trackers.guardians.model.board import enemy_of
from trackers.guardians.model.state import GuardiansState, Terrain

DASH = "\N{EN DASH}"


class GuardiansSummariser(Summariser[GuardiansState]):
    def format_move(self, move: moves.GuardiansMove) -> str:
        """A recorded move also names its target card, or the combat's space."""
        what = self._format_special_case(move) or super().format_move(move)
        if not isinstance(move, moves.CombatMove):
            return what
        if move.aimed_at:
            return f"{what} → {self.term('card', move.aimed_at)}"
        return f"{what} ({move.fought_on})" if move.fought_on else what

    def _format_special_case(self, move: moves.GuardiansMove) -> str | None:
        match move:
            case moves.SetUp(guardian=str(card)):
                return self.term("card", card)
            case moves.PlaceShield():
                return self._with_space(self.term("shield", move.shield), move.space)
            case moves.LayTerrain(card=str(card)):
                return self._with_space(self.term("card", card), move.space)
            case moves.Garrison():
                code = "summary.leave_garrison" if move.present else "summary.remove_garrison"
                return self.fill(code, space=move.space)
            case moves.CombatOutcome():
                code = "summary.combat_won" if move.holder else "summary.both_wiped_out"
                return self.translate(code, {"player": move.holder})
            case moves.AreaAttack():
                return f"{super().format_move(move)} → {self.player_name(enemy_of(move.player))}"
            case moves.Channel():
                code = "summary.channeler" if move.channeler else "summary.guardian_channels"
                return self.translate(code, {"card": move.channeler})
            case moves.CardEffect():
                effect = self.term("fate", move.fate) if move.fate else signed(move.bonus)
                return f"{super().format_move(move)}: {effect}"
            case moves.StateResult():
                code = "summary.push" if move.result == "push" else "summary.wins"
                return self.translate(code, {"player": move.result})
        return None

    def format_edit(self, path: Sequence[str], value: Any) -> str | None:
        if isinstance(value, Terrain):
            return self._with_space(self.term("card", value.card), path[1])
        return super().format_edit(path, value)

    def format_value(self, section: str, value: Any) -> str:
        match section:
            case "path":
                return DASH.join(value)
            case "creatures":
                return f" {DASH} ".join(self.term("card", card) for card in value.values())
        return super().format_value("card" if section == "cards" else section, value)

    def term(self, section: str, id: str) -> str:
        if section == "card" and id in self.state.box.cards:
            return self.state.box.cards[id].name
        if id.startswith(APP_CARD_ID_PREFIX):
            return self.fill("summary.lost_card")
        return super().term(section, id)

    def _with_space(self, what: str, space: str) -> str:
        return self.fill("summary.on", what=what, space=space)
