"""Converting the abilities of a typed card into parts."""

from collections.abc import Iterator

from trackers.guardians.model.card import CommonAbilities
from trackers.guardians.parts import abilities
from trackers.guardians.parts.selectors import a, facing, own


def to_abilities(typed: CommonAbilities) -> Iterator[abilities.Ability]:
    if typed.bonus:
        against = a(typed.bonus_against) if typed.bonus_against else None
        yield abilities.Bonus(typed.bonus, vs=against)
    if typed.command_bonus:
        yield abilities.Bonus(typed.command_bonus, to=own(), roles=abilities.COMMAND)
    if typed.destroys:
        yield abilities.Destroys(vs=a(typed.destroys))
    if typed.attack:
        yield abilities.Attack(typed.attack)
    if typed.area:
        yield abilities.Area(typed.area, typed.area_element)
    if typed.bars_channeling:
        yield abilities.NoChanneling(to=facing())
    yield from (abilities.Immune(harm) for harm in typed.immune_to)
