from collections.abc import Iterator

from trackers.core.model.verdict import Breach, breach
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.game_events import ProductionRaised
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.venus.shapes import VenusRule
from trackers.mars.model.vocabulary import NEUTRAL
from trackers.mars.parts.effects.mat import Draw
from trackers.mars.parts.effects.remove_resources import RemoveAny


class RemoveFromVenusPlayer(RemoveAny):
    """The victim needs a printed Venus tag. A wild tag does not count."""

    def victim_faults(self, play: MarsPlay, victim: str) -> Iterator[Breach]:
        if victim != NEUTRAL and not play.state.players[victim].tags.venus:
            yield breach(VenusRule.NO_VENUS_TAG, player=victim)


class DrawWithFloaterIcon(Draw):
    """Reveal cards until `count` show a floater, and keep those."""


class GainWhatRose(Effect):
    """Gain one of the resource whose production fired the trigger."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert isinstance(cause.game_event, ProductionRaised)
        play.gain(cause.player, cause.game_event.resource, 1, cause.reason)
