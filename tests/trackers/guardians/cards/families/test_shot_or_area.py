import pytest

from tests.trackers.guardians.scenario import fight, fight_with_commands, game, side, terrain

HANDLES, PLATFORM = "handles_orourke", "ranged_attack_platform"


def fight_in_front_of(upgrade):
    table = game(
        side("a1"),
        side("a2"),
        terrain=terrain("p2", "face_down", "a2"),
        strongholds={"a1": {"upgrade": upgrade}},
    )
    return table.play("march", path=["a1", "a2"])


def test_handles_fires_for_a_stone_a_shot_and_counts_once():
    table = fight_with_commands(p1=HANDLES).match("archer", "axeman")
    table.play("use_ability", card=HANDLES).play("use_ability", card=HANDLES)
    assert (table.totals, table.stones) == ((6 + 3 + 3, 7), (5, 6))
    assert table.play("end_combat").count == (6 + 6, 0)


def test_an_added_shot_obeys_the_rules_of_shots():
    table = fight_with_commands("woods", p1=HANDLES).match("idiot", "idiot")
    assert table.breaches("use_ability", card=HANDLES) == ["barred_here"]
    table = fight_with_commands(p1=HANDLES).match("archer", "zombie")
    table.play("use_ability", card=HANDLES)
    shot = table["combat.bout.shooters"][0]
    assert table.breaches("secondary_attack", "p2", card="idiot", target=shot) == [
        "out_of_the_fight"
    ]
    table.play("channel", "p2", fighter=table.fighter("zombie"))
    assert table.play("secondary_attack", card="idiot", target=table.fighter("zombie")).totals == (
        6,
        7 + 2,
    )


def test_the_mayor_fires_gold_for_a_barnyard_animal():
    table = fight_with_commands(p1="mayor_mcgreed").match("horse", "axeman")
    assert table.play("use_ability", card="mayor_mcgreed").totals == (3 + 7, 7)
    table.match("archer", "axeman")
    assert table.breaches("use_ability", card="mayor_mcgreed") == ["condition_unmet"]


def test_the_standard_fires_the_vitality_of_an_element_in_command():
    table = fight_with_commands(p1="gnorg_overlord_of_swamps").match("idiot", "idiot")
    assert table.play("play_card", card="standard_of_the_elements").totals == (6, 0)
    table = fight_with_commands(p1="seer").match("idiot", "idiot")
    assert "condition_unmet" in table.breaches("play_card", card="standard_of_the_elements")


def test_the_platforms_creature_fires_once_and_is_not_in_the_stack():
    table = fight_in_front_of(PLATFORM).match("caddy", "thackle")
    assert table.play("use_ability", card=PLATFORM, answers=["archer"]).totals == (18 + 3, 12)
    assert table.breaches("use_ability", card=PLATFORM, answers=["archer"]) == ["already_used"]
    assert table.match("thackle", "idiot").play("end_combat").count == (18 + 12, 0)


def test_the_eye_lets_shooters_be_played_again():
    table = fight().match("axeman", "thackle").play("ranged_attack", card="thunder_hawk")
    table.play("ranged_attack", card="archer").play("play_card", card="eye_of_missile_mayhem")
    assert table.totals == (7 + 13 + 3, 12)
    # Counted twice, the three creatures would stack to 7 + 2 * (7 + 6), which is over 30.
    table.match("archer", "axeman").play("ranged_attack", card="thunder_hawk")
    assert table.totals == (6 + 13, 7)
    assert table.play("end_combat").count == (7 + 6, 0)


def test_the_eye_is_played_once_the_match_up_is_settled():
    table = fight().match("axeman", "thackle").play("ranged_attack", card="archer")
    table.play("play_card", card="eye_of_missile_mayhem")
    for player in "p1", "p2":
        assert table.breaches("ranged_attack", player, card="archer") == ["match_up_closed"]
    table.play("play_card", "p2", card="dispel_magic")
    assert table.breaches("ranged_attack", card="gunner") == []


@pytest.mark.parametrize(("variant", "shot"), [("shot_of_4", 4), ("shot_of_6", 6)])
def test_the_rock_giants_shot_is_asked_once(variant, shot):
    table = fight().match("idiot", "idiot")
    table.play("ranged_attack", card="rock_giant", answers=[variant])
    assert table.play("ranged_attack", card="rock_giant").totals == (2 * shot, 0)


def test_the_balderoon_adds_an_area_attack_as_strong_as_the_shot():
    table = fight_with_commands(p1="eagle_eye_mcfinny", p2="seer").match("idiot", "axeman")
    table.play("ranged_attack", card="gunner").play("play_card", card="the_great_balderoon")
    assert (table.totals, table.stones, table.fate("seer")) == ((4 + 2, 7), (6, 6), "beaten")
    table.play("show_unplayed", "p2", card="archer")
    assert (table.fate("archer"), table.fate("axeman")) == ("beaten", "standing")


def test_the_swarm_burns_the_enemy_and_loses_its_own_hand():
    table = fight_with_commands(p1="vensuni_inferno_swarm")
    assert table.breaches("match_up", creatures={"p1": "idiot", "p2": "thackle"}) == ["forbidden"]
    table.play("show_unplayed", "p2", card="axeman").play("show_unplayed", card="archer")
    assert (table.fate("axeman"), table.fate("archer")) == ("beaten", "destroyed")
    assert table.play("end_combat").count == (6, 0)


@pytest.mark.parametrize(("die", "fate"), [(5, "beaten"), (4, "standing"), (6, "standing")])
def test_mendu_sadas_die_is_the_strength(die, fate):
    table = fight_with_commands(p2="seer").match("mendu_sada_the_havoc", "thackle", answers=[die])
    assert table.fate("seer") == fate


@pytest.mark.parametrize(("animals", "fate"), [(3, "set_aside"), (2, "standing")])
def test_mcevils_methane_grows_with_each_animal(animals, fate):
    cards = {"p1": "mayor_mcevil", "p2": "seer"}
    table = fight().play("command_cards", cards=cards, contradict=False, answers=[animals])
    assert table.fate("seer") == fate


def test_the_bagpipes_creature_commands_without_its_ability():
    table = fight().play("command_cards", cards={"p1": "bagpipes_of_fear"}, answers=["horse"])
    table.play("show_unplayed", "p2", card="idiot").match("axeman", "archer")
    assert (table.totals, table.fate("idiot")) == ((7, 6), "beaten")
    assert table.play("end_combat").count == (3 + 7, 0)


@pytest.mark.parametrize(("stones", "strength"), [(1, 3), (3, 7)])
def test_the_flame_cannon_is_paid_for_once(stones, strength):
    table = fight_in_front_of("flame_cannon")
    table.play("command_cards", cards={"p1": "flame_cannon"}, answers=[stones])
    assert table.play("dispel", "p2", owner="p1")["combat.blasts"] == {}
    table.play("dispel", owner="p1")
    assert (table["combat.blasts.command_p1.strength"], table["p1.stones"]) == (
        strength,
        7 - stones,
    )


@pytest.mark.parametrize("is_wiped_out", [True, False])
def test_the_log_platform_strikes_before_its_stronghold_falls(is_wiped_out):
    table = game(side("a3"), side("c3"), strongholds={"a4": {"upgrade": "pirate_log_platform"}})
    table.play("march", path=["a3", "a4"], answers=[is_wiped_out])
    assert table["strongholds.a4.rubble"] != is_wiped_out
    assert table["p2.shields_captured"] == is_wiped_out


def test_the_log_platform_strikes_an_attacker():
    table = game(side("a3"), side("a4"), strongholds={"a4": {"upgrade": "pirate_log_platform"}})
    table.play("march", path=["a3", "a4"]).play("show_unplayed", card="axeman")
    assert table.fate("axeman") == "beaten"
