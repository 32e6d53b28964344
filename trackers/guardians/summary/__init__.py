"""The moves of Guardians in words."""

from typing import Any

from trackers.core.summary import Summariser, signed
from trackers.guardians.cards.lookup import APP_CARD_ID_PREFIX
from trackers.guardians.model import moves
from trackers.guardians.model.board import enemy_of
from trackers.guardians.model.state import GuardiansState, Terrain

DASH = "\N{EN DASH}"


class GuardiansSummariser(Summariser[GuardiansState]):
    def deed(self, move: moves.GuardiansMove) -> str:
        """A recorded move also says which card it was aimed at, or where it was fought."""
        what = self._in_particular(move) or super().deed(move)
        if not isinstance(move, moves.CombatMove):
            return what
        if move.aimed_at:
            return f"{what} → {self.term('card', move.aimed_at)}"
        return f"{what} ({move.fought_on})" if move.fought_on else what

    def _in_particular(self, move: moves.GuardiansMove) -> str | None:
        match move:
            case moves.SetUp(guardian=str(card)):
                return self.term("card", card)
            case moves.PlaceShield():
                return self._on(self.term("shield", move.shield), move.space)
            case moves.LayTerrain(card=str(card)):
                return self._on(self.term("card", card), move.space)
            case moves.Garrison():
                code = "summary.leave_garrison" if move.present else "summary.remove_garrison"
                return self.fill(code, space=move.space)
            case moves.CombatOutcome():
                code = "summary.combat_won" if move.holder else "summary.both_wiped_out"
                return self.say(code, {"player": move.holder})
            case moves.AreaAttack():
                return f"{super().deed(move)} → {self.name_of(enemy_of(move.player))}"
            case moves.Channel():
                code = "summary.channeler" if move.channeler else "summary.guardian_channels"
                return self.say(code, {"card": move.channeler})
            case moves.CardEffect():
                effect = self.term("fate", move.fate) if move.fate else signed(move.bonus)
                return f"{super().deed(move)}: {effect}"
            case moves.StateResult():
                code = "summary.push" if move.result == "push" else "summary.wins"
                return self.say(code, {"player": move.result})
        return None

    def edit(self, path: list[str], value: Any) -> str | None:
        if isinstance(value, Terrain):
            return self._on(self.term("card", value.card), path[1])
        return super().edit(path, value)

    def spoken(self, section: str, value: Any) -> str:
        match section:
            case "path":
                return DASH.join(value)
            case "creatures":
                return f" {DASH} ".join(self.term("card", card) for card in value.values())
        return super().spoken("card" if section == "cards" else section, value)

    def term(self, section: str, id: str) -> str:
        if section == "card" and id in self.state.box.cards:
            return self.state.box.cards[id].name
        if id.startswith(APP_CARD_ID_PREFIX):
            return self.fill("summary.lost_card")
        return super().term(section, id)

    def _on(self, what: str, space: str) -> str:
        return self.fill("summary.on", what=what, space=space)
