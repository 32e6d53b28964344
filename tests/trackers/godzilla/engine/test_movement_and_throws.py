"""Moving, and throwing vehicles and kaiju."""

import pytest

from tests.trackers.godzilla.scenario import (
    block,
    empty,
    game,
    play,
    play_throw,
    space,
    take,
    throw,
    walk,
)


def test_a_throw_goes_straight_and_at_least_one_space():
    assert game().allows(play_throw("p2", space()))
    assert game().breaches(play_throw("p2")) == ["throw_too_short"]
    assert game().breaches(play_throw("p2", space(), straight=False)) == ["not_straight"]


def test_a_bonus_lengthens_a_throw():
    assert game().breaches(play_throw("p2", *empty(4))) == ["too_far"]
    assert game().allows(play_throw("p2", *empty(4), bonus=1))


def test_a_vehicle_thrown_at_an_empty_space_destroys_only_itself():
    assert game().do(play_throw("tank", space())).p1.energy == 3


def test_a_thrown_vehicle_hits_nothing_before_it_lands():
    assert game().do(play_throw("tank", space(spared=["tower"], player="p2"), space())).hits == ()
    assert game().breaches(play_throw("tank", space("tower"), space())) == ["vehicle_flies_over"]


@pytest.mark.parametrize(
    "landing", [space("tower", "train"), space("train", player="p2"), space(spared=["train"])]
)
def test_a_vehicle_strikes_exactly_one_thing_where_it_lands(landing):
    assert game().allows(play_throw("tank", space("train", spared=["tower"])))
    assert game().breaches(play_throw("tank", landing)) == ["vehicle_hits_one"]


def test_a_vehicle_throw_asks_about_the_landing_and_a_kaiju_throw_about_each_space():
    assert game().asks(play(*throw("tank", *empty(3))[:2], attack=3)) == "landing"
    assert game().asks(play(*throw("p2", *empty(3))[:2], attack=3)) == "on_the_way"


@pytest.mark.parametrize("obstacle", [space("tower"), space(player="p3")])
def test_a_thrown_kaiju_stops_at_a_large_building_or_another_kaiju(obstacle):
    assert game().allows(play_throw("p2", space(), obstacle))
    assert game().breaches(play_throw("p2", obstacle, space())) == ["throw_stops_earlier"]


def test_a_thrown_kaiju_may_destroy_one_thing_in_each_space_or_spare_it():
    table = game().do(play_throw("p2", space("tank"), space(spared=["tank"]), space("train")))
    assert (table.p1.energy, table.hits) == (2 + 1 + 3, ())


def test_nothing_else_is_hit_in_a_large_buildings_space():
    assert game().breaches(play_throw("p2", space("tower", "tank"))) == ["one_per_space"]
    assert game().breaches(play_throw("p2", space("tower", player="p3"))) == ["on_large_building"]


def test_colliding_kaiju_defend_in_either_order_against_the_thrower():
    table = game(king="p3").do(play_throw("p2", space("tank", player="p3")))
    table.do(take(by="p3"), block(by="p2", defence=1))
    assert (table.king, table.p1.trophies, table.p1.discards) == ("p1", ("p3",), 1)


@pytest.mark.parametrize(
    ("thrown", "struck"), [("p1", "p2"), ("p2", "p2"), ("p2", "p1"), ("tank", "p1")]
)
def test_thrower_thrown_kaiju_and_target_must_all_differ(thrown, struck):
    assert game().breaches(play_throw(thrown, space(player=struck))) == ["not_an_opponent"]


def test_a_move_goes_up_to_its_value_in_any_direction():
    assert game().allows(play(walk(0), move=3))
    assert game().allows(play(walk(3, straight=False), move=3))
    assert game().breaches(play(walk(4), move=3)) == ["too_far"]


def test_a_move_may_cross_a_large_building_but_not_stop_on_it():
    def move_meeting(distance, *spared):
        return play(walk(2), space(of="move", distance=distance, spared=list(spared)), move=2)

    assert game().allows(move_meeting(1, "tower"))
    assert game().allows(move_meeting(2, "small_building", "tank"))
    assert game().breaches(move_meeting(2, "tower")) == ["on_large_building"]


def test_moving_destroys_nothing():
    destructive_move = play(walk(1), space("tank", of="move", distance=1), move=1)
    assert game().breaches(destructive_move) == ["move_destroys_nothing"]
