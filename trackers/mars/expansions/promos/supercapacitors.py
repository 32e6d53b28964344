"""The phase before production in which Supercapacitors' owner chooses how much energy to keep."""

from collections.abc import Iterator

from trackers.core.model.state import Reason
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.cards.perks import KeepsEnergy
from trackers.mars.engine.play import MarsPlay
from trackers.mars.engine.rulebook.expansion import ExtraPhase, Timing
from trackers.mars.expansions.promos.shapes import ConvertEnergy


def convert_energy(play: MarsPlay, move: ConvertEnergy) -> None:
    play.gain(play.player, "energy", -move.amount, Reason("energy_to_heat"))
    play.gain(play.player, "heat", move.amount, Reason("energy_to_heat"))


def _next_player(play: MarsPlay) -> str | None:
    with_energy = (seat for seat, player in play.state.players.items() if player.stock.energy)
    return next((seat for seat in with_energy if play.perks(KeepsEnergy, seat)), None)


def _offers(view: View) -> Iterator[ConvertEnergy]:
    if view.player == view.state.active_player:
        for amount in sorted({0, view.me.stock.energy}):
            yield ConvertEnergy(player=view.player, amount=amount)


PRODUCTION = ExtraPhase(Timing.BEFORE_PRODUCTION, "production", _next_player, _offers)
