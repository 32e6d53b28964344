"""Throwing vehicles and kaiju, and what destroying things gives."""

import pytest

from tests.trackers.godzilla.scenario import block, empty, game, play, space, take, throw, value


def hurl(what, *spaces, **fields):
    return play(*throw(what, *spaces, **fields), attack=2)


def test_a_throw_goes_straight_and_at_least_one_space():
    assert game().allows(hurl("p2", space()))
    assert game().breaches(hurl("p2")) == ["throw_too_short"]
    assert game().breaches(hurl("p2", space(), straight=False)) == ["not_straight"]


def test_a_bonus_lengthens_a_throw():
    assert game().breaches(hurl("p2", *empty(4))) == ["too_far"]
    assert game().allows(hurl("p2", *empty(4), bonus=1))


def test_a_vehicle_thrown_at_an_empty_space_destroys_only_itself():
    assert game().do(hurl("tank", space())).p1.energy == 3


def test_a_vehicle_flies_over_what_lies_between():
    assert game().do(hurl("tank", space(spared=["tower"], player="p2"), space())).hits == ()
    assert game().breaches(hurl("tank", space("tower"), space())) == ["vehicle_flies_over"]


@pytest.mark.parametrize(
    "landing", [space("tower", "train"), space("train", player="p2"), space(spared=["train"])]
)
def test_a_vehicle_strikes_exactly_one_thing_where_it_lands(landing):
    assert game().allows(hurl("tank", space("train", spared=["tower"])))
    assert game().breaches(hurl("tank", landing)) == ["vehicle_hits_one"]


def test_only_a_vehicles_landing_is_asked_about_but_every_space_of_a_kaijus():
    assert game().asks(play(*throw("tank", *empty(3))[:2], attack=3)) == "landing"
    assert game().asks(play(*throw("p2", *empty(3))[:2], attack=3)) == "on_the_way"


@pytest.mark.parametrize("obstacle", [space("tower"), space(player="p3")])
def test_a_thrown_kaiju_stops_at_a_large_building_or_another_kaiju(obstacle):
    assert game().allows(hurl("p2", space(), obstacle))
    assert game().breaches(hurl("p2", obstacle, space())) == ["throw_stops_earlier"]


def test_a_thrown_kaiju_may_destroy_one_thing_in_each_space_or_spare_it():
    table = game().do(hurl("p2", space("tank"), space(spared=["tank"]), space("train")))
    assert (table.p1.energy, table.hits) == (2 + 1 + 3, ())


def test_a_large_building_is_all_that_falls_in_its_space():
    assert game().breaches(hurl("p2", space("tower", "tank"))) == ["one_per_space"]
    assert game().breaches(hurl("p2", space("tower", player="p3"))) == ["on_large_building"]


def test_colliding_kaiju_answer_in_either_order_and_the_damage_is_the_throwers():
    table = game(king="p3").do(hurl("p2", space("tank", player="p3")))
    table.do(take(by="p3"), block(by="p2", defence=1))
    assert (table.king, table.p1.trophies, table.p1.discards) == ("p1", ("p3",), 1)


@pytest.mark.parametrize(
    ("thrown", "struck"), [("p1", "p2"), ("p2", "p2"), ("p2", "p1"), ("tank", "p1")]
)
def test_the_thrower_the_thrown_and_the_struck_are_all_different(thrown, struck):
    assert game().breaches(hurl(thrown, space(player=struck))) == ["not_an_opponent"]


@pytest.mark.parametrize(
    ("events", "piece", "energy"),
    [
        (("rush_hour", "air_strikes"), "train", 3),
        (("rush_hour", "air_strikes"), "jet", 1),
        (("rush_hour", "xilien_invasion"), "saucer", 3),
        (("rush_hour", "naval_bombardment"), "battleship", 1),
        (("rush_hour", "armored_assault"), "tank", 1),
        (("rush_hour", "air_strikes"), "tower", 4),
        (("rush_hour", "air_strikes"), "military_bunker", 2),
        (("rush_hour", "air_strikes"), "power_plant", 2),
        (("rush_hour", "air_strikes"), "radar_dish", 2),
    ],
)
def test_each_piece_gives_its_energy_and_stays_off_the_track(events, piece, energy):
    table = game(events=events, p1={"energy": 0}).do(hurl("p2", space(piece)))
    assert (table.p1.energy, table.destroyed.small_building) == (energy, 0)


def test_large_buildings_give_their_other_benefits():
    table = game(p1={"discards": 2})
    assert table.after(hurl("p2", space("military_bunker"))).piles("p1") == (4, 24, 2)
    assert table.after(hurl("p2", space("power_plant"))).piles("p1") == (5, 22, 3)
    assert "radar" in table.after(hurl("p2", space("radar_dish"))).workings


def test_a_small_buildings_underside_is_asked_for_each_time_and_a_generators_once():
    table = game(events=("rush_hour", "lightning_generators"))
    path = throw("p2", space("small_building"), space("lightning_generator"))
    undersides = value("underside", 2), value("box.generator_energy", 1)
    assert table.do(play(*path, *undersides, attack=2, momentum=True)).p1.energy == 5
    assert table.asks(play(*path, attack=2)) == "underside"
    assert table.allows(play(*path, value("underside", 1), attack=2))


def test_only_this_games_vehicles_are_in_the_city():
    assert game().breaches(hurl("jet", space())) == ["not_in_this_game"]
    assert game().breaches(hurl("p2", space("saucer"))) == ["not_in_this_game"]


@pytest.mark.parametrize(
    ("piece", "count"),
    [("tower", 4), ("military_bunker", 3), ("power_plant", 3), ("radar_dish", 3)],
)
def test_a_large_building_never_comes_back(piece, count):
    assert game(destroyed={piece: count - 1}).allows(hurl("p2", space(piece)))
    assert game(destroyed={piece: count}).breaches(hurl("p2", space(piece))) == ["none_left"]
