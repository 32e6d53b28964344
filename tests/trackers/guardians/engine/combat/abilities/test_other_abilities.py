"""Abilities that allow or forbid moves, or that change the count, stones or the draw."""

import pytest

from tests.trackers.guardians.scenario import (
    fight,
    fight_with_commands,
    game,
    side,
    stronghold_fight,
    terrain,
)
from trackers.guardians.cards import TEXTS
from trackers.guardians.cards.declare import does
from trackers.guardians.parts.effects import IfNumber, Lasts, On, PickSpace, Roll


def fight_with_guardian(guardian, ground="face_down", **rest):
    return fight(ground, south=side("b2", guardian=guardian), **rest)


@pytest.mark.parametrize(
    ("south", "north", "channeler", "breaches", "gain"),
    [
        ("zombie", "ice_ogre", None, ["channeling_barred"], 7),
        ("wraith", "idiot", None, [], 9),
        ("bone_shambler", "idiot", None, [], 6),
        ("zombie", "idiot", "energy_well", ["wrong_channeler"], 3),
        ("axeman", "idiot", "valkyrie_spirit", [], 3),
        ("old_nick", "thackle", "energy_well", ["wrong_channeler"], 3),
        ("black_unicorn", "idiot", "eternal_witch_lord", [], 2),
        ("black_unicorn", "idiot", "necromancer", ["wrong_channeler"], 5),
    ],
)
def test_abilities_limit_who_channels_to_whom_and_how_much(south, north, channeler, breaches, gain):
    table = fight().match(south, north)
    table.play("channel", fighter="f1", channeler=channeler, space="a1", anyway=breaches)
    assert table["combat.bout.channeled.f1"] == gain


def test_some_guardians_have_their_own_channeling_rules():
    gaar = fight_with_guardian("gaar_influencer_of_the_masses").match("axeman", "idiot")
    assert (gaar.play("channel", fighter="f1").totals[0], gaar["p1.stones"]) == (7 + 5, 8 - 2)
    harkin = fight_with_guardian("harkin_spreader_of_the_wealth").match("zombie", "idiot")
    assert harkin.play("channel", fighter="f1").breaches("channel", fighter="f1") == [
        "channels_once"
    ]


def test_terrain_upgrades_and_spells_change_channeling():
    rocks = fight("rocks_at_rhuadan").match("wraith", "wraith")
    assert rocks.play("channel", fighter="f1").totals == (8 + 9 - 3, 8)
    inside = {"fighter": "f1", "channeler": "necromancer"}
    assert rocks.breaches("channel", space="a1", **inside) == ["channeling_barred"]
    tower = fight(strongholds={"a1": {"upgrade": "wizards_tower"}}).match("wraith", "wraith")
    assert tower.play("channel", space="a1", **inside).totals[0] == 8 + 5 + 1
    assert tower.play("channel", space="c1", **inside).totals[0] == 14 + 5
    lunch = fight().match("axeman", "idiot").play("play_card", card="power_lunch")
    assert lunch.play("channel", fighter="f1").totals[0] == 7 + 7
    skull = fight().match("idiot", "idiot").play("ranged_attack", card="grim_skull")
    assert skull.play("channel", fighter="f3").totals[0] == 3 + 3


@pytest.mark.parametrize(
    ("north", "move", "fields", "breaches"),
    [
        ("mist_veiler", "secondary_attack", {"card": "archer", "target": "f2"}, ["no_secondary"]),
        ("smoke_spirit", "ranged_attack", {"card": "archer"}, ["forbidden"]),
        ("angel", "ranged_attack", {"card": "rock_rat"}, ["cannot_fire"]),
        ("axeman", "ranged_attack", {"card": "rock_rat"}, []),
        ("geldspar_court_magician", "play_card", {"card": "holy_grail"}, ["forbidden"]),
        ("axeman", "secondary_attack", {"card": "lawyer", "target": "f2"}, ["must_play"]),
        ("axeman", "show_unplayed", {"card": "scamp_jones"}, ["must_play"]),
    ],
)
def test_abilities_forbid_some_moves(north, move, fields, breaches):
    assert fight().match("idiot", north).breaches(move, **fields) == breaches


def test_a_fiend_forbids_its_vice_as_a_bribe_for_all_other_creatures():
    table = fight().match("greedy_fiend", "archer")
    assert table.breaches("bribe", fighter="f2", vice="gold") == ["bribe_barred"]
    assert table.breaches("bribe", "p2", fighter="f1", vice="gold") == []


def test_spells_and_flights_can_be_forbidden():
    hotel = fight_with_commands("the_maitz_hotel", p1="horse")
    assert hotel.breaches("dispel", "p2", owner="p1") == ["forbidden"]
    assert fight_with_commands(p1="pharaoh_djoser").breaches("play_card", card="make_juice") == [
        "forbidden"
    ]
    table = game(side("c3"), strongholds={"a4": {"upgrade": "spikey_crenellations"}})
    assert table.breaches("fly", path=["c3", "c4"]) == ["no_flying"]


def test_some_cards_are_one_of_a_kind():
    table = fight().match("slag_bunny", "slag_bunny")
    assert table.breaches("show_unplayed", card="slag_bunny") == ["one_of_a_kind"]
    table = game().play("play_card", card="gift_of_isis")
    assert table.breaches("play_card", "p2", card="gift_of_isis") == ["one_in_play"]


def test_a_sidelined_creature_neither_fights_nor_counts_but_keeps_its_shield():
    table = fight_with_commands(p1="major_party_animal")
    assert table.breaches("match_up", creatures={"p1": "axeman", "p2": "jibber"}) == ["sidelined"]
    table.play("show_unplayed", "p2", card="cyclops")
    table.play("secondary_attack", card="archer", target="f2")
    assert (table.totals, table.fate("cyclops")) == ((6, 12), "set_aside")
    table.play("end_combat", retreat="b4")
    assert (table.count, table["p1.shields_captured"]) == ((4 + 6, 0), 0)


def test_some_creatures_are_worth_more_or_less_in_the_count():
    table = fight().match("lawyer", "idiot")
    assert table.play("show_unplayed", card="mule").play("end_combat").count == (21 + 4, 0)
    table = fight("the_dry_heaps").match("brap_back_goblins", "thackle").match("idiot", "idiot")
    assert table.play("end_combat").count == (0, 0)
    table = fight(strongholds={"b4": {"upgrade": "large_idol"}}).match("archer", "archer")
    assert table.play("end_combat").count == (6, 6 + 3)


def test_a_winners_surviving_healer_keeps_a_beaten_creature_without_changing_the_count():
    table = fight().match("archer", "axeman").match("thackle", "idiot")
    table.play("show_unplayed", card="cleric").play("end_combat", retreat="b4")
    assert table.count == (12 + 4, 7)
    assert [(facts["most"], facts["names"]) for facts in table.shown("heals")] == [(1, ["Archer"])]
    table = fight().match("archer", "watcher").play("show_unplayed", card="cleric")
    assert table.play("end_combat").shown("heals") == []
    table = fight().match("archer", "axeman").match("thackle", "idiot")
    table.play("play_card", card="altar_of_takuli").play("end_combat", retreat="b4", answers=[True])
    assert (len(table.shown("heals")), table.stones) == (1, (6, 6))


def test_stones_for_a_win_are_paid_when_the_match_up_closes():
    table = fight().match("vampire", "wild_nymph").play("channel", "p2", fighter="f2")
    assert table.stones == (7, 5)
    assert table.match("angel_of_death", "archer").stones == (7, 3)
    assert table.play("end_combat").stones == (8, 3)


def test_other_triggers_give_and_take_stones():
    koset = fight().match("koset_of_the_light", "zombie").play("channel", "p2", fighter="f2")
    assert koset.stones == (8, 5)
    grahzue = fight_with_guardian("grahzue_lover_of_vice").match("archer", "idiot")
    assert grahzue.play("bribe", "p2", fighter="f1", vice="gold").stones == (9, 6)
    thief = stronghold_fight().match("thief_of_shadow", "idiot")
    assert thief.play("end_combat", retreat="a4").stones == (7, 4)
    assert fight_with_commands("swamp", p1="judge_dredge").stones == (8, 6)
    assert game().play("play_card", card="small_mox").stones == (7 - 1 + 1, 6 - 1)
    strongholds = {"a4": {"downgrade": "ministry_of_tax_collection"}}
    taxed = game(north=side("a4"), strongholds=strongholds, phase="organise")
    assert taxed.play("up_cards", numbers={"p1": 2, "p2": 1}).stones == (7, 5)


def test_an_ability_is_paid_for_at_each_use():
    table = fight_with_guardian("sikura_preceptor_of_prophets").play(
        "play_card", "p2", card="make_juice"
    )
    assert table.stones == (8, 7)
    assert table.play("use_ability", card="sikura_preceptor_of_prophets").stones == (6, 6)
    assert table.play("use_ability", card="footlocker_of_conflagration").stones == (5, 6)
    assert table.breaches("use_ability", card="archer") == ["nothing_to_use"]


def test_guardians_and_accessories_add_to_the_draw():
    khutek = side(guardian="khutek_protector_of_the_fallen")
    table = game(khutek, side(shields_captured=2), terrain=terrain("p1", "swamp", "a2"))
    table.play("play_card", "p2", card="scarab_of_bounty").play("end_turn")
    assert (table["p1.draw.abilities"], table["p2.draw.abilities"]) == (2, 1)
    assert (table["p2.draw.cards"], table["p2.stones"]) == (3 + 1 + 1, 5)


def test_a_card_with_a_manual_ability_shows_a_reminder():
    table = fight(older_texts_until=2).match("captain_south_america", "angel")
    assert table.shown("reminder") == [
        {"card": "captain_south_america", "reminder": "shield_bonus"}
    ]


def test_a_minus_that_cancels_a_shot_does_not_weaken_the_shooter():
    table = fight().match("axeman", "axeman").play("ranged_attack", "p2", card="archer")
    assert table.play("card_effect", fighter="f3", bonus=-3).totals == (7, 7)
    assert table.play("secondary_attack", card="yard_rat", target="f3").totals == (5, 6)


def test_effects_use_the_number_and_space_that_were_asked_for(monkeypatch):
    effects = [Roll(), IfNumber(3, 6, [PickSpace("any"), Lasts([], "next_turn")])]
    monkeypatch.setitem(TEXTS, "make_juice", does(On("shown", effects)))
    assert game().play("play_card", card="make_juice", answers=[2])["effects"] == {}
    table = game().play("play_card", card="make_juice", answers=[3, "b3"]).play("end_turn")
    assert (table["effects.e1.space"], table["effects.e1.until"]) == ("b3", "turn")
