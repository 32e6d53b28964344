import pytest

from tests.trackers.guardians.scenario import fight, fight_with_commands, side

THEIB = "theib_master_of_scribes"


def test_elandar_blanks_both_sides_and_their_shots():
    table = fight_with_commands("swamp", p1="elandar_mighty_wizard").match("angel", "devil_dog")
    assert table.totals == (7, 6)
    assert table.breaches("ranged_attack", card="archer") == ["forbidden"]
    assert table.match("mud_elemental", "idiot").totals == (8 + 4, 0)


def test_manly_guy_blanks_his_opponent_before_it_acts():
    assert fight().match("carrag_the_black", "manly_guy").totals == (5, 8)


def test_the_priest_of_horus_undoes_what_the_text_did():
    table = fight_with_commands(p1="preist_of_horus").match(
        "idiot", "carrag_the_black", answers=[4]
    )
    table.play("ranged_attack", "p2", card="archer").play("use_ability", card="preist_of_horus")
    assert (table.totals, table.stones) == ((0, 5 + 3), (6, 6))


@pytest.mark.parametrize(("answers", "totals"), [([3, 4], (6 + 4, 5)), ([2, 4], (6, 5 + 4))])
def test_xaz_steals_a_text_on_3_or_more(answers, totals):
    table = fight().match("xaz_thief_of_twilight", "carrag_the_black", answers=answers)
    assert table.totals == totals


@pytest.mark.parametrize("order", [("p1", "p2"), ("p2", "p1")])
def test_theib_takes_a_command_spell(order):
    table, cards = fight(), {"p1": THEIB, "p2": "vitales_dark_cloud"}
    for seat in order:
        table.play("command_cards", cards={seat: cards[seat]})
    table.play("show_unplayed", "p2", card="gunner")
    assert (table.fate(THEIB), table.fate("gunner")) == ("standing", "beaten")


def test_theib_leaves_a_command_creature_alone():
    assert fight_with_commands(p1=THEIB, p2="horse").match("archer", "axeman").totals == (6, 7 + 6)


def test_red_noseoid_cancels_only_the_enemys_class_bonuses():
    table = fight().match("captain_red_noseoid", "idiot")
    assert table.match("devil_dog", "angel").totals[1] == 7
    assert table.match("angel", "devil_dog").totals[0] == 7 + 5


def test_the_head_of_gudea_turns_off_a_guardians_text():
    grahzue = "grahzue_lover_of_vice"
    table = fight(north=side("b3", guardian=grahzue)).match("idiot", "archer")
    table.play("play_card", card="head_of_gudea", answers=[grahzue])
    assert table.play("bribe", fighter=table.fighter("archer"), vice="gold").stones == (7, 8)


def test_every_die_is_1_while_karnis_is_unbeaten():
    table = fight().match("karnis_the_transcender", "idiot").match("archer", "mendu_sada_the_havoc")
    assert table.shown("blast")[0]["strength"] == 1
    table = fight().match("karnis_the_transcender", "thackle")
    assert table.asks("match_up", creatures={"p1": "idiot", "p2": "mendu_sada_the_havoc"}) == "dice"


def test_the_disciple_gains_the_text_of_a_creature_that_it_shows():
    table = fight().match(
        "shin_chios_third_disciple", "devil_dog", answers=["show_creature", "angel"]
    )
    assert table.totals == (4 + 5, 6)
    assert table.match("archer", "idiot").play("end_combat").count == (4 + 7 + 6, 0)
