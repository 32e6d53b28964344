"""Effects on the planet."""

from dataclasses import dataclass

from trackers.core.verdict import Phrase
from trackers.mars.engine.card import Cause, Effect
from trackers.mars.engine.planet import OwedTile, owe, raise_parameter
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.sites import Site, usual_site
from trackers.mars.model.phrases import say
from trackers.mars.model.state import TRACKS
from trackers.mars.model.vocabulary import CITY, GREENERY, OCEAN, Parameter, Piece


@dataclass(frozen=True)
class Raise(Effect):
    parameter: Parameter
    steps: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        raise_parameter(play, self.parameter, self.steps, cause.why)

    def gist(self) -> Phrase:
        return self.phrase(self.parameter, by=self.steps * TRACKS[self.parameter].step)


@dataclass(frozen=True)
class Place(Effect):
    """`on` takes the place of the tile's usual rule. Oxygen and rating come with the tile."""

    piece: Piece
    on: Site | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        site = self.on if self.on and self.on.is_on_map(play.state, cause.card) else None
        owe(play, OwedTile(self.piece, site or usual_site(self.piece), cause))

    def gist(self) -> Phrase:
        is_special = self.piece not in (*OCEAN, *GREENERY, *CITY, "land_claim")
        what = self.phrase("special" if is_special else self.piece)
        return say("on_site", what=what, site=self.on.id) if self.on else what
