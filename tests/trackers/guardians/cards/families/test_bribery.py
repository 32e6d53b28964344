import pytest

from tests.trackers.guardians.scenario import fight, fight_with_commands, side

# This Guardian gains a stone whenever one of its creatures is bribed.
PAID_FOR_BRIBES = {"guardian": "grahzue_lover_of_vice", "stones": 5}


def bribed_pirate(vice="gold"):
    table = fight(south=side("b2", **PAID_FOR_BRIBES)).match("jibber", "gunner")
    return table.play("bribe", "p2", fighter="f1", vice=vice)


def test_jamchops_matches_any_icon_but_needs_one():
    table = fight_with_commands(p1="jamchops_the_trader").match("axeman", "axeman")
    assert table.breaches("bribe", fighter="f3", vice="beer") == []
    assert table.breaches("bribe", "p2", fighter="f2", vice="beer") == ["no_such_vice"]
    table.match("idiot", "zombie")
    assert table.breaches("bribe", fighter="f5", vice="beer") == ["no_such_vice"]


def test_cratur_bribes_once_a_combat():
    table = fight_with_commands(p1="cratur_hobbs").match("idiot", "axeman")
    assert table.play("use_ability", card="cratur_hobbs").fate("axeman") == "bribed"
    table.match("idiot", "jibber")
    assert table.breaches("use_ability", card="cratur_hobbs") == ["already_used"]


def test_the_cabin_boy_is_bribed_in_place_of_a_pirate():
    table = bribed_pirate().play("use_ability", card="cabin_boy")
    assert (table.fate("cabin_boy"), table.fate("gunner")) == ("bribed", "beaten")
    assert table.stones == (6, 6)
    knight = fight().match("axeman", "gunner").play("bribe", "p2", fighter="f1", vice="gold")
    assert knight.breaches("use_ability", card="cabin_boy") == ["condition_unmet"]


def test_the_double_cross_leaves_both_unchallenged():
    table = bribed_pirate().play("play_card", card="pirate_double_cross")
    assert table.stones == (6, 6)
    assert table.play("end_combat", retreat="a3").count == (7, 4)


@pytest.mark.parametrize(
    ("spell", "vice", "other"),
    [
        ("shadow_bank_job", "gold", "beer"),
        ("shadow_beer_heist", "beer", "babes"),
        ("shadow_panty_raid", "babes", "gold"),
    ],
)
def test_a_stolen_bribe_is_void(spell, vice, other):
    assert bribed_pirate(other).breaches("play_card", card=spell) == ["condition_unmet"]
    table = bribed_pirate(vice).play("play_card", card=spell)
    assert (table.totals, table.stones) == ((7, 4), (5, 6))
    cautions = table.judge("play_card", "p2", card="dispel_magic").cautions
    assert [caution.code for caution in cautions] == ["undo_instead"]


def test_a_void_bribe_gives_a_command_its_ability_back():
    table = fight_with_commands(p1="sorcerer").play("bribe", "p2", fighter="f1", vice="gold")
    assert table["combat.blasts"] == {}
    assert table.play("play_card", card="shadow_bank_job")["combat.blasts.f1.strength"] == 4


@pytest.mark.parametrize(
    ("spell", "creature", "other"),
    [
        ("essence_of_babeitude", "giant_penguin", "axeman"),
        ("santas_beer_sled", "soggybottom_gertz", "axeman"),
        ("yap_attack", "axeman", "giant_penguin"),
    ],
)
def test_a_spell_bribes_a_creature_in_hand(spell, creature, other):
    table, cards = fight(north=side("b3", **PAID_FOR_BRIBES)), {"p1": spell}
    assert table.breaches("command_cards", cards=cards, answers=[other]) == ["not_an_answer"]
    table.play("command_cards", cards=cards, answers=[creature])
    assert (table.fate(creature), table.stones) == ("bribed", (7, 6))
    table.play("dispel", "p2", owner="p1")
    assert (table["combat.fighters"], table.stones) == ({}, (7, 5))
