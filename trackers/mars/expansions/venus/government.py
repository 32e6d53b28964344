"""The World Government: after production, the first player terraforms a step for nobody."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import breach
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import ExtraPhase, Timing
from trackers.mars.expansions.venus.shapes import VenusState, WorldGovernment
from trackers.mars.model.breaches import Rule
from trackers.mars.model.vocabulary import Parameter
from trackers.mars.parts.effects.terraforming import Place, Raise


@dataclass(frozen=True)
class Govern(Effect):
    """One step of the World Government. A card may take it at a table without Venus Next."""

    parameter: Parameter

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        left = below_top(play.view())
        if left and self.parameter not in left:
            play.report(breach(Rule.CANNOT_BE_RAISED, parameter=self.parameter))
        step = Place("ocean") if self.parameter == "oceans" else Raise(self.parameter, 1)
        play.apply_effects([step], replace(cause, for_nobody=True))


def below_top(view: View) -> list[Parameter]:
    tracks = view.rulebook.tracks.values()
    return [track.id for track in tracks if view.state.level(track.id) < track.scale.most]


def govern(play: MarsPlay, move: WorldGovernment) -> None:
    Govern(move.parameter).apply(play, play.cause(Reason("world_government")))


def _awaited(play: MarsPlay) -> str | None:
    view = View(play.state, play.rulebook, play.state.first_player)
    return view.player if PHASE.in_play(play.state) and below_top(view) else None


def _offers(view: View) -> Iterator[WorldGovernment]:
    for parameter in view.rulebook.tracks:
        yield WorldGovernment(player=view.player, parameter=parameter)


PHASE: ExtraPhase = ExtraPhase(
    Timing.SOLAR_PHASE,
    "world_government",
    _awaited,
    _offers,
    in_play=lambda state: state.as_type(VenusState).world_government,
)
