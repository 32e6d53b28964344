"""Bribes."""

from tests.trackers.guardians.scenario import fight


def test_a_bribed_creature_leaves_before_it_fights():
    table = fight().match("swordsman", "giant_penguin").play("bribe", fighter="f2", vice="babes")
    assert (table.fate("swordsman"), table.fate("giant_penguin")) == ("standing", "bribed")
    assert table.breaches("bribe", fighter="f2", vice="babes") == ["out_of_the_fight"]
    assert table.play("bribe", "p2", fighter="f1", vice="gold").fate("swordsman") == "bribed"


def test_only_an_enemy_that_was_just_shown_can_be_bribed():
    table = fight().match("archer", "axeman")
    assert table.breaches("bribe", fighter="f1", vice="gold") == ["not_an_enemy"]
    table.match("thackle", "thackle")
    assert table.breaches("bribe", fighter="f2", vice="gold") == ["bribe_too_late"]


def test_a_bribed_archer_does_not_fire_and_a_bribed_commander_does_not_command():
    table = fight().play("command_cards", cards={"p2": "rye_beaner"})
    assert table.play("bribe", fighter="f1", vice="beer")["combat.commands.p2.dispelled"]
    table.match("axeman", "axeman").play("ranged_attack", "p2", card="archer")
    assert table.play("bribe", fighter=table.fighter("archer"), vice="gold").totals == (7, 7)


def test_some_terrain_forbids_one_kind_of_bribe():
    table = fight("iron_crag_brew_mountain").match("thackle", "jibber")
    assert table.breaches("bribe", fighter="f2", vice="beer") == ["barred_here"]
    assert table.breaches("bribe", fighter="f2", vice="gold") == []


def test_dispel_magic_cannot_restore_a_bribed_command_creature():
    table = fight().play("command_cards", cards={"p2": "rye_beaner"})
    table.play("bribe", fighter="f1", vice="beer")
    assert table.breaches("dispel", "p2", owner="p2") == ["out_of_the_fight"]


def test_a_bribed_secondary_attacker_never_fought():
    table = fight().match("snogwart", "wild_nymph").play("channel", "p2", fighter="f2")
    table.play("secondary_attack", card="archer", target="f2")
    assert table.play("bribe", "p2", fighter="f3", vice="gold").fate("wild_nymph") == "standing"
