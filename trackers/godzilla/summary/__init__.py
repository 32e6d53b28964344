"""Summaries of Tokyo Clash moves."""

from collections.abc import Sequence

from trackers.core.text.summary import Summariser, comma_list
from trackers.godzilla.model import moves
from trackers.godzilla.model.box import Effects, Face
from trackers.godzilla.model.state import GodzillaState


class GodzillaSummariser(Summariser[GodzillaState]):
    def format_move(self, move: moves.GodzillaMove) -> str:
        what = self._format_special_case(move) or super().format_move(move)
        names = self._victim_names(move)
        return self.fill("summary.hits", what=what, names=names) if names else what

    def _format_special_case(self, move: moves.GodzillaMove) -> str | None:
        match move:
            case moves.PlayCard():
                return self._card_name(move.card, move.face)
            case moves.SpecialAction():
                return self.fill("move.special_action", action=self.term("special", move.action))
            case moves.Defend(card=str(card)):
                return self.fill("summary.defends", card=self._card_name(card, move.face))
            case moves.Defend():
                return self.fill("summary.no_defence")
            case moves.DeclareEffect(discarding=str(card)):
                return self.translate("summary.gives_up", {"card": card})
            case moves.DeclareEffect():
                return self._format_effects(move.effects)
        return None

    def label(self, path: Sequence[str]) -> str | None:
        """Some keys in the box join two ids, such as a kaiju and its action."""
        match path:
            case ["box", "special_reach" | "special_momentum" as group, key]:
                kaiju, _, action = key.rpartition("_")
                terms = {"kaiju": self.term("kaiju", kaiju), "action": self.term("special", action)}
                return self.fill(f"tracked.box.{group}.$special", **terms)
            case ["box", "track", key, part]:
                return self.fill(f"tracked.box.track.$circle.{part}", round=key.rpartition("_")[2])
        return super().label(path)

    def _card_name(self, card: str, face: Face | None) -> str:
        return face.name if face and card not in self.state.box.cards else self.term("card", card)

    def _format_effects(self, effects: Effects) -> str:
        return comma_list(
            f"{self.term('effect', effect)} {'?' if effects.varies else amount}"
            for effect, amount in effects.amounts().items()
        )

    def _victim_names(self, move: moves.GodzillaMove) -> str:
        if isinstance(move, moves.ResolveEvent):
            hits = (move.hits or {}).items()
            texts = (
                f"{self.player_name(seat)} \N{MULTIPLICATION SIGN}{n}" for seat, n in hits if n
            )
            return comma_list(texts)
        seats = dict.fromkeys(getattr(choice, "player", None) for choice in move.choices)
        return comma_list(self.player_name(seat) for seat in seats if seat and seat != move.player)
