import pytest

from tests.trackers.guardians.scenario import fight, fight_with_commands, guardian_fight


@pytest.mark.parametrize("card", ["dust_geyser", "delilah_rangoon"])
@pytest.mark.parametrize("opponent", ["thackle", "idiot"])
def test_totals_start_level_and_an_addition_decides(card, opponent):
    table = fight().match(card, opponent)
    assert table["combat.bout.result"] == "push"
    assert table.play("ranged_attack", card="archer").fate(opponent) == "beaten"


def test_delilah_fights_other_colours_as_usual():
    assert fight().match("delilah_rangoon", "zombie").totals == (6, 7)


@pytest.mark.parametrize(("die", "fate"), [(5, "destroyed"), (4, "standing"), (2, "standing")])
def test_orella_destroys_the_rolled_colour_and_closes_the_match_up(die, fate):
    table = fight().match("orella_of_the_mist", "thackle")
    assert (
        table.play("use_ability", card="orella_of_the_mist", answers=[die]).fate("thackle") == fate
    )
    assert table.fate("orella_of_the_mist") == ("standing" if fate == "destroyed" else "beaten")
    assert table.breaches("ranged_attack", card="archer") == ["match_up_closed"]
    table.match("idiot", "idiot").play("ranged_attack", card="archer")


@pytest.mark.parametrize(
    ("card", "die", "fates"),
    [
        ("archer", 4, ("destroyed", "standing")),
        ("archer", 5, ("standing", "beaten")),
        ("wild_nymph", 4, ("standing", "beaten")),
        ("wild_nymph", 6, ("standing", "beaten")),
    ],
)
def test_the_entropy_storm_decides_by_a_die(card, die, fates):
    table = fight().match(card, "thackle")
    table.play("play_card", card="summon_entropy_storm", answers=[die])
    assert (table.fate(card), table.fate("thackle")) == fates
    assert table.breaches("ranged_attack", "p2", card="gunner") == ["match_up_closed"]


def test_dork_age_turns_a_loss_by_11_into_a_win():
    table = fight_with_commands(p1="dork_age").match("idiot", "axeman")
    assert table.play("ranged_attack", "p2", card="archer").fate("idiot") == "beaten"
    table = fight_with_commands(p1="dork_age").match("archer", "thackle")
    table.play("ranged_attack", "p2", card="master_gunner")
    assert (table.totals, table.fate("thackle")) == ((6, 17), "beaten")
    table = guardian_fight().play("command_cards", cards={"p1": "dork_age"})
    assert table.play("match_up", creatures={"p1": "idiot"}).fate("idiot") == "beaten"


def test_farmer_brown_destroys_both_primaries():
    table = fight_with_commands(p1="farmer_brown").match("idiot", "axeman")
    assert table.breaches("use_ability", card="farmer_brown") == ["condition_unmet"]
    table.match("horse", "thackle").play("use_ability", card="farmer_brown")
    assert table.fate("horse") == table.fate("thackle") == "destroyed"


@pytest.mark.parametrize(
    ("answers", "fate"),
    [(["roll", 5], "destroyed"), (["roll", 4], "standing"), (["do_not_roll"], "standing")],
)
def test_the_professors_shot_may_destroy_shooter_and_target(answers, fate):
    table = fight_with_commands(p1="professor_heisenburg").match("idiot", "thackle")
    table.play("ranged_attack", card="archer", answers=answers)
    assert table.fate("archer") == table.fate("thackle") == fate


@pytest.mark.parametrize(("opponent", "count"), [("zombie", 5), ("wild_nymph", 0)])
def test_bold_mold_destroys_a_command_creature_weaker_than_its_lead(opponent, count):
    table = fight_with_commands(p2="seer").match("bold_mold", opponent)
    table.play("show_unplayed", "p2", card="idiot")
    assert table.play("end_combat", retreat="b4").count == (12, count)


def test_the_tangle_web_destroys_those_that_beat_it_if_its_side_wins():
    table = fight().match("tangle_web", "paladin").play("show_unplayed", card="caddy")
    assert table.play("end_combat").count == (18, 14)
    assert table["p1.shields_captured"] == 1
    table = fight().match("tangle_web", "paladin").play("show_unplayed", card="archer")
    assert table.play("end_combat")["last_combat.survivors"] == ["paladin"]


def test_the_guardian_angel_sends_the_latest_loser_to_its_pen():
    table = fight_with_commands(p1="guardian_angel").match("archer", "axeman")
    table.play("use_ability", card="guardian_angel")
    assert (table.fate("archer"), table.stones) == ("bribed", (6, 6))
    assert table.breaches("use_ability", card="guardian_angel") == ["no_target"]
    table.play("secondary_attack", card="gunner", target=table.fighter("axeman"))
    assert table.totals == (4, 7)


@pytest.mark.parametrize(
    ("opponent", "fate"),
    [("caddy", "destroyed"), ("drizzle_bone_the_hack", "destroyed"), ("thackle", "standing")],
)
def test_the_fleecer_destroys_whatever_can_destroy(opponent, fate):
    assert fight().match("golden_fleecer", opponent).fate(opponent) == fate


def test_bruno_sends_an_opponent_of_the_same_class_to_its_pen():
    table = fight().match("bruno_smashmouth_union_boss", "idiot").match("archer", "paladin")
    table.match("gunner", "axeman")
    assert [table.fate(card) for card in ("idiot", "paladin", "archer", "axeman")] == [
        *("bribed", "bribed", "standing", "standing")
    ]


@pytest.mark.parametrize(("option", "stones"), [("lose_stone", 5), ("allow_escape", 6)])
def test_the_leechfoot_escapes_unless_the_enemy_gives_up_a_stone(option, stones):
    table = fight().match("blue_mountain_leechfoot", "thackle").play("end_combat", answers=[option])
    assert (table.count, table["p2.stones"]) == ((0, 12), stones)
    assert bool(table.shown("becomes_bribed")) == (option == "allow_escape")


@pytest.mark.parametrize(("card", "is_kept"), [("jibber", True), ("axeman", False)])
def test_a_pirate_keeps_pauly_after_the_count(card, is_kept):
    table = fight_with_commands(p1="pauly_official_parrot").match(card, "idiot")
    table.play(
        "secondary_attack", "p2", card="archer", target=table.fighter("pauly_official_parrot")
    )
    assert table.play("end_combat", retreat="b4").count == (7, 6)
    assert ("pauly_official_parrot" in table["last_combat.survivors"]) == is_kept


def test_the_slave_girl_destroys_herself_and_leaves_her_opponent_unchallenged():
    girl = "nubian_slave_girl"
    table = fight().match(girl, "mud_elemental").play("use_ability", card=girl)
    assert (table.fate(girl), table.fate("mud_elemental")) == ("destroyed", "standing")
    table.play("secondary_attack", card="archer", target=table.fighter("mud_elemental"))
    assert table.totals == (6, 8)
