"""Applying the abilities that wait for something to happen."""

from trackers.core.model.state import Reason
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.activation import activate
from trackers.guardians.engine.combat_view.active_abilities import CombatView, is_condition_met
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId, enemy_of
from trackers.guardians.parts.abilities import Stones, Trigger
from trackers.guardians.parts.effects import On


def trigger(
    play: GuardiansPlay,
    view: CombatView,
    event: Trigger,
    *keys: str,
    player: SeatId | None = None,
    fighter: str | None = None,
    undo: bool = False,
) -> None:
    """Trigger the sources with these keys, or all of `player`'s, in a combat.

    `fighter` is the creature that the event is about, if that is not the source's own.
    """
    for source in view.sources:
        if not (source.key in keys or source.player == player):
            continue
        subject = fighter or source.fighter
        for ability in _waiting_for(event, source):
            opponent = view.opponent(subject) if subject else None
            opponent_matches = ability.vs is None or view.matches(ability.vs, source, opponent)
            if opponent_matches and view.is_met(ability.when, source):
                _apply(play, source, ability, fighter, undo=undo)


def trigger_on_table(play: GuardiansPlay, event: Trigger, *sources: AbilitySource) -> None:
    """Trigger these sources outside a combat."""
    for source in sources:
        for ability in _waiting_for(event, source):
            if is_condition_met(play.state, ability.when, source):
                _apply(play, source, ability)


def _waiting_for(event: Trigger, source: AbilitySource) -> list[Stones | On]:
    return [each for each in source.abilities if isinstance(each, Stones | On) and each.on == event]


def _apply(
    play: GuardiansPlay,
    source: AbilitySource,
    ability: Stones | On,
    fighter: str | None = None,
    *,
    undo: bool = False,
) -> None:
    """`undo` is only for `Stones`. `undo_effects` reverses what effects did."""
    if isinstance(ability, Stones):
        player = source.player if ability.side == "own" else enemy_of(source.player)
        play.change_stones(player, ability.amount, Reason("ability", source.card), undo=undo)
    elif not undo:
        activate(play, source, ability, source.player, fighter)
