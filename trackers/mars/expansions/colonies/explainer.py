"""Changes to the colony tiles, in words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from trackers.core.model.state import Change
from trackers.core.text.explanation import Explainer, Outcome
from trackers.core.text.lexicon import split_key
from trackers.mars.expansions.colonies.shapes import ColonyId
from trackers.mars.expansions.colonies.tiles import TILES
from trackers.mars.model.state import MarsState


class ColoniesExplainer(Explainer[MarsState]):
    def format_change(self, change: Change) -> str | None:
        match split_key(change.key)[1]:
            case ["colonies", colony, "track"] if change.after is not None:
                return self._format_marker(cast(ColonyId, colony), change.after)
            case ["colonies", colony, "owners"]:
                before, after = Counter(change.before), Counter(change.after)
                owners = {"summary.colony_off": before - after, "summary.colony_on": after - before}
                return " · ".join(
                    self.text.translate(code, {"colony": colony, "player": player})
                    for code, players in owners.items()
                    for player in players.elements()
                )
        return super().format_change(change)

    def instructions(self, outcome: Outcome) -> Iterator[str]:
        """Colony production moves every marker and fleet, and has one instruction for them all."""
        others = [change for change in outcome.changes if change.why.code != "colony_production"]
        if outcome.move and len(others) < len(outcome.changes):
            yield self.text.fill("summary.colony_production")
            outcome = replace(outcome, changes=others)
        yield from super().instructions(outcome)

    def source_name(self, source: str) -> str:
        return self.lexicon.words.get(f"colony.{source}") or super().source_name(source)

    def _format_marker(self, colony: ColonyId, position: int) -> str:
        """A tile prints no positions, so this counts from the left and adds the income."""
        income = TILES[colony].track[position]
        kind = "cards" if income.resource == "cards" else "resource"
        code = "summary.income_production" if income.is_production else f"summary.income_{kind}"
        facts = {"colony": colony, "space": position + 1}
        income_text = self.text.translate(code, vars(income))
        return self.text.translate("summary.marker_to", facts, income=income_text)
