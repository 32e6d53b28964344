"""Which creatures an ability concerns, and the conditions under which it holds."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal, get_args

from trackers.guardians.model.card import Class, Colour, Ground, Size, Vice
from trackers.guardians.model.state import Role

# Seen from whoever played the card. `facing` is every enemy in its match-up, and `ally` a friend.
Side = Literal["own", "enemy", "both", "opponent", "facing", "ally"]
Mark = Literal[
    "other",
    "first",
    "standing",
    "beaten",
    "flying",
    "later",
    "sheltered",
    "inside",
    "channeled",
    "green_bar",
    "shooter",
    "destroyer",
    "off_colour",
    "river_bonus",
    "fire_attack",
    "fear_attack",
    "fearless",
]
Trait = Literal[Class, Colour, Size, Vice, Role, Mark]
FAMILY: dict[str, str] = {
    trait: family
    for family, traits in (
        ("class", Class),
        ("colour", Colour),
        ("size", Size),
        ("vice", Vice),
        ("role", Role),
    )
    for trait in get_args(traits)
}


@dataclass(frozen=True)
class Who:
    """Traits of one family are alternatives, and all else must hold.

    So `own("demon", "devil", "S")` is the player's small Demons and small Devils. `up_to` is a
    printed Vitality.
    """

    side: Side | None = None
    traits: tuple[Trait, ...] = ()
    cards: tuple[str, ...] = ()
    up_to: int | None = None
    but: "Who | None" = None
    either: "tuple[Who, ...]" = ()

    @cached_property
    def families(self) -> dict[str, list[Trait]]:
        families: dict[str, list[Trait]] = {}
        for trait in self.traits:
            families.setdefault(FAMILY.get(trait, trait), []).append(trait)
        return families


def _who(
    side: Side | None,
    *traits: Trait,
    named: str = "",
    up_to: int | None = None,
    but: Who | None = None,
    either: tuple[Who, ...] = (),
) -> Who:
    return Who(side, traits, tuple(named.split()), up_to, but, either)


a = partial(_who, None)
own = partial(_who, "own")
enemy = partial(_who, "enemy")
every = partial(_who, "both")
opponent = partial(_who, "opponent")
facing = partial(_who, "facing")
ally = partial(_who, "ally")

Circumstance = Literal[
    "attacking",
    "defending",
    "primary_round",
    "on_a_land",
    "on_bare_land",
    "on_face_down",
    "on_enemy_stronghold",
    "in_front",
    "enemy_shield_here",
    "lowest_up_card",
]


@dataclass(frozen=True)
class If:
    """All must hold. `itself` is the card's own fate, and the leads are the winner's."""

    now: Circumstance | None = None
    ground: Ground | None = None
    itself: Literal["standing", "beaten"] | None = None
    some: Who | None = None
    none: Who | None = None
    least_lead: int | None = None
    most_lead: int | None = None


ALWAYS = If()
