"""What a partial position of Tokyo Clash may have left out."""

from collections.abc import Iterator

from trackers.core.model.verdict import Breach
from trackers.core.rules.omitted_values import OmittedValues, Supposition
from trackers.godzilla.model.moves import GodzillaMove
from trackers.godzilla.model.state import GodzillaState
from trackers.godzilla.setup import GodzillaOptions

# Enough that any defence is worth playing.
DAMAGE = 3


class GodzillaOmittedValues(OmittedValues):
    def settled(self, options: GodzillaOptions, opening: GodzillaState) -> Iterator[str]:
        """The King changes in play, and the default events are only those of a first game."""
        if options.kaiju:
            yield "players.*.kaiju"
        if options.events != GodzillaOptions.events:
            yield "*_event"

    def pieces(
        self, state: GodzillaState, move: GodzillaMove, breach: Breach
    ) -> Iterator[Supposition]:
        me = move.player
        for other in state.opponents(me):
            yield {"hits": [{"by": other, "target": me, "damage": DAMAGE}]}
            # No two players have the same kaiju, nor both tracks the same event.
            kaiju = state.players[me].kaiju, state.players[other].kaiju
            yield {f"players.{other}.kaiju": kaiju[0], f"players.{me}.kaiju": kaiju[1]}
        yield {"upper_event": state.lower_event, "lower_event": state.upper_event}
