"""Effects on the planet."""

from dataclasses import dataclass

from trackers.mars.card import Cause, Effect
from trackers.mars.planet import OwedTile, owe, raise_parameter
from trackers.mars.play import MarsPlay
from trackers.mars.sites import Site, usual_site
from trackers.mars.terms import Parameter, Piece


@dataclass(frozen=True)
class Raise(Effect):
    parameter: Parameter
    steps: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        raise_parameter(play, self.parameter, self.steps, cause.why)


@dataclass(frozen=True)
class Place(Effect):
    """`on` takes the place of the tile's usual rule. Oxygen and rating come with the tile."""

    piece: Piece
    on: Site | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        owe(play, OwedTile(self.piece, self.on or usual_site(self.piece), cause))
