"""Laying Terrain, and who controls each land."""

from tests.trackers.guardians.scenario import TURNED, game, side, terrain


def test_players_settle_every_stack_in_turn_order():
    table = game(side(stacks={"a2": TURNED}), side(stacks={"a3": TURNED}), first_player="p2")
    assert table.breaches("lay_terrain", space="a2", card="swamp") == ["out_of_turn"]
    table.play("lay_terrain", "p2", space="a3", card="shield_terrain")
    assert table.breaches("end_turn") == ["terrain_owed"]
    table.play("lose_creature", space="a2", was_last=False)
    assert table.breaches("lose_creature", space="a2") == ["already_settled"]
    assert table.play("end_turn")["p1.stacks.a2.starved"] is False


def test_only_face_down_terrain_costs_a_stone():
    table = game(side(stacks={"a2": TURNED}, stones=0))
    assert table.breaches("lay_terrain", space="a2", card="face_down") == ["not_enough_stones"]
    assert table.breaches("lay_terrain", space="a2", card="woods") == []


def test_a_shield_discarded_as_terrain_is_not_captured():
    table = game(side("b2"), terrain=terrain("p2", "shield_terrain", "b3"))
    table.play("march", path=["b2", "b3"])
    assert (table["terrain"], table["p1.shields_captured"]) == ({}, 0)


def test_a_land_is_held_by_creatures_then_by_terrain_then_by_its_side():
    lands = terrain("p1", "swamp", "a3") | terrain("p2", "swamp", "b3")
    table = game(side("a3", "b3"), terrain=lands)
    assert table.lands == (5, 1)
    assert table.play("march", path=["a3", "a2"])["control.a3"] == "p1"
    assert table.adjust("terrain.a3")["control.a3"] == "p2"
