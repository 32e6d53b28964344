"""Effects that the other players resolve."""

from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.play import MarsPlay


class EachOpponent(Effect):
    """In seat order, each making their own choices."""

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for seat in play.state.opponents(cause.player):
            play.apply_effects(self.effects, cause._replace(player=seat))
