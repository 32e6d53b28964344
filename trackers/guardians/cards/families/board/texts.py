from trackers.guardians.cards.declare import by_hand, does
from trackers.guardians.parts.abilities import COMMAND, PRIMARY, Destroys, OffBooks, Text
from trackers.guardians.parts.board import (
    Abandon,
    AddUpgrade,
    DestroyUpgrade,
    DiscardAccessories,
    IfSpace,
    Raze,
    Rebuild,
    RemoveTerrain,
    ReplaceTerrain,
    TakeAccessory,
    TurnTerrainDown,
)
from trackers.guardians.parts.effects import Effect, IfYes, May, On, PickSpace, Timing
from trackers.guardians.parts.selectors import If, a
from trackers.guardians.parts.stones import SetStones


def _wins_as_primary(effect: Effect, reading: str) -> Text:
    return does(On("wins", [effect], roles=PRIMARY, when=If("primary_round"), reading=reading))


TEXTS = {
    "ancient_tome_of_dispansation": does(
        May("settlement", [PickSpace("own_terrain"), RemoveTerrain()], limit="turn",
            label="lift_terrain"),
        OffBooks("terrain_to_hand")),
    "cactus_mcfingers": does(
        On("combat_won",
           [IfSpace("without_own_terrain", [IfYes("lays_terrain", [ReplaceTerrain()])])],
           roles=COMMAND, when=If(itself="standing"), reading="usual_stone")),
    "castellan_keir": does(
        May("settlement", [PickSpace("own_held_rubble"), Rebuild()], from_hand=True,
            reading="upgrade_stays_lost")),
    "giant_aunts": _wins_as_primary(IfSpace("enemy_stronghold", [Raze()]), "stays_rubble"),
    "gopher": does(
        Destroys(vs=a(named="golfer")),
        On("survives", [IfSpace("enemy_terrain", [TurnTerrainDown()])], reading="stays_enemys")),
    "gumbo_jake": _wins_as_primary(IfSpace("enemy_terrain", [RemoveTerrain()]), "then_bare_land"),
    "hammer_of_doom": does(
        On("shown", [PickSpace("terrain"), RemoveTerrain()], reading="face_down_too")),
    "imhotep_visier_of_djoser": _wins_as_primary(TakeAccessory(), "no_second_price"),
    "ragmorts_engineers": does(
        Timing("organise"),
        On("shown", [PickSpace("own_end_stronghold", to_place_card=True), AddUpgrade()],
           reading="both_upgrades")),
    "reverend_smilin_jackoid": does(
        On("combat_end", [IfSpace("enemy_plain_terrain", [RemoveTerrain()])], roles=COMMAND,
           reading="even_if_it_fell")),
    "summon_dimensional_fire_well": does(
        Timing("organise"),
        On("shown", [PickSpace("own_stronghold"), Raze(), Abandon(), SetStones(5)],
           reading="shield_taken_back")),
    "summon_loghammers_sapper": does(
        On("shown", [PickSpace("upgraded"), DestroyUpgrade()], reading="no_downgrade")),
    "voodoo_hat_rack": does(
        Timing("settlement"), On("shown", [DiscardAccessories()], reading="hat_costs_one")),
    "warwicks_aura": by_hand("organise", "warwicks_aura", Timing("organise")),
}  # fmt: skip
