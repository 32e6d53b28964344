import pytest

from tests.trackers.guardians.scenario import fight, fight_with_commands, side

TEMPLE = "heliopolos_temple_of_re"


@pytest.mark.parametrize(
    ("command", "guess", "bonus"),
    [
        ("sphinx", "external", 3),
        ("sphinx", "mortal", 0),
        ("jalupee_lobo", "L", 2),
        ("jalupee_lobo", "S", 0),
    ],
)
def test_a_guess_decides_the_bonus(command, guess, bonus):
    table = fight_with_commands(p1=command).match("archer", "thackle", answers=[guess])
    assert table.totals == (6 + bonus, 12)
    assert table.asks("match_up", creatures={"p1": "idiot", "p2": "idiot"}) == "guess"


@pytest.mark.parametrize(
    ("card", "total"), [("slatch_willer", 5 + 1 + 10), ("zelda_bag_lady_bug", 2 + 8)]
)
def test_discards_add_to_a_fighting_creature(card, total):
    table = fight().match(card, "archer").play("use_ability", card=card, answers=[2])
    assert table.totals[0] == total
    assert table.match("idiot", "idiot").breaches("use_ability", card=card) == ["condition_unmet"]


def test_a_stated_number_is_added():
    table = fight().match("carrag_the_black", "priestess_of_isis", answers=[4, 2])
    assert table.totals == (5 + 4, 12 + 3 + 2)


def test_the_captain_gains_his_shields_number_in_the_count_too():
    table = fight().match("captain_south_america", "zombie", answers=[9])
    assert table.play("end_combat").count == (1 + 9, 0)


def test_the_tiki_god_adds_dice_to_one_creature():
    table = fight_with_commands(p1="mighty_tiki_god").match("archer", "archer")
    assert table.play("use_ability", card="mighty_tiki_god", answers=[2, 7]).totals == (13, 6)
    assert table.match("idiot", "idiot").totals == (0, 0)


def test_the_enemy_loses_a_stone_to_the_weasel_or_faces_its_bonus():
    table = fight().match("sales_weasel", "archer", answers=["lose_stone"])
    assert (table.totals, table.stones) == ((4, 6), (7, 5))
    assert table.play("bribe", "p2", fighter="f1", vice="gold").stones == (7, 6)
    assert fight(north=side("b3", stones=0)).match("sales_weasel", "archer").totals == (10, 6)


def test_the_temple_gains_a_token_for_a_beaten_undead():
    table = fight(south=side("b2", accessories=[TEMPLE])).match("thackle", "zombie")
    table.match("archer", "archer").play("use_ability", card=TEMPLE)
    assert (table.totals, table["p1.tokens"]) == ((6 + 2, 6), {TEMPLE: 0})
    assert table.breaches("use_ability", card=TEMPLE) == ["condition_unmet"]


def test_stones_paid_to_the_idol_add_to_the_count():
    table = fight(strongholds={"b4": {"upgrade": "large_idol"}}).match("archer", "archer")
    table.play("use_ability", "p2", card="large_idol", answers=[2]).play("end_combat")
    assert (table.count, table.stones, table["effects"]) == ((6, 6 + 3 + 2), (7, 4), {})
