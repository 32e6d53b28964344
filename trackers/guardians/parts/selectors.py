"""Selecting the creatures that an ability affects, and the conditions for it to apply."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal, get_args

from trackers.guardians.model.card import Class, Colour, Size, TerrainKind, Vice
from trackers.guardians.model.state import Role

# Relative to the card's player. `facing` and `ally` are the enemies and friends in its match-up.
Side = Literal["own", "enemy", "both", "opponent", "facing", "ally"]
Property = Literal[
    "other",
    "first",
    "standing",
    "beaten",
    "fighting",
    "losing",
    "just_shown",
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
    "can_destroy",
    "shares_class",
    "beat_it",
    "below_lead",
]
Trait = Literal[Class, Colour, Size, Vice, Role, Property]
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
class Selector:
    """A creature must match every field, and at least one trait from each family.

    So `own("demon", "devil", "S")` is the player's small Demons and small Devils. `up_to` is the
    highest printed Vitality, and `but` excludes creatures.
    """

    side: Side | None = None
    traits: tuple[Trait, ...] = ()
    cards: tuple[str, ...] = ()
    up_to: int | None = None
    but: "Selector | None" = None
    either: "tuple[Selector, ...]" = ()

    @cached_property
    def families(self) -> dict[str, list[Trait]]:
        families: dict[str, list[Trait]] = {}
        for trait in self.traits:
            families.setdefault(FAMILY.get(trait, trait), []).append(trait)
        return families


def _select(
    side: Side | None,
    *traits: Trait,
    named: str = "",
    up_to: int | None = None,
    but: Selector | None = None,
    either: tuple[Selector, ...] = (),
) -> Selector:
    return Selector(side, traits, tuple(named.split()), up_to, but, either)


a = partial(_select, None)
own = partial(_select, "own")
enemy = partial(_select, "enemy")
every = partial(_select, "both")
opponent = partial(_select, "opponent")
facing = partial(_select, "facing")
ally = partial(_select, "ally")

Circumstance = Literal[
    "attacking",
    "defending",
    "primary_round",
    "against_stack",
    "on_own_stronghold",
    "on_a_land",
    "on_bare_land",
    "on_face_down",
    "on_enemy_stronghold",
    "in_front",
    "enemy_shield_here",
    "lowest_up_card",
    "fighting",
    "in_the_count",
    "own_match_up",
    "has_opponent",
    "enemy_fired",
    "enemy_creature_channeled",
    "won_combat",
    "captured_shield",
    "shield_here",
    "is_up_card",
    "deck_counted",
    "own_go",
    "just_moved",
    "before_fighting",
    "own_unmoved",
    "enemy_unmoved",
]


@dataclass(frozen=True)
class If:
    """Every given field must be true. `itself` is the card's own fate. Leads are the winner's.

    `bribed` selects the creature that has just been bribed.
    """

    now: Circumstance | None = None
    ground: TerrainKind | None = None
    itself: Literal["standing", "beaten"] | None = None
    some: Selector | None = None
    none: Selector | None = None
    bribed: Selector | None = None
    least_lead: int | None = None
    most_lead: int | None = None


ALWAYS = If()
