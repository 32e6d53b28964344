"""The rewards and limits for destroying buildings and vehicles."""

import pytest

from tests.trackers.godzilla.scenario import game, play, play_throw, space, throw, value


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
    table = game(events=events, p1={"energy": 0}).do(play_throw("p2", space(piece)))
    assert (table.p1.energy, table.destroyed.small_building) == (energy, 0)


def test_large_buildings_give_their_other_benefits():
    table = game(p1={"discards": 2})
    assert table.after(play_throw("p2", space("military_bunker"))).piles("p1") == (4, 24, 2)
    assert table.after(play_throw("p2", space("power_plant"))).piles("p1") == (5, 22, 3)
    assert "radar" in table.after(play_throw("p2", space("radar_dish"))).workings


def test_a_small_buildings_underside_is_asked_for_each_time_and_a_generators_once():
    table = game(events=("rush_hour", "lightning_generators"))
    path = throw("p2", space("small_building"), space("lightning_generator"))
    undersides = value("underside", 2), value("box.generator_energy", 1)
    assert table.do(play(*path, *undersides, attack=2, momentum=True)).p1.energy == 5
    assert table.asks(play(*path, attack=2)) == "underside"
    assert table.allows(play(*path, value("underside", 1), attack=2))


def test_only_this_games_vehicles_are_in_the_city():
    assert game().breaches(play_throw("jet", space())) == ["not_in_this_game"]
    assert game().breaches(play_throw("p2", space("saucer"))) == ["not_in_this_game"]


@pytest.mark.parametrize(
    ("piece", "count"),
    [("tower", 4), ("military_bunker", 3), ("power_plant", 3), ("radar_dish", 3)],
)
def test_no_more_large_buildings_can_be_destroyed_than_exist(piece, count):
    assert game(destroyed={piece: count - 1}).allows(play_throw("p2", space(piece)))
    assert game(destroyed={piece: count}).breaches(play_throw("p2", space(piece))) == ["none_left"]
