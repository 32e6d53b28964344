from tests.trackers.guardians.scenario import fight, fight_with_commands


def test_hackthorn_fights_the_command_creature_whose_ability_lasts():
    table = fight_with_commands(p2="seer").match("hackthorn_strangler", "thackle")
    table.play("use_ability", card="hackthorn_strangler")
    assert table.totals == (11, 5)
    assert table["combat.commands.p2.dispelled"] is False
    assert table.play("end_combat").count == (11, 12)


def test_a_command_that_loses_to_the_squawker_never_starts():
    table = fight_with_commands(p1="kazarian_squawker", p2="horse")
    cautions = table.judge("match_up", creatures={"p1": "idiot", "p2": "idiot"}).cautions
    assert [caution.code for caution in cautions] == ["ability_unused"]
    assert table.play("use_ability", card="kazarian_squawker").totals == (5, 3)
    table.match("jibber", "axeman")
    assert (table.fate("horse"), table["combat.commands.p2.dispelled"]) == ("beaten", True)


def test_a_command_that_beats_the_squawker_starts_after_the_fight():
    table = fight_with_commands(p1="kazarian_squawker", p2="sorcerer")
    table.play("use_ability", card="kazarian_squawker")
    assert (table.totals, table["combat.blasts"]) == ((5, 8), {})
    table.play("use_ability", card="kazarian_squawker")
    assert (table["combat.bout"], len(table["combat.blasts"])) == (None, 1)
    assert table.fate("kazarian_squawker") == "beaten"


def test_heels_of_speed_send_any_creature_against_the_command_creature():
    table = fight().play("command_cards", cards={"p1": "heels_of_speed"}, answers=["zombie"])
    assert "condition_unmet" in table.breaches("use_ability", card="heels_of_speed")
    table.play("command_cards", cards={"p2": "sorcerer"}, contradict=False)
    assert table.play("use_ability", card="heels_of_speed").totals == (7 + 2, 8)
    assert table.match("gunner", "idiot").fate("gunner") == "standing"
