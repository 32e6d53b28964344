"""A combat entered card by card, up to the count."""

import pytest

from tests.trackers.guardians.scenario import assault, fight, game, side, siege

CLOUD, SORCERER = "vitales_dark_cloud", "sorcerer"  # Both have the Up number 8.


def test_there_is_no_match_up_without_a_combat_and_no_help_without_a_match_up():
    assert game().breaches("show_unplayed", card="archer") == ["no_combat"]
    assert fight().breaches("ranged_attack", card="archer") == ["no_match_up"]
    assert fight().breaches("match_up", creatures={"p1": "archer"}) == ["one_each"]


def test_each_player_has_one_command_card_before_the_match_ups():
    table = fight()
    assert table.breaches("command_cards", cards={"p1": "archer"}) == ["not_a_command"]
    table.play("command_cards", cards={"p1": CLOUD})
    assert table.breaches("command_cards", cards={"p1": SORCERER}) == ["second_command"]
    table.match("archer", "axeman")
    assert table.breaches("command_cards", cards={"p2": SORCERER}) == ["command_too_late"]


def test_command_cards_are_barred_in_jungle_but_allowed_against_the_guardian():
    assert fight("jungle").breaches("command_cards", cards={"p1": CLOUD}) == ["barred_here"]
    assert assault().breaches("command_cards", cards={"p1": CLOUD}) == []


@pytest.mark.parametrize(
    ("north", "contradict", "dispelled"),
    [
        ("rye_beaner", True, [False, True]),
        (SORCERER, True, [True] * 2),
        (SORCERER, False, [False] * 2),
    ],
)
def test_of_contradicting_command_cards_the_lower_is_dispelled(north, contradict, dispelled):
    table = fight().play("command_cards", cards={"p1": CLOUD, "p2": north}, contradict=contradict)
    assert [each["dispelled"] for each in table["combat.commands"].values()] == dispelled


def test_dispel_magic_cancels_a_command_card_and_can_itself_be_cancelled():
    table = fight().play("command_cards", cards={"p1": CLOUD})
    assert table.breaches("dispel", owner="p2") == ["no_command"]
    assert table.play("dispel", "p2", owner="p1")["combat.commands.p1.dispelled"]
    assert not table.play("dispel", owner="p1")["combat.commands.p1.dispelled"]


def test_an_elemental_has_the_edge_over_an_external():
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
    table = siege().match("thackle", "baelzebub").match("archer", "zombie")
    channeling = {"fighter": "f4", "channeler": "shadow_of_ashes"}
    assert table.breaches("channel", "p2", space="b4", **channeling) == ["over_the_limit"]
    assert table.breaches("channel", "p2", space="a4", **channeling) == []


def test_a_stronghold_helps_only_its_owner_and_only_while_it_stands():
    table = siege().match("axeman", "axeman")
    assert table.totals == (7, 12)
    assert table.adjust("strongholds.b4.rubble", True).totals == (7, 7)


def test_strongholds_differ():
    rolled = siege(stronghold="drifters_nexus_stronghold").match("axeman", "axeman", answers=[4])
    assert rolled.totals == (7, 7 + 4 + 1)
    sabu = siege(stronghold="sabu_amantek").match("axeman", "axeman")
    assert sabu.play("ranged_attack", "p2", card="archer").totals == (7, 7 + 4 + 3 + 2)
    assert siege("a4", stronghold="sabu_amantek").match("axeman", "axeman").totals == (7, 10)


def test_a_bribe_comes_before_the_fight_and_leaves_the_opponent_unchallenged():
    table = fight().match("swordsman", "giant_penguin").play("bribe", fighter="f2", vice="babes")
    assert (table.fate("swordsman"), table.fate("giant_penguin")) == ("standing", "bribed")
    assert table.breaches("bribe", fighter="f2", vice="babes") == ["out_of_the_fight"]
    assert table.play("bribe", "p2", fighter="f1", vice="gold").fate("swordsman") == "bribed"


def test_only_an_enemy_that_has_just_been_shown_is_bribed():
    table = fight().match("archer", "axeman")
    assert table.breaches("bribe", fighter="f1", vice="gold") == ["not_an_enemy"]
    table.match("thackle", "thackle")
    assert table.breaches("bribe", fighter="f2", vice="gold") == ["bribe_too_late"]


def test_a_bribed_archer_does_not_fire_and_a_bribed_commander_does_not_command():
    table = fight().play("command_cards", cards={"p2": "rye_beaner"})
    assert table.play("bribe", fighter="f1", vice="beer")["combat.commands.p2.dispelled"]
    table.match("axeman", "axeman").play("ranged_attack", "p2", card="archer")
    assert table.play("bribe", fighter=table.fighter("archer"), vice="gold").totals == (7, 7)


def test_some_terrain_bars_one_kind_of_bribe():
    table = fight("iron_crag_brew_mountain").match("thackle", "jibber")
    assert table.breaches("bribe", fighter="f2", vice="beer") == ["barred_here"]
    assert table.breaches("bribe", fighter="f2", vice="gold") == []


def test_several_ranged_attacks_join_a_primary_match_up_and_come_to_no_harm():
    table = fight("the_hollens_grove").match("idiot", "watcher")
    assert table.breaches("ranged_attack", card="axeman") == ["no_ranged_attack"]
    table.play("ranged_attack", card="archer").play("ranged_attack", card="gunner")
    assert (table.totals[0], table.fate("archer")) == (7, "standing")
    table.play("secondary_attack", card="axeman", target="f2")
    assert table.breaches("ranged_attack", card="archer") == ["ranged_in_secondary"]


def test_an_area_attack_beats_small_enemies_on_the_table_and_two_do_not_add_up():
    table = fight().match("gunner", "gunner").match("yard_rat", "yard_rat")
    table.play("area_attack", strength=4).play("area_attack", strength=3)
    fates = [each["fate"] for each in table["combat.fighters"].values()]
    assert fates == ["standing", "beaten", "standing", "standing"]


def test_a_creature_held_back_from_an_area_attack_is_found_out_unless_it_is_immune():
    table = fight().play("area_attack", strength=7)
    assert table.breaches("match_up", creatures={"p1": "idiot", "p2": "axeman"}) == ["hit_by_area"]
    assert table.asks("match_up", creatures={"p1": "idiot", "p2": "devil_dog"}) == "immune"
    assert table.match("idiot", "devil_dog", answers=[True]).fate("devil_dog") == "standing"


def test_channeling_goes_to_ones_own_fighting_receiver():
    table = fight().match("zombie", "zombie").match("axeman", "zombie")
    assert table.breaches("channel", fighter="f3") == ["cannot_receive"]
    assert table.breaches("channel", fighter="f1") == ["not_fighting"]
    assert table.breaches("channel", fighter="f4") == ["not_fighting"]
    assert table.breaches("channel", "p2", fighter="f4") == []


def test_the_guardian_channels_only_for_a_stone_and_does_not_receive():
    table = assault(stones=0).play("match_up", creatures={"p1": "zombie"})
    assert table.breaches("channel", fighter="f1") == ["not_enough_stones"]
    assert table.breaches("channel", "p2", fighter="f2") == ["cannot_receive"]


def test_a_creature_channels_free_once_a_turn_from_inside_an_intact_stronghold():
    table = fight(strongholds={"c1": {"rubble": True}}).match("zombie", "thackle")
    well = {"fighter": "f1", "channeler": "shadow_of_ashes"}
    assert table.breaches("channel", space="c1", **well) == ["rubble"]
    assert table.breaches("channel", fighter="f1", channeler="axeman") == ["cannot_channel"]
    table.play("channel", answers=["a1"], **well)
    assert (table.totals[0], table["p1.stones"]) == (7 + 2 + 3, 7)
    assert table.breaches("channel", space="a1", answers=[False], **well) == ["already_channeled"]
    assert table.play("channel", space="a1", answers=[True], **well).totals[0] == 7 + 2 + 6


def test_the_cap_covers_all_sources_together():
    table = fight().match("zombie", "zombie")
    table.play("channel", fighter="f1", channeler="shadow_of_ashes", space="a1")
    assert table.play("channel", fighter="f1").totals == (14, 7)


def test_a_secondary_attack_wipes_out_channeling_and_ranged_attacks_but_not_the_edge():
    table = fight().match("axeman", "zombie").play("ranged_attack", card="archer")
    assert table.play("channel", "p2", fighter="f2").totals == (10, 16)
    table.play("secondary_attack", card="varmit_archer", target="f2")
    assert (table.totals, table.fate("zombie")) == ((9, 9), "standing")
    table.play("secondary_attack", card="gnobby_gnomes", target="f2")
    assert (table.totals, table.fate("zombie")) == ((13, 9), "beaten")
    table.play("channel", "p2", fighter="f2")
    assert (table.fate("zombie"), table.fate("gnobby_gnomes")) == ("standing", "standing")


def test_a_secondary_attack_is_on_an_unbeaten_enemy_and_starts_from_zero_if_unchallenged():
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


def test_a_destroyed_creature_lends_nothing_to_a_secondary_attack():
    table = fight().match("axeman", "thackle").play("card_effect", fighter="f1", fate="destroyed")
    assert table.play("secondary_attack", card="swordsman", target="f2").totals == (6, 12)


def test_card_text_is_declared_as_a_bonus_a_fate_or_a_result():
    table = fight().match("axeman", "thackle").play("card_effect", fighter="f1", bonus=6)
    assert (table.totals, table.fate("thackle")) == ((13, 12), "beaten")
    table.play("state_result", result="push")
    assert (table.fate("axeman"), table.fate("thackle")) == ("standing", "standing")
    table.play("card_effect", fighter="f1", fate="beaten").play("state_result", result="p1")
    assert (table.fate("axeman"), table.fate("thackle")) == ("beaten", "beaten")
    assert table.play("card_effect", fighter="f2", fate="standing").fate("thackle") == "standing"


def test_the_guardian_fights_one_match_up_with_no_colour_or_stronghold():
    table = assault().play("match_up", creatures={"p1": "swordsman"})
    assert table.totals == (6, 29)
    assert table.breaches("bribe", fighter="f2", vice="gold") == ["no_such_vice"]
    assert table.breaches("match_up", creatures={"p1": "axeman"}) == ["guardian_fights_once"]


def test_a_combat_holds_sixty_creatures():
    table = fight()
    for _ in range(60):
        table.play("show_unplayed", card="idiot")
    assert table.breaches("show_unplayed", card="idiot") == ["too_many_fighters"]


def test_the_guardian_is_the_defenders_only_creature_but_spells_still_work():
    table = assault()
    assert table.breaches("command_cards", cards={"p2": SORCERER}) == ["guardian_fights_alone"]
    table.play("command_cards", cards={"p2": CLOUD}).play("match_up", creatures={"p1": "thackle"})
    assert table.breaches("ranged_attack", "p2", card="archer") == ["guardian_fights_alone"]
    assert table.breaches("show_unplayed", "p2", card="archer") == ["guardian_fights_alone"]
    assert table.breaches("ranged_attack", card="archer") == []


@pytest.mark.parametrize(("fate", "total"), [("destroyed", 7 + 2), ("bribed", 7)])
def test_a_target_keeps_the_edge_that_it_had_in_a_match_up_that_was_fought(fate, total):
    table = fight().match("axeman", "zombie").play("card_effect", fighter="f1", fate=fate)
    assert table.play("secondary_attack", card="archer", target="f2").totals == (6, total)


def test_no_dispel_magic_brings_back_a_bribed_commander():
    table = fight().play("command_cards", cards={"p2": "rye_beaner"})
    table.play("bribe", fighter="f1", vice="beer")
    assert table.breaches("dispel", "p2", owner="p2") == ["out_of_the_fight"]


def test_shots_stand_under_a_secondary_attack_where_nobody_channeled():
    table = fight().match("swordsman", "axeman").play("ranged_attack", "p2", card="archer")
    table.match("idiot", "idiot").play("secondary_attack", card="snogwart", target="f2")
    assert table.totals == (6 + 8, 7 + 3)
    table = fight().match("swordsman", "axeman").play("ranged_attack", card="archer")
    table.play("secondary_attack", "p2", card="greedy_fiend", target="f1")
    assert (table.totals, table.fate("swordsman")) == ((9, 8), "standing")


def test_keeping_the_edge_after_channeling_is_marked_as_a_reading_where_it_decides():
    table = fight().match("axeman", "zombie").play("channel", "p2", fighter="f2")
    table.play("secondary_attack", card="varmit_archer", target="f2")
    assert table["combat.bout.reading"] == {"code": "bonuses_stay", "otherwise": "p1"}


def test_a_bribed_secondary_attacker_never_fought():
    table = fight().match("snogwart", "wild_nymph").play("channel", "p2", fighter="f2")
    table.play("secondary_attack", card="archer", target="f2")
    assert table.play("bribe", "p2", fighter="f3", vice="gold").fate("wild_nymph") == "standing"
