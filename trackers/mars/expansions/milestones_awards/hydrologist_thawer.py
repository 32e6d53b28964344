"""Hydrologist and Thawer count a player's past actions, which the board does not show."""

from dataclasses import dataclass

from trackers.core.model.shapes import Count
from trackers.core.model.state import Reason
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.state import Player
from trackers.mars.parts.triggers import OnRaise


class PackPlayer(Player):
    """`oceans_placed` and `temperature_steps` are counted only if the milestones were chosen."""

    oceans_placed: Count = 0
    temperature_steps: Count = 0


class OceansPlaced(Measure):
    def of(self, view: View) -> int:
        return view.me.as_type(PackPlayer).oceans_placed


class TemperatureSteps(Measure):
    def of(self, view: View) -> int:
        return view.me.as_type(PackPlayer).temperature_steps


@dataclass(frozen=True)
class Increment(Effect):
    field: str

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.shift(f"players.{cause.player}.{self.field}", 1, cause.reason)


PERKS = (
    (Reason("milestone"), OnRaise("oceans", Increment("oceans_placed"))),
    (Reason("milestone"), OnRaise("temperature", Increment("temperature_steps"))),
)
