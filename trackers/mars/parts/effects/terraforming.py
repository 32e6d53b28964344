"""Effects on the planet."""

from dataclasses import dataclass, replace

from trackers.core.model.verdict import Phrase
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.placement import Site, usual_site
from trackers.mars.engine.play import MarsPlay, OwedTile
from trackers.mars.engine.terraforming import owe, raise_parameter
from trackers.mars.model.phrases import say
from trackers.mars.model.state import TEMPERATURE
from trackers.mars.model.vocabulary import CITY, GREENERY, OCEAN, Parameter, Piece


@dataclass(frozen=True)
class Raise(Effect):
    terraforms = True

    parameter: Parameter
    steps: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        raise_parameter(play, self.parameter, self.steps, cause.why)

    def gist(self) -> Phrase:
        degrees = self.steps * TEMPERATURE.step
        return self.phrase(
            self.parameter, by=degrees if self.parameter == "temperature" else self.steps
        )


@dataclass(frozen=True)
class Place(Effect):
    """`on` takes the place of the tile's usual rule. Oxygen and rating come with the tile."""

    terraforms = True

    piece: Piece
    on: Site | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        site = self.on if self.on and self.on.is_on_map(play.surface, cause.card) else None
        owe(play, OwedTile(self.piece, site or usual_site(self.piece), cause))

    def gist(self) -> Phrase:
        is_special = self.piece not in (*OCEAN, *GREENERY, *CITY, "land_claim")
        what = self.phrase("special" if is_special else self.piece)
        return say("on_site", what=what, site=self.on.id) if self.on else what


class ForNobody(Effect):
    """Its player makes the choices, but nobody earns TR or a bonus."""

    def __init__(self, *effects: Effect) -> None:
        self.effects = effects

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.carry_out(self.effects, replace(cause, for_nobody=True))
