"""The World Government: after production, the first player raises a parameter for no reward."""

from collections.abc import Iterator
from dataclasses import dataclass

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
    """One World Government step. A card may take it even at a table without Venus Next."""

    parameter: Parameter

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        raisable = raisable_parameters(play.view())
        if raisable and self.parameter not in raisable:
            play.report(breach(Rule.CANNOT_BE_RAISED, parameter=self.parameter))
        step = Place("ocean") if self.parameter == "oceans" else Raise(self.parameter, 1)
        play.apply_effects([step], cause._replace(for_nobody=True))


def raisable_parameters(view: View) -> list[Parameter]:
    tracks = view.rulebook.tracks.values()
    return [track.id for track in tracks if view.state.level(track.id) < track.scale.most]


def govern(play: MarsPlay, move: WorldGovernment) -> None:
    Govern(move.parameter).apply(play, play.cause(Reason("world_government")))


def _next_player(play: MarsPlay) -> str | None:
    view = View(play.state, play.rulebook, play.state.first_player)
    return view.player if PHASE.in_play(play.state) and raisable_parameters(view) else None


def _offers(view: View) -> Iterator[WorldGovernment]:
    for parameter in view.rulebook.tracks:
        yield WorldGovernment(player=view.player, parameter=parameter)


PHASE: ExtraPhase = ExtraPhase(
    Timing.SOLAR_PHASE,
    "world_government",
    _next_player,
    _offers,
    in_play=lambda state: state.as_type(VenusState).world_government,
)
