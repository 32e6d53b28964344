"""Effects that raise global parameters and place tiles."""

from dataclasses import dataclass

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.placement import PlacementRule, default_placement
from trackers.mars.engine.play import MarsPlay, PendingTile
from trackers.mars.engine.terraforming import queue_tile, raise_parameter
from trackers.mars.model.phrases import make_phrase
from trackers.mars.model.state import TEMPERATURE
from trackers.mars.model.vocabulary import CITY, GREENERY, OCEAN, Parameter, Piece


@dataclass(frozen=True)
class Raise(Effect):
    terraforms = True

    parameter: Parameter
    steps: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        raise_parameter(play, self.parameter, self.steps, cause.reason)

    def describe(self) -> Phrase:
        degrees = self.steps * TEMPERATURE.step
        by = degrees if self.parameter == "temperature" else self.steps
        return self.phrase(self.parameter, by=by)


@dataclass(frozen=True)
class Place(Effect):
    """`on` replaces the tile's default placement rule. The tile itself gives oxygen and TR."""

    terraforms = True

    piece: Piece
    on: PlacementRule | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        site = self.on if self.on and self.on.is_on_map(play.surface, cause.card) else None
        queue_tile(play, PendingTile(self.piece, site or default_placement(self.piece), cause))

    def describe(self) -> Phrase:
        is_special = self.piece not in (*OCEAN, *GREENERY, *CITY, "land_claim")
        what = self.phrase("special" if is_special else self.piece)
        return make_phrase("on_site", what=what, site=self.on.id) if self.on else what


class ForNobody(Effect):
    """Its player makes the choices, but nobody earns TR or a bonus."""

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.apply_effects(self.effects, cause._replace(for_nobody=True))
