"""Changes to the committee, in words."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.state import Change
from trackers.core.text.explanation import Explainer, Outcome
from trackers.mars.expansions.turmoil.shapes import turmoil_in
from trackers.mars.model.state import MarsState


class TurmoilExplainer(Explainer[MarsState]):
    def instructions(self, outcome: Outcome) -> Iterator[str]:
        """A change of government has one instruction, in place of one for each delegate."""
        if outcome.move:
            is_production = outcome.move.get("type") == "produce"
            goes_on = any(change.key == "generation" for change in outcome.changes)
            if is_production and goes_on and turmoil_in(self.state):
                yield self.text.fill("summary.rating_revised")
            for working in outcome.workings:
                if working.code == "new_government":
                    yield self._format_government(working.facts.get("party"), outcome)
                    others = [each for each in outcome.changes if not _forms_government(each)]
                    outcome = replace(outcome, changes=others)
        yield from super().instructions(outcome)

    def needs_instruction(self, change: Change) -> bool:
        """A first delegate leads without being moved, and leaving the lobby is not mentioned."""
        if change.key.startswith("turmoil.") and change.key.endswith(".leader"):
            return change.before is not None
        if change.key.startswith("turmoil.lobby."):
            return bool(change.after)
        return super().needs_instruction(change)

    def source_name(self, source: str) -> str:
        words = self.lexicon.words
        if source == "chairman":
            return words["tracked.turmoil.chairman=player"]
        is_event = source.startswith("event_")
        code = f"event.{source.removeprefix('event_')}" if is_event else f"party.{source}"
        return words.get(code) or super().source_name(source)

    def _format_government(self, party: object, outcome: Outcome) -> str:
        key = f"turmoil.parties.{party}.leader"
        leader = next((each.before for each in outcome.changes if each.key == key), "neutral")
        return self.text.translate("summary.form_government", {"party": party, "owner": leader})


def _forms_government(change: Change) -> bool:
    return change.why.code == "new_government" and change.key != "turmoil.dominant_party"
