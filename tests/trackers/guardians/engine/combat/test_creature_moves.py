"""Match-ups, and secondary, ranged and area attacks."""

import pytest

from tests.trackers.guardians.scenario import fight, game, guardian_fight, side, stronghold_fight

CLOUD, SORCERER = "vitales_dark_cloud", "sorcerer"


def test_a_match_up_needs_a_combat_and_a_ranged_attack_needs_a_match_up():
    assert game().breaches("show_unplayed", card="archer") == ["no_combat"]
    assert fight().breaches("ranged_attack", card="archer") == ["no_match_up"]
    assert fight().breaches("match_up", creatures={"p1": "archer"}) == ["one_each"]


def test_an_elemental_gets_its_off_colour_bonus_against_an_external():
    assert fight().match("mud_elemental", "zombie").totals == (10, 7)


@pytest.mark.parametrize(("ground", "total"), [("tomb_of_the_bulzuru", 12), ("shield_terrain", 8)])
def test_terrain_helps_either_side_whoever_owns_it(ground, total):
    assert fight(ground).match("mud_elemental", "mud_elemental").totals == (total, total)


def test_the_limit_is_checked_for_each_player_as_creatures_are_shown():
    table = fight().match("watcher", "watcher").match("warrior_spirit", "archer")
    assert table.breaches("show_unplayed", "p2", card="gnobby_gnomes") == []
    assert table.breaches("show_unplayed", card="varmit_archer") == ["over_the_limit"]
    table = fight(south=side(stacks={"b2": {"shield": "shield_terrain"}})).match("watcher", "idiot")
    assert table.breaches("show_unplayed", card="yard_rat") == []
    assert table.breaches("show_unplayed", card="archer") == ["over_the_limit"]


def test_creatures_inside_and_outside_a_stronghold_share_the_limit():
    table = stronghold_fight().match("thackle", "baelzebub").match("archer", "zombie")
    channeling = {"fighter": "f4", "channeler": "shadow_of_ashes"}
    assert table.breaches("channel", "p2", space="b4", **channeling) == ["over_the_limit"]
    assert table.breaches("channel", "p2", space="a4", **channeling) == []


def test_a_stronghold_helps_only_its_owner_and_only_while_intact():
    table = stronghold_fight().match("axeman", "axeman")
    assert table.totals == (7, 12)
    assert table.adjust("strongholds.b4.rubble", True).totals == (7, 7)


def test_each_stronghold_gives_its_own_bonus():
    rolled = stronghold_fight(stronghold="drifters_nexus_stronghold").match(
        "axeman", "axeman", answers=[4]
    )
    assert rolled.totals == (7, 7 + 4 + 1)
    sabu = stronghold_fight(stronghold="sabu_amantek").match("axeman", "axeman")
    assert sabu.play("ranged_attack", "p2", card="archer").totals == (7, 7 + 4 + 3 + 2)
    assert stronghold_fight("a4", stronghold="sabu_amantek").match("axeman", "axeman").totals == (
        7,
        10,
    )


def test_several_ranged_attackers_may_join_a_primary_match_up_and_are_not_beaten():
    table = fight("the_hollens_grove").match("idiot", "watcher")
    assert table.breaches("ranged_attack", card="axeman") == ["no_ranged_attack"]
    table.play("ranged_attack", card="archer").play("ranged_attack", card="gunner")
    assert (table.totals[0], table.fate("archer")) == (7, "standing")
    table.play("secondary_attack", card="axeman", target="f2")
    assert table.breaches("ranged_attack", card="archer") == ["ranged_in_secondary"]


def test_an_area_attack_beats_small_enemies_on_the_table_and_two_do_not_add_up():
    table = fight().match("gunner", "gunner").match("yard_rat", "yard_rat")
    table.play("area_attack", strength=4).play("area_attack", strength=3)
    fates = [fighter["fate"] for fighter in table["combat.fighters"].values()]
    assert fates == ["standing", "beaten", "standing", "standing"]


def test_showing_a_creature_that_an_area_attack_hit_is_a_breach_unless_it_is_immune():
    table = fight().play("area_attack", strength=7)
    assert table.breaches("match_up", creatures={"p1": "idiot", "p2": "axeman"}) == ["hit_by_area"]
    assert table.asks("match_up", creatures={"p1": "idiot", "p2": "devil_dog"}) == "immune"
    assert table.match("idiot", "devil_dog", answers=[True]).fate("devil_dog") == "standing"


def test_a_secondary_attack_removes_channeling_and_ranged_attacks_but_not_off_colour():
    table = fight().match("axeman", "zombie").play("ranged_attack", card="archer")
    assert table.play("channel", "p2", fighter="f2").totals == (10, 16)
    table.play("secondary_attack", card="varmit_archer", target="f2")
    assert (table.totals, table.fate("zombie")) == ((9, 9), "standing")
    table.play("secondary_attack", card="gnobby_gnomes", target="f2")
    assert (table.totals, table.fate("zombie")) == ((13, 9), "beaten")
    table.play("channel", "p2", fighter="f2")
    assert (table.fate("zombie"), table.fate("gnobby_gnomes")) == ("standing", "standing")


def test_a_secondary_attack_needs_an_unbeaten_enemy_which_may_have_had_no_opponent():
    table = fight().match("thackle", "axeman").play("ranged_attack", "p2", card="archer")
    assert table.breaches("secondary_attack", card="axeman", target="f2") == ["out_of_the_fight"]
    assert table.breaches("secondary_attack", card="axeman", target="f1") == ["not_an_enemy"]
    assert table.play("secondary_attack", card="axeman", target="f3").totals == (7, 6)


def test_only_one_player_has_creatures_left_over():
    table = fight().match("idiot", "thackle").play("secondary_attack", card="archer", target="f2")
    assert table.breaches("secondary_attack", "p2", card="axeman", target="f3") == [
        "hand_was_empty"
    ]
    assert table.breaches("match_up", creatures={"p1": "idiot", "p2": "idiot"}) == [
        "hand_was_empty"
    ]
    table = fight().play("show_unplayed", card="archer")
    assert table.breaches("show_unplayed", "p2", card="archer") == ["match_ups_go_on"]


def test_a_destroyed_creature_adds_nothing_to_a_secondary_attack():
    table = fight().match("axeman", "thackle").play("card_effect", fighter="f1", fate="destroyed")
    assert table.play("secondary_attack", card="swordsman", target="f2").totals == (6, 12)


def test_a_bonus_a_fate_or_a_result_can_be_entered_by_hand():
    table = fight().match("axeman", "thackle").play("card_effect", fighter="f1", bonus=6)
    assert (table.totals, table.fate("thackle")) == ((13, 12), "beaten")
    table.play("state_result", result="push")
    assert (table.fate("axeman"), table.fate("thackle")) == ("standing", "standing")
    table.play("card_effect", fighter="f1", fate="beaten").play("state_result", result="p1")
    assert (table.fate("axeman"), table.fate("thackle")) == ("beaten", "beaten")
    assert table.play("card_effect", fighter="f2", fate="standing").fate("thackle") == "standing"


def test_the_guardian_fights_one_match_up_with_no_colour_or_stronghold():
    table = guardian_fight().play("match_up", creatures={"p1": "swordsman"})
    assert table.totals == (6, 29)
    assert table.breaches("bribe", fighter="f2", vice="gold") == ["no_such_vice"]
    assert table.breaches("match_up", creatures={"p1": "axeman"}) == ["guardian_fights_once"]


def test_a_combat_is_limited_to_sixty_creatures():
    table = fight()
    for _ in range(60):
        table.play("show_unplayed", card="idiot")
    assert table.breaches("show_unplayed", card="idiot") == ["too_many_fighters"]


def test_the_guardian_is_the_defenders_only_creature_but_spells_still_work():
    table = guardian_fight()
    assert table.breaches("command_cards", cards={"p2": SORCERER}) == ["guardian_fights_alone"]
    table.play("command_cards", cards={"p2": CLOUD}).play("match_up", creatures={"p1": "thackle"})
    assert table.breaches("ranged_attack", "p2", card="archer") == ["guardian_fights_alone"]
    assert table.breaches("show_unplayed", "p2", card="archer") == ["guardian_fights_alone"]
    assert table.breaches("ranged_attack", card="archer") == []


@pytest.mark.parametrize(("fate", "total"), [("destroyed", 7 + 2), ("bribed", 7)])
def test_a_target_keeps_its_off_colour_bonus_unless_its_opponent_was_bribed(fate, total):
    table = fight().match("axeman", "zombie").play("card_effect", fighter="f1", fate=fate)
    assert table.play("secondary_attack", card="archer", target="f2").totals == (6, total)


def test_ranged_attacks_still_count_in_a_secondary_attack_if_nobody_channeled():
    table = fight().match("swordsman", "axeman").play("ranged_attack", "p2", card="archer")
    table.match("idiot", "idiot").play("secondary_attack", card="snogwart", target="f2")
    assert table.totals == (6 + 8, 7 + 3)
    table = fight().match("swordsman", "axeman").play("ranged_attack", card="archer")
    table.play("secondary_attack", "p2", card="greedy_fiend", target="f1")
    assert (table.totals, table.fate("swordsman")) == ((9, 8), "standing")


def test_keeping_off_colour_after_channeling_is_marked_as_a_reading_when_it_decides():
    table = fight().match("axeman", "zombie").play("channel", "p2", fighter="f2")
    table.play("secondary_attack", card="varmit_archer", target="f2")
    assert table["combat.bout.reading"] == {"code": "bonuses_stay", "otherwise": "p1"}
