"""Utopia Planitia, Terra Cimmeria and Vastitas Borealis (M198 to M200)."""

import pytest

from tests.trackers.mars.scenario import MARS, build, copy, game_with, mat, move, option, play, put

COLONIES = {"colonies": True, "colony_tiles": ["callisto", "ceres", "europa", "io", "luna"]}


def on_map(board, *mats, options=None, **values):
    return game_with(*mats, options={"board": board} | (options or {}), **values)


@pytest.mark.parametrize("board", ["utopia_planitia", "terra_cimmeria", "vastitas_borealis"])
def test_a_map_has_twelve_ocean_areas_and_no_space_for_noctis_city(board):
    spaces = [space for space in on_map(board).rulebook.spaces.values() if space.on_mars]
    assert (len(spaces), sum(space.area == "ocean" for space in spaces)) == (61, 12)
    assert not any(space.reserved for space in spaces)


def test_utopia_has_no_volcano_so_lava_flows_goes_on_any_land():
    assert len(on_map("utopia_planitia").spaces(play("lava_flows"))) == 61 - 12


def test_a_mine_on_both_metals_produces_the_one_chosen_and_so_does_its_copy():
    table = on_map("terra_cimmeria")
    spaces = table.rulebook.spaces.values()
    both = next(space.id for space in spaces if {"steel", "titanium"} <= space.bonuses.keys())
    tile = put("mining_rights", both)
    answers = table.answers(play("mining_rights", tile))
    assert [answer["option"] for answer in answers] == ["steel", "titanium"]
    gold = play("mining_rights", tile, option("mining_rights", "gold"))
    assert table.breaches(gold) == ["no_such_option"]
    table.do(play("mining_rights", tile, option("mining_rights", "titanium")))
    table.do(play("robotic_workforce", copy("mining_rights")))
    assert (table.p1.production.steel, table.p1.production.titanium) == (0, 2)


def test_curiosity_costs_5_and_builds_a_colony_and_is_illegal_for_a_player_who_cannot_pay():
    colony = {"kind": "build_colony", "colony": "luna"}
    city = move("standard_project", put("city", "C3"), colony, project="city")
    table = on_map("terra_cimmeria", options=COLONIES).do(city)
    assert (table.p1.stock.megacredits, table.p1.production.megacredits) == (100 - 25 - 5, 1 + 2)
    poor = on_map("terra_cimmeria", mat(megacredits=29), options=COLONIES)
    assert "C3" not in poor.spaces(move("standard_project", project="city"))


def test_without_its_expansion_a_space_is_plain_land():
    assert on_map("terra_cimmeria").do(build("city", "C3")).p1.stock.megacredits == 100 - 25
    assert on_map("vastitas_borealis").do(build("city", "D8")).p1.stock.megacredits == 100 - 25


@pytest.mark.parametrize(("before", "after", "rating"), [(-30, -28, 21), (8, 8, 20)])
def test_the_north_pole_always_costs_4_and_raises_the_temperature(before, after, rating):
    table = on_map("vastitas_borealis", temperature=before).do(build("city", "E5"))
    assert (table.temperature, table.p1.terraform_rating) == (after, rating)
    assert table.p1.stock.megacredits == 100 - 25 - 4


def test_a_milestone_of_the_map_is_left_out_with_the_expansion_that_it_needs():
    def milestones(table):
        return table.rulebook.milestones_and_awards(table.state).milestones

    assert "pioneer" not in milestones(on_map("utopia_planitia"))
    assert "pioneer" in milestones(on_map("utopia_planitia", options=COLONIES))


def test_geologist_is_out_of_reach_on_the_maps_with_no_volcano():
    lacking = {id: b.out_of_reach for id, b in MARS.catalogue().boards.items() if b.out_of_reach}
    assert lacking == {"hellas": ("geologist",), "utopia_planitia": ("geologist",)}
