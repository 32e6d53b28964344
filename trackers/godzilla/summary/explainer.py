"""Explanations of Tokyo Clash entries."""

from trackers.core.model.moves import MoveJson
from trackers.core.model.state import Change
from trackers.core.text.explanation import Explainer, format_step
from trackers.core.text.lexicon import split_key
from trackers.godzilla.model.state import GodzillaState, Hit


class GodzillaExplainer(Explainer[GodzillaState]):
    bookkeeping = frozenset({"kaiju", "lower_event", "phase", "upper_event"})
    instruction_workings = frozenset(
        {"barrage", "draw", "enhancement_lost", "put_on_deck", "radar", "reshuffle"}
        | {"top_card_discarded", "trophy_discards", "trophy_removed"}
        # Workings of a change of depth.
        | {"effects_left", "event_counted", "hit_left", "hits_counted"}
        | {"owners_guessed", "piles_unknown"}
    )

    def format_change(self, change: Change) -> str | None:
        if hit := self._new_hit(change):
            return self.text.translate("summary.deals_damage", vars(hit))
        if split_key(change.key)[1] == ("trophies",):
            label = self.text.fill("tracked.trophies")
            return format_step(label, len(change.before or ()), len(change.after or ()))
        return super().format_change(change)

    def victim(self, change: Change, move: MoveJson) -> str | None:
        if hit := self._new_hit(change):
            return hit.target
        (owner, path), reason = split_key(change.key), change.why.code
        is_trophy_won = reason == "damage" and path == ("trophies",)
        if reason not in ("attack", "damage", "hit_by") or is_trophy_won:
            return None
        return str(change.before) if change.key == "king" else owner

    def needs_answer(self, change: Change) -> bool:
        return change.key == "hits"

    def source_name(self, source: str) -> str:
        words = self.lexicon.words
        name = words.get(f"piece.{source}") or words.get(f"special.{source}")
        return name or super().source_name(source)

    def _new_hit(self, change: Change) -> Hit | None:
        if change.key != "hits":
            return None
        added = (self.parse(change.key, change.after) or ())[len(change.before or ()) :]
        return added[0] if added else None
