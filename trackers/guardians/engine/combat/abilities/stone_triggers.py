"""Power Stones that abilities give and take in a combat."""

from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId
from trackers.guardians.parts.abilities import Stones, Trigger


def trigger_stones(
    play: GuardiansPlay,
    view: CombatView,
    trigger: Trigger,
    *keys: str,
    player: SeatId | None = None,
    undo: bool = False,
) -> None:
    """Apply the triggered `Stones` of the sources with these keys, or of all of `player`'s."""
    for source, stones in view.find_all(Stones):
        if stones.on != trigger or not (source.key in keys or source.player == player):
            continue
        opponent = view.opponent(source.fighter) if source.fighter else None
        opponent_matches = stones.vs is None or view.matches(stones.vs, source, opponent)
        if opponent_matches and view.is_met(stones.when, source):
            play.apply_stones_ability(source.player, source.card, stones, undo=undo)
