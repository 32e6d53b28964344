"""Power Stones that abilities give and take in a combat."""

from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId
from trackers.guardians.parts.abilities import Stones, Trigger


def pay_out(
    play: GuardiansPlay,
    scene: Scene,
    trigger: Trigger,
    *keys: str,
    player: SeatId | None = None,
    back: bool = False,
) -> None:
    """For the sources with these keys, or for all of this player's. Paying `back` undoes it."""
    for source, stones in scene.each(Stones):
        if stones.on != trigger or not (source.key in keys or source.player == player):
            continue
        opponent = scene.opponent(source.fighter) if source.fighter else None
        is_met = stones.vs is None or scene.matches(stones.vs, source, opponent)
        if is_met and scene.holds(stones.when, source):
            play.move_stones(source.player, source.card, stones, back=back)
