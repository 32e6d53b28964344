"""The count, retreats, captured Shields and settlement."""

import pytest

from tests.trackers.guardians.scenario import TURNED, assault, fight, game, side, siege, terrain

HEMMED_IN = {"terrain": terrain("p1", "swamp", "a3", "c3"), "strongholds": {"b4": {"rubble": True}}}


def test_a_quick_combat_spends_stones_and_captures_the_shield():
    outcome = {"holder": "p1", "wiped_out": ["p2"]}
    assert fight().breaches("combat_outcome", stones_spent={"p2": 7}, **outcome) == [
        "not_enough_stones"
    ]
    table = fight().play("combat_outcome", stones_spent={"p1": 2, "p2": 6}, **outcome)
    assert (table["p1.stones"], table["p2.stones"]) == (5, 0)
    assert (table["p1.shields_captured"], table["p2.stacks"], table.lands) == (1, {}, (4, 2))


@pytest.mark.parametrize(
    "outcome", [{}, {"wiped_out": ["p1"]}, {"holder": "p1", "wiped_out": ["p1"]}]
)
def test_a_quick_outcome_must_make_sense(outcome):
    assert fight().breaches("combat_outcome", **outcome) == ["outcome_unclear"]
    assert assault().breaches("combat_outcome", **outcome) == ["outcome_unclear"]


def test_a_stack_that_is_wiped_out_does_not_retreat():
    outcome = {"holder": "p1", "wiped_out": ["p2"], "retreat": "b4"}
    assert fight().breaches("combat_outcome", **outcome) == ["nobody_retreats"]


def test_when_both_are_wiped_out_both_shields_fall_and_the_land_is_unchanged():
    table = fight().play("combat_outcome", wiped_out=["p1", "p2"])
    assert (table["p1.shields_captured"], table["p2.shields_captured"]) == (1, 1)
    assert table["control.b3"] == "p2"


def test_the_count_takes_vitality_and_terrain_and_no_other_bonus():
    table = fight("swamp").match("mud_elemental", "zombie").play("state_result", result="push")
    table.play("channel", "p2", fighter="f2").play("ranged_attack", card="archer")
    table.play("show_unplayed", card="super_model").play("end_combat", retreat="b4")
    assert table.count == (8 + 4 + 6 + 1, 7)
    assert siege().match("thackle", "axeman").play("end_combat", retreat="a4").count == (12, 7)


def test_the_count_needs_a_creature_from_each_side():
    assert fight().play("show_unplayed", card="idiot").breaches("end_combat") == ["nothing_shown"]


def test_any_survivor_beats_none():
    table = fight().match("idiot", "axeman").play("bribe", fighter="f2", vice="gold")
    assert table.play("end_combat").count == (0, 0)
    assert (list(table["p1.stacks"]), table["p1.shields_captured"]) == (["b3"], 1)


def test_the_table_may_state_another_outcome_than_the_count():
    table = fight().match("thackle", "axeman").play("combat_outcome", holder="p2")
    assert (list(table["p1.stacks"]), list(table["p2.stacks"])) == (["b2"], ["b3"])


@pytest.mark.parametrize(
    ("way", "codes"),
    [
        ("b4", []),
        ("c3", []),
        ("b2", ["retreat_not_controlled"]),
        ("a4", ["not_adjacent"]),
        ("a3", ["enemy_there"]),
    ],
)
def test_a_defender_retreats_one_step_to_a_space_that_it_controls(way, codes):
    table = fight(south=side("b2", "a3"))
    assert table.asks("combat_outcome", holder="p1") == "retreat"
    assert table.breaches("combat_outcome", holder="p1", retreat=way) == codes


@pytest.mark.parametrize(("move", "way"), [("march", "b2"), ("fly", "b1")])
def test_an_attacker_retreats_the_way_it_came(move, way):
    table = game(side("b1"), side("b3"), terrain=terrain("p1", "swamp", "b2"))
    table.play(move, path=["b1", "b2", "b3"])
    assert table.breaches("combat_outcome", holder="p2", retreat="a3") == ["retreat_the_way_back"]
    assert list(table.play("combat_outcome", holder="p2")["p1.stacks"]) == [way]


def test_a_retreat_onto_a_friend_costs_one_shield_and_turns_the_other_if_either_was():
    table = fight(north=side(stacks={"b3": {"shield": "bearer"}, "a3": TURNED}))
    table.play("combat_outcome", holder="p1", retreat="a3", answers=["bearer"])
    kept = table["p2.stacks.a3"]
    assert (kept["shield"], kept["turned"], table["p1.shields_captured"]) == ("bearer", True, 1)


def test_a_stack_with_nowhere_to_go_is_lost():
    table = fight(**HEMMED_IN).play("combat_outcome", holder="p1")
    assert (table["p2.stacks"], table["p1.shields_captured"]) == ({}, 1)


def test_a_garrison_retreats_or_falls_and_is_never_a_trophy():
    fled = siege().play("combat_outcome", holder="p1", retreat="a4")
    fell = siege().play("combat_outcome", holder="p1", wiped_out=["p2"])
    assert (fled["p2.garrisons"], fell["p2.garrisons"]) == (["a4"], [])
    assert fled["p1.shields_captured"] == fell["p1.shields_captured"] == 0
    assert fled["strongholds.b4.rubble"]
    assert not siege().play("combat_outcome", holder="p2")["strongholds.b4.rubble"]


def test_attackers_that_the_guardian_beats_lose_their_shield():
    table = assault().play("match_up", creatures={"p1": "thackle"}).play("end_combat")
    assert (table["p1.stacks"], table["p2.shields_captured"]) == ({}, 1)


def test_a_count_that_takes_a_stack_cautions_that_the_hand_may_not_be_empty():
    def cautioned(table):
        return [each.facts["player"] for each in table.judge("end_combat").cautions]

    table = assault().play("match_up", creatures={"p1": "thackle"})
    assert cautioned(table) == ["p1"]
    assert cautioned(table.play("show_unplayed", card="archer")) == []
    assert "b4" in table.play("end_combat")["p1.stacks"]

    table = fight().match("thackle", "axeman")
    assert cautioned(table) == ["p2"]
    # Only one side can have creatures left over, so North's hand is now known to be empty.
    assert cautioned(table.play("show_unplayed", card="archer")) == []


@pytest.mark.parametrize(("counts", "winners"), [(True, ("p1",)), (False, ())])
def test_no_game_ends_on_our_own_reading_unless_the_table_agrees(counts, winners):
    south = side("b2", shields_captured=4)
    cut_off = fight(south=south, **HEMMED_IN).play("combat_outcome", holder="p1", answers=[counts])
    bribed = fight(south=south).match("idiot", "axeman").play("bribe", fighter="f2", vice="gold")
    starved = game({"shields_captured": 4}, side(stacks={"a3": TURNED}))
    starved.play("lose_creature", "p2", space="a3", answers=[True, counts])
    bare = game(terrain=terrain("p1", "swamp", "a3", "b3", "c3"))
    guardian = assault().play("match_up", creatures={"p1": "old_nick"})
    guardian.play("card_effect", fighter="f1", bonus=10)
    for table, move in (bribed, "end_combat"), (bare, "end_turn"), (guardian, "end_combat"):
        table.play(move, answers=[counts])
    assert {table.winners for table in (cut_off, bribed, starved, bare, guardian)} == {winners}


def test_a_house_rule_opens_the_retreats_that_it_allows():
    hemmed_in = fight(**HEMMED_IN).play("house_rule", code="retreat_not_controlled")
    hemmed_in.play("combat_outcome", holder="p1", answers=["a3"])
    assert (list(hemmed_in["p2.stacks"]), hemmed_in["p1.shields_captured"]) == (["a3"], 0)
    any_way = fight().play("house_rule", code="retreat_the_way_back")
    assert any_way.asks("combat_outcome", holder="p2") == "retreat"


def test_a_retreat_that_costs_a_shield_says_so_and_a_reading_ends_no_game_unasked():
    lands = terrain("p1", "face_down", "b2")
    table = game(side("b1", "b2"), side("b3", shields_captured=4), terrain=lands)
    table.play("march", path=["b1", "b2", "b3"])
    verdict = table.judge("combat_outcome", holder="p2")
    assert [each.code for each in verdict.cautions] == ["retreat_costs_shield"]
    assert verdict.question.prompt.code == "shield_counts"
    assert table.play("combat_outcome", holder="p2", answers=[False]).winners == ()
    answers = fight(north=side("b3", "a3")).judge("combat_outcome", holder="p1").question.answers
    assert [each.choice.value for each in answers if each.label.code == "costs_shield"] == ["a3"]
