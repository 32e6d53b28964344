"""The abilities that a group may give to a card of its own, as parts."""

from collections.abc import Iterator

from trackers.guardians.model.card import CommonAbilities
from trackers.guardians.parts import abilities as does
from trackers.guardians.parts.selectors import a, facing, own


def parts_of(typed: CommonAbilities) -> Iterator[does.Ability]:
    if typed.bonus:
        yield does.Bonus(typed.bonus, vs=a(typed.bonus_against) if typed.bonus_against else None)
    if typed.command_bonus:
        yield does.Bonus(typed.command_bonus, to=own(), roles=does.COMMAND)
    if typed.destroys:
        yield does.Destroys(vs=a(typed.destroys))
    if typed.attack:
        yield does.Attack(typed.attack)
    if typed.area:
        yield does.Area(typed.area, typed.area_element)
    if typed.bars_channeling:
        yield does.NoChanneling(to=facing())
    yield from (does.Immune(harm) for harm in typed.immune_to)
