import pytest

from tests.trackers.guardians.scenario import fight, fight_with_commands, side


@pytest.mark.parametrize(("card", "vitality"), [("female_titan", 15), ("male_titan", 17)])
def test_a_titan_loses_2_for_each_size(card, vitality):
    table = fight().match(card, "greenback_chak")
    assert table.play("use_ability", card=card, answers=["S"]).fate(card) == "destroyed"
    assert table.play("use_ability", card=card, answers=["M"]).totals[0] == vitality - 2
    assert table.play("end_combat").count == (vitality - 2, 0)


def test_the_chief_lector_changes_a_class_until_the_secondary_attacks():
    lector = "chief_lector_priest_of_sethos"
    table = fight_with_commands(p1=lector).match("woodland_troll", "zombie")
    assert table.play("use_ability", card=lector, answers=["nymph"]).totals == (4 + 4, 7)
    troll = table.fighter("woodland_troll")
    assert table.play("secondary_attack", "p2", card="idiot", target=troll).totals == (4, 7)


def test_the_high_priestess_changes_an_enemy_mortal():
    table = fight_with_commands(p1="high_priestess_of_isis").match("angel", "idiot")
    table.play("use_ability", card="high_priestess_of_isis", answers=["demon"])
    assert table.totals == (7 + 5, 0)


def test_the_mirror_gives_each_primary_the_class_of_the_first():
    table = fight_with_commands(p1="sooooooul_mirror").match("devil_dog", "idiot")
    assert table.match("wild_nymph", "angel").totals == (4, 7 + 5)


def test_warwicks_conversion_replaces_the_class():
    table = fight().match("devil_dog", "angel")
    assert table.totals[1] == 7 + 5
    assert table.play("play_card", card="warwicks_conversion", answers=["bug"]).totals[1] == 7


def test_the_dragon_bearer_changes_a_colour_for_one_match_up():
    bearer = "standard_bearer_broms_dragon_19"
    table = fight(south=side(stacks={"b2": {"shield": "bearer", "bearer": bearer}}))
    enemy = table.match("axeman", "thackle").fighter("thackle")
    table.play("use_ability", card=bearer, answers=[enemy, "elemental"])
    assert (table.totals, table.stones) == ((7 + 4, 12), (6, 6))
    assert table.play("secondary_attack", card="idiot", target=enemy).totals == (7, 12)
