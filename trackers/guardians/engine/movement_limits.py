"""What lasting effects allow and forbid when a stack moves."""

from collections.abc import Iterator, Sequence

from trackers.core.model.verdict import Breach, breach
from trackers.guardians.engine.ability_sources import AbilitySource, lasting_sources
from trackers.guardians.engine.spaces import stronghold_owner
from trackers.guardians.model.board import MAX_STEPS, SeatId, Space
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import GuardiansState
from trackers.guardians.parts import movement
from trackers.guardians.parts.abilities import Ability


def max_steps(state: GuardiansState, player: SeatId, space: Space, *, on_foot: bool) -> int:
    is_slowed = any(source.player != player for source in in_force(state, movement.SlowsEnemy))
    extra_steps = [
        step
        for source in in_force(state, movement.ExtraStep)
        if source.is_on_stack(player, space)
        for step in source.find_all(movement.ExtraStep)
    ]
    steps = (1 if is_slowed else MAX_STEPS) + sum(not step.on_foot for step in extra_steps)
    return steps + (on_foot and any(step.on_foot for step in extra_steps))


def barrier_breaches(state: GuardiansState, path: Sequence[Space]) -> Iterator[Breach]:
    for source in in_force(state, movement.Barrier):
        if source.space in path:
            yield breach(Rule.SPACE_BARRED, card=source.card, space=source.space)


def entry_breaches(
    state: GuardiansState, player: SeatId, start: Space, entered: Sequence[Space]
) -> Iterator[Breach]:
    """For the stack on `start`. A flight does not enter the spaces that it crosses."""
    for source in in_force(state, movement.BarsStrongholds):
        for space in entered if source.is_on_stack(player, start) else ():
            if stronghold_owner(state, space):
                yield breach(Rule.SPACE_BARRED, card=source.card, space=space)


def in_force(state: GuardiansState, kind: type[Ability]) -> list[AbilitySource]:
    return [source for source in lasting_sources(state) if source.find_all(kind)]
