"""The count of the survivors, retreats and captured Shields."""

import pytest

from tests.trackers.guardians.scenario import (
    TURNED,
    fight,
    game,
    guardian_fight,
    side,
    stronghold_fight,
    terrain,
)

NO_RETREAT = {
    "terrain": terrain("p1", "swamp", "a3", "c3"),
    "strongholds": {"b4": {"rubble": True}},
}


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
def test_an_inconsistent_quick_outcome_is_a_breach(outcome):
    assert fight().breaches("combat_outcome", **outcome) == ["outcome_unclear"]
    assert guardian_fight().breaches("combat_outcome", **outcome) == ["outcome_unclear"]


def test_a_stack_that_is_wiped_out_does_not_retreat():
    outcome = {"holder": "p1", "wiped_out": ["p2"], "retreat": "b4"}
    assert fight().breaches("combat_outcome", **outcome) == ["nobody_retreats"]


def test_when_both_are_wiped_out_both_shields_are_captured_and_the_land_is_unchanged():
    table = fight().play("combat_outcome", wiped_out=["p1", "p2"])
    assert (table["p1.shields_captured"], table["p2.shields_captured"]) == (1, 1)
    assert table["control.b3"] == "p2"


def test_the_count_uses_only_vitality_and_terrain_bonuses():
    table = fight("swamp").match("mud_elemental", "zombie").play("state_result", result="push")
    table.play("channel", "p2", fighter="f2").play("ranged_attack", card="archer")
    table.play("show_unplayed", card="super_model").play("end_combat", retreat="b4")
    assert table.count == (8 + 4 + 6 + 1, 7)
    assert stronghold_fight().match("thackle", "axeman").play("end_combat", retreat="a4").count == (
        12,
        7,
    )


def test_the_count_needs_a_creature_from_each_side():
    assert fight().play("show_unplayed", card="idiot").breaches("end_combat") == ["nothing_shown"]


def test_any_survivor_beats_none():
    table = fight().match("idiot", "axeman").play("bribe", fighter="f2", vice="gold")
    assert table.play("end_combat").count == (0, 0)
    assert (list(table["p1.stacks"]), table["p1.shields_captured"]) == (["b3"], 1)


def test_a_stated_outcome_overrides_the_count():
    table = fight().match("thackle", "axeman").play("combat_outcome", holder="p2")
    assert (list(table["p1.stacks"]), list(table["p2.stacks"])) == (["b2"], ["b3"])


@pytest.mark.parametrize(
    ("destination", "codes"),
    [
        ("b4", []),
        ("c3", []),
        ("b2", ["retreat_not_controlled"]),
        ("a4", ["not_adjacent"]),
        ("a3", ["enemy_there"]),
    ],
)
def test_a_defender_retreats_one_step_to_a_space_that_it_controls(destination, codes):
    table = fight(south=side("b2", "a3"))
    assert table.asks("combat_outcome", holder="p1") == "retreat"
    assert table.breaches("combat_outcome", holder="p1", retreat=destination) == codes


@pytest.mark.parametrize(("move", "destination"), [("march", "b2"), ("fly", "b1")])
def test_an_attacker_retreats_the_way_it_came(move, destination):
    table = game(side("b1"), side("b3"), terrain=terrain("p1", "swamp", "b2"))
    table.play(move, path=["b1", "b2", "b3"])
    assert table.breaches("combat_outcome", holder="p2", retreat="a3") == ["retreat_the_way_back"]
    assert list(table.play("combat_outcome", holder="p2")["p1.stacks"]) == [destination]


def test_a_retreat_onto_a_friendly_stack_merges_them_and_costs_a_shield():
    table = fight(north=side(stacks={"b3": {"shield": "bearer"}, "a3": TURNED}))
    table.play("combat_outcome", holder="p1", retreat="a3", answers=["bearer"])
    merged = table["p2.stacks.a3"]
    assert (merged["shield"], merged["turned"], table["p1.shields_captured"]) == ("bearer", True, 1)


def test_a_stack_with_nowhere_to_go_is_lost():
    table = fight(**NO_RETREAT).play("combat_outcome", holder="p1")
    assert (table["p2.stacks"], table["p1.shields_captured"]) == ({}, 1)


def test_a_garrison_retreats_or_is_removed_and_never_counts_as_a_captured_shield():
    fled = stronghold_fight().play("combat_outcome", holder="p1", retreat="a4")
    fell = stronghold_fight().play("combat_outcome", holder="p1", wiped_out=["p2"])
    assert (fled["p2.garrisons"], fell["p2.garrisons"]) == (["a4"], [])
    assert fled["p1.shields_captured"] == fell["p1.shields_captured"] == 0
    assert fled["strongholds.b4.rubble"]
    assert not stronghold_fight().play("combat_outcome", holder="p2")["strongholds.b4.rubble"]


def test_attackers_that_the_guardian_beats_lose_their_shield():
    table = guardian_fight().play("match_up", creatures={"p1": "thackle"}).play("end_combat")
    assert (table["p1.stacks"], table["p2.shields_captured"]) == ({}, 1)


def test_a_count_that_wipes_out_a_stack_cautions_that_the_hand_may_not_be_empty():
    def cautioned_players(table):
        return [item.facts["player"] for item in table.judge("end_combat").cautions]

    table = guardian_fight().play("match_up", creatures={"p1": "thackle"})
    assert cautioned_players(table) == ["p1"]
    assert cautioned_players(table.play("show_unplayed", card="archer")) == []
    assert "b4" in table.play("end_combat")["p1.stacks"]

    table = fight().match("thackle", "axeman")
    assert cautioned_players(table) == ["p2"]
    # Only one side can have creatures left over, so North's hand is now known to be empty.
    assert cautioned_players(table.play("show_unplayed", card="archer")) == []


@pytest.mark.parametrize(("counts", "winners"), [(True, ("p1",)), (False, ())])
def test_an_assumed_rule_ends_the_game_only_if_the_players_confirm(counts, winners):
    south = side("b2", shields_captured=4)
    cut_off = fight(south=south, **NO_RETREAT).play("combat_outcome", holder="p1", answers=[counts])
    bribed = fight(south=south).match("idiot", "axeman").play("bribe", fighter="f2", vice="gold")
    starved = game({"shields_captured": 4}, side(stacks={"a3": TURNED}))
    starved.play("lose_creature", "p2", space="a3", answers=[True, counts])
    bare = game(terrain=terrain("p1", "swamp", "a3", "b3", "c3"))
    guardian = guardian_fight().play("match_up", creatures={"p1": "old_nick"})
    guardian.play("card_effect", fighter="f1", bonus=10)
    for table, move in (bribed, "end_combat"), (bare, "end_turn"), (guardian, "end_combat"):
        table.play(move, answers=[counts])
    assert {table.winners for table in (cut_off, bribed, starved, bare, guardian)} == {winners}


def test_a_house_rule_allows_more_retreats():
    no_retreat = fight(**NO_RETREAT).play("house_rule", code="retreat_not_controlled")
    no_retreat.play("combat_outcome", holder="p1", answers=["a3"])
    assert (list(no_retreat["p2.stacks"]), no_retreat["p1.shields_captured"]) == (["a3"], 0)
    any_direction = fight().play("house_rule", code="retreat_the_way_back")
    assert any_direction.asks("combat_outcome", holder="p2") == "retreat"


def test_a_retreat_that_costs_a_shield_cautions_and_asks_before_ending_the_game():
    lands = terrain("p1", "face_down", "b2")
    table = game(side("b1", "b2"), side("b3", shields_captured=4), terrain=lands)
    table.play("march", path=["b1", "b2", "b3"])
    verdict = table.judge("combat_outcome", holder="p2")
    assert [item.code for item in verdict.cautions] == ["retreat_costs_shield"]
    assert verdict.question.prompt.code == "shield_counts"
    assert table.play("combat_outcome", holder="p2", answers=[False]).winners == ()
    answers = fight(north=side("b3", "a3")).judge("combat_outcome", holder="p1").question.answers
    assert [item.choice.value for item in answers if item.label.code == "costs_shield"] == ["a3"]
