from tests.trackers.guardians.scenario import fight, fight_with_commands, game, side


def fates(table, card):
    return [each["fate"] for each in table["combat.fighters"].values() if each["card"] == card]


def test_the_spirit_of_the_hunt_leaves_its_first_opponent_unchallenged():
    table = fight().match("spirit_of_the_hunt", "thackle")
    table.play("use_ability", card="spirit_of_the_hunt", answers=["gunner"])
    assert table.totals == (5, 4)
    assert table.breaches("use_ability", card="spirit_of_the_hunt") == ["already_used"]
    table.play("secondary_attack", card="jibber", target=table.fighter("thackle"))
    assert table.totals == (7, 12)
    assert table.play("end_combat").count == (5 + 7, 12)


def test_the_stalker_replaces_an_undead_which_still_counts():
    assert fight().match("jibber", "thackle").breaches("use_ability", card="phantom_stalker")
    table = fight().match("zombie", "thackle").play("use_ability", card="phantom_stalker")
    assert table.totals == (14 + 2, 12)
    assert (table.fate("zombie"), table.fate("thackle")) == ("in_hand", "beaten")
    assert table.play("end_combat").count == (14 + 7, 0)


def test_a_returned_creature_counts_once_toward_the_limit_and_the_count():
    table = fight().match("thackle", "giant_penguin").play("use_ability", card="slippery_slime")
    assert (table.fate("slippery_slime"), table.fate("thackle")) == ("beaten", "in_hand")
    table.match("thackle", "idiot").play("show_unplayed", card="snogwart")
    assert table.play("end_combat", retreat="a3").count == (12 + 8, 16)


def test_gertz_is_swapped_only_when_it_loses_and_the_result_stays():
    winning = fight().match("soggybottom_gertz", "idiot")
    assert "condition_unmet" in winning.breaches("use_ability", card="soggybottom_gertz")
    table = fight().match("soggybottom_gertz", "thackle")
    table.play("use_ability", card="soggybottom_gertz", answers=["giant_penguin"])
    assert [each["fate"] for each in table["combat.fighters"].values()] == [
        "in_hand", "standing", "beaten"
    ]  # fmt: skip


def test_a_loser_that_was_swapped_out_does_not_fire_into_the_match_up_that_it_lost():
    slime = fight().match("archer", "thackle").play("use_ability", card="slippery_slime")
    assert slime.breaches("ranged_attack", card="archer") == ["match_up_closed"]
    assert slime.match("idiot", "idiot").breaches("ranged_attack", card="archer") == []
    gertz = fight().match("soggybottom_gertz", "thackle")
    gertz.play("use_ability", card="soggybottom_gertz", answers=["idiot"])
    assert gertz.breaches("ranged_attack", card="archer") == ["match_up_closed"]


def test_the_minx_goes_back_from_a_babes_icon_and_can_be_played_again():
    table = fight().match("the_minx", "jibber").match("the_minx", "axeman")
    assert fates(table, "the_minx") == ["in_hand", "beaten"]
    assert table.fate("jibber") == "standing"


def test_the_vampire_spell_parts_a_match_up_until_it_is_dispelled():
    spell = "you_cant_see_me_im_a_vampire"
    living = fight().match("jibber", "thackle")
    assert living.breaches("play_card", card=spell) == ["condition_unmet"]
    table = fight().match("zombie", "thackle").play("ranged_attack", "p2", card="archer")
    assert table.play("play_card", card=spell).fate("zombie") == "standing"
    before = table.state
    assert table.play("play_card", "p2", card="dispel_magic").fate("zombie") == "beaten"
    table.state = before
    table.play("secondary_attack", card="jibber", target=table.fighter("thackle"))
    assert table.totals == (7, 12)


def overfill(table):
    """South has shown 32 points once these breaches are returned."""
    table.match("giant_penguin", "idiot")
    return table.breaches("show_unplayed", card="giant_penguin")


def test_the_medallion_becomes_the_up_card_and_lifts_the_limit():
    assert overfill(fight()) == ["over_the_limit"]
    table = fight_with_commands(p1="medallion_of_skyphos")
    table.play("use_ability", card="medallion_of_skyphos")
    assert (table["p1.up_card"], table["first_player"], overfill(table)) == (10, "p1", [])


def test_the_death_pit_costs_a_stone_and_works_in_front_of_it():
    cards = {"p1": "death_pit_of_djoser"}
    table = fight(strongholds={"b1": {"upgrade": cards["p1"]}}).play("command_cards", cards=cards)
    assert (table.stones, overfill(table)) == ((6, 6), [])
    elsewhere = fight(strongholds={"a1": {"upgrade": cards["p1"]}})
    assert elsewhere.breaches("command_cards", cards=cards) == ["condition_unmet"]


def test_bells_defend_their_own_stronghold_and_catacombs_any():
    def table(upgrade):
        return game(side("a3", "b3"), strongholds={"a4": {"upgrade": upgrade}})

    assert table("alarm_bells").play("march", path=["a3", "a4"], answers=[True])["combat"]
    undefended = table("alarm_bells").play("march", path=["a3", "a4"], answers=[False])
    assert undefended["strongholds.a4.rubble"]
    assert table("alarm_bells").play("march", path=["b3", "b4"])["strongholds.b4.rubble"]
    defended = table("secret_catacombs").play("march", path=["b3", "b4"], answers=[True])
    defended.match("idiot", "giant_penguin").play("show_unplayed", "p2", card="giant_penguin")
    assert defended.play("end_combat")["p2.garrisons"] == ["b4"]


def test_the_postal_worker_can_be_returned_by_hand():
    table = fight().match("disgruntled_postal_worker", "idiot")
    table.play("card_effect", fighter="f1", fate="in_hand")
    assert table.fate("idiot") == "standing"
    assert table.play("card_effect", fighter="f2", fate="beaten").play("end_combat").count == (6, 0)
