from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import (
    COMMAND,
    PRIMARY,
    RANGED,
    SECONDARY,
    Attack,
    Bonus,
    Control,
    Limit,
    Modify,
    NoChanneling,
    Stones,
    Text,
    Worth,
)
from trackers.guardians.parts.bonuses import (
    GetsOffColour,
    GuardianCmp,
    ModifyTerrain,
    TerrainAnywhere,
    UsesFirstTerrainBonus,
    UsesPreviousBonuses,
)
from trackers.guardians.parts.effects import (
    Lasts,
    On,
    Timing,
    Variants,
)
from trackers.guardians.parts.selectors import If, a, ally, enemy, every, facing, opponent, own


def _plus_two(when: If) -> Text:
    """Our source gives two Standard Bearers a +2, and does not say what gains it."""
    return does(Variants({"each_match_up": [Bonus(2, to=own(), when=when)],
                          "the_count": [Control(2, when=when)],
                          "each_shot": [Modify("ranged", 2, to=own(), when=when)]},
                         when=when))  # fmt: skip


TEXTS = {
    "anvil_of_heaviness": does(
        Timing("any_time", when=If("before_fighting")),
        On("shown", [Lasts([Bonus(7, to=every(), vs=a("sheltered"), reading="each_attacker")])])),
    "channeling_flux": does(
        Timing("organise"),
        On("shown", [Lasts([GuardianCmp(20)], "turn")], reading="cap_and_stone_stay")),
    "gorcoo": does(GetsOffColour(to=ally("primary", "saurian"), roles=RANGED)),
    "great_fanged_ogre": does(
        NoChanneling(to=facing()),
        Bonus(3, to=own("ogre")),
        Bonus(3, to=enemy("ogre"), when=If(some=enemy(named="great_fanged_ogre")),
              reading="enemy_copies")),
    "minataur": does(
        Worth(0, when=If("has_opponent"), roles=PRIMARY + SECONDARY, reading="needs_an_opponent"),
        Worth(0, to=opponent(), roles=PRIMARY + SECONDARY)),
    "plague_walker": does(
        Attack("fear"), Bonus(2, to=every("fear_attack"), reading="both_sides_not_areas")),
    "ploogak_the_conqueror": does(
        Worth(more=2, to=own("slag_beast"), when=If(itself="standing"),
              reading="own_side_and_itself"),
        Limit()),
    "rachur_field_marshal": does(
        TerrainAnywhere(to=own("other"), when=If(itself="standing"), reading="also_on_bare_land")),
    "rouge_spectre": does(UsesPreviousBonuses(reading="needs_its_terrain"), Limit()),
    "standard_bearer_broms_demonic_04": _plus_two(If("attacking")),
    "standard_bearer_broms_goblin_11": does(ModifyTerrain(-3, to=enemy(), reading="floor_of_0")),
    "standard_bearer_broms_goblin_16": does(ModifyTerrain(1, to=every(), reading="both_sides")),
    "standard_bearer_maitzs_lightning_14": _plus_two(If("defending")),
    "tablet_of_ancathus": does(
        Variants({"survives_match_up": [UsesFirstTerrainBonus(to=own(), roles=COMMAND)],
                  "survives_combat": [UsesFirstTerrainBonus(to=own(), when=If("in_the_count"),
                                                            roles=COMMAND)]},
                 roles=COMMAND)),
    "vampire_lord": does(
        Stones("enemy", -2, on="wins", vs=a("channeled")),
        Bonus(3, to=own(named="vampire"), reading="only_the_card_vampire")),
}  # fmt: skip
