from trackers.guardians.cards.declare import by_hand, does
from trackers.guardians.parts.abilities import (
    RANGED,
    Bonus,
    Dispels,
    Ignore,
    NoChanneling,
    NoRanged,
    OffBooks,
    Price,
    RangedOnly,
)
from trackers.guardians.parts.amounts import Times
from trackers.guardians.parts.cancelling import CancelChanneling, Confirm, UndoPicked
from trackers.guardians.parts.card_bans import DiscardsItems, PickEnemyItem
from trackers.guardians.parts.effects import Lasts, LoseStones, May, On, Timing
from trackers.guardians.parts.selectors import If, enemy, every
from trackers.guardians.parts.shots import PickShot, TakeShot

_SHOT_IS_VOID = Lasts([Ignore("shot")])
_DESTROY_CHANNELER = CancelChanneling("creature", destroys=True)

TEXTS = {
    "energy_eater": does(
        Timing("channeling"),
        On("shown", [CancelChanneling("guardian"), Lasts([Bonus(Times(-1))], "match_up")],
           reading="after_the_cap")),
    "heisenburgs_missiles": does(
        Timing("ranged"),
        On("shown", [PickShot(enemy(), latest=True), UndoPicked(), _SHOT_IS_VOID, TakeShot()],
           reading="shooter_stays_enemys")),
    "longshot_louie": does(
        RangedOnly(when=If("enemy_creature_channeled"), roles=RANGED),
        On("shown", [_DESTROY_CHANNELER], when=If("enemy_creature_channeled"), roles=RANGED)),
    "lotus_flower_water_garden": by_hand("any_time", "lotus_flower_water_garden", Price(1)),
    "magic_feedback": does(
        Timing("channeling"), On("shown", [_DESTROY_CHANNELER], reading="not_against_guardian")),
    "morbs_revenge": does(
        Dispels(("spell", "item")),
        On("shown", [Confirm("brom_is_artist")], reading="its_player_discards"),
        OffBooks("cards")),
    "saboteurs": does(
        Timing("combat_start"),
        On("shown", [PickEnemyItem(), UndoPicked(), Lasts([DiscardsItems(picked=True)]),
                     LoseStones(1)], reading="command_items_too")),
    "schneebolt": does(
        RangedOnly(when=If("enemy_fired"), roles=RANGED),
        On("shown", [PickShot(enemy()), UndoPicked(), _SHOT_IS_VOID], when=If("enemy_fired"),
           roles=RANGED, reading="any_current_shot")),
    "seraphim": does(
        Timing("ranged"),
        On("shown", [PickShot(enemy(), latest=True), UndoPicked(),
                     Lasts([Ignore("shot"), NoRanged(to=enemy())])],
           reading="earlier_shots_count")),
    "siin_stealer_of_the_power": does(
        May("channeling", [CancelChanneling("any"), Lasts([NoChanneling(to=every())])], cost=2,
            label="cancel_channeling", reading="binds_both")),
}  # fmt: skip
