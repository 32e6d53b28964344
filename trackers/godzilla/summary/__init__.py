"""The moves of Tokyo Clash in words."""

from trackers.core.summary import Summariser
from trackers.godzilla.model import moves
from trackers.godzilla.model.box import Effects, Face
from trackers.godzilla.model.state import GodzillaState


class GodzillaSummariser(Summariser[GodzillaState]):
    def deed(self, move: moves.GodzillaMove) -> str:
        what = self._in_particular(move) or super().deed(move)
        names = self._victims(move)
        return self.fill("summary.hits", what=what, names=names) if names else what

    def _in_particular(self, move: moves.GodzillaMove) -> str | None:
        match move:
            case moves.PlayCard():
                return self._card(move.card, move.face)
            case moves.SpecialAction():
                return self.fill("move.special_action", action=self.term("special", move.action))
            case moves.Defend(card=str(card)):
                return self.fill("summary.defends", card=self._card(card, move.face))
            case moves.Defend():
                return self.fill("summary.no_defence")
            case moves.DeclareEffect(discarding=str(card)):
                return self.say("summary.gives_up", {"card": card})
            case moves.DeclareEffect():
                return self._effects(move.effects)
        return None

    def label(self, path: list[str]) -> str | None:
        """Two of the box's shelves have keys that are made of two things."""
        match path:
            case ["box", "special_reach" | "special_momentum" as shelf, key]:
                kaiju, _, action = key.rpartition("_")
                terms = {"kaiju": self.term("kaiju", kaiju), "action": self.term("special", action)}
                return self.fill(f"tracked.box.{shelf}.$special", **terms)
            case ["box", "track", key, part]:
                return self.fill(f"tracked.box.track.$circle.{part}", round=key.rpartition("_")[2])
        return super().label(path)

    def _card(self, card: str, face: Face | None) -> str:
        return face.name if face and card not in self.state.box.cards else self.term("card", card)

    def _effects(self, effects: Effects) -> str:
        return self.listed(
            f"{self.term('effect', effect)} {'?' if effects.varies else amount}"
            for effect, amount in effects.amounts().items()
        )

    def _victims(self, move: moves.GodzillaMove) -> str:
        if isinstance(move, moves.ResolveEvent):
            hits = (move.hits or {}).items()
            return self.listed(
                f"{self.name_of(seat)} \N{MULTIPLICATION SIGN}{times}"
                for seat, times in hits
                if times
            )
        seats = dict.fromkeys(getattr(choice, "player", None) for choice in move.choices)
        return self.listed(self.name_of(seat) for seat in seats if seat and seat != move.player)
