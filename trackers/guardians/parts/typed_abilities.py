"""Converting the abilities of a typed card into parts."""

from collections.abc import Iterator

from trackers.guardians.model.card import CommonAbilities
from trackers.guardians.parts.abilities import (
    COMMAND,
    Ability,
    Area,
    Attack,
    Bonus,
    Destroys,
    Immune,
    NoChanneling,
)
from trackers.guardians.parts.selectors import a, facing, own


def to_abilities(typed: CommonAbilities) -> Iterator[Ability]:
    if typed.bonus:
        yield Bonus(typed.bonus, vs=a(typed.bonus_against) if typed.bonus_against else None)
    if typed.command_bonus:
        yield Bonus(typed.command_bonus, to=own(), roles=COMMAND)
    if typed.destroys:
        yield Destroys(vs=a(typed.destroys))
    if typed.attack:
        yield Attack(typed.attack)
    if typed.area:
        yield Area(typed.area, typed.area_element)
    if typed.bars_channeling:
        yield NoChanneling(to=facing())
    yield from (Immune(harm) for harm in typed.immune_to)
