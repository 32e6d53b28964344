"""Reminds a table that keeps only its counters of the World Government's step."""

from collections.abc import Iterator

from trackers.core.model.state import range_of, value_at
from trackers.core.text.explanation import Explainer, Outcome
from trackers.mars.expansions.venus.shapes import VenusState
from trackers.mars.model.state import MarsState

TRACKS = "temperature", "oxygen", "oceans", "venus"


class VenusExplainer(Explainer[MarsState]):
    def instructions(self, outcome: Outcome) -> Iterator[str]:
        before = {change.key: change.before for change in outcome.changes}
        is_production = outcome.move and outcome.move.get("type") == "produce"
        if is_production and "generation" in before and self._can_govern():
            # The first player's marker has moved on already, unless the game is solo.
            player = before.get("first_player", self.state.first_player)
            yield self.text.translate("summary.govern", {"player": player})
        yield from super().instructions(outcome)

    def _can_govern(self) -> bool:
        state = self.state.as_type(VenusState)
        levels = ((value_at(state, track), range_of(state, track).most) for track in TRACKS)
        return state.world_government and any(now is not None and now < top for now, top in levels)
