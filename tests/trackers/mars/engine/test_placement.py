"""Where tiles go, and what placing them earns."""

import pytest

from tests.trackers.mars.scenario import (
    all_land_except,
    build,
    game,
    mat,
    move,
    play,
    project,
    put,
    solo,
    tiles,
    use,
)

OCEAN_AREAS = {"A2", "A4", "A5", "B6", "D8", "E4", "E5", "E6", "F6", "F7", "F8", "I5"}
AROUND_C4 = {"B3", "B4", "C3", "C5", "D4", "D5"}
POWERED = mat(production={"energy": 3})


def test_an_ocean_goes_on_any_free_ocean_area_and_belongs_to_nobody():
    table = game().do(build("ocean", "A5"))
    assert table.tiles["A5"].owner is None
    assert table.spaces(project("aquifer")) == OCEAN_AREAS - {"A5"}


@pytest.mark.parametrize("tile", ["city", "greenery"])
def test_a_land_tile_may_go_on_a_volcano_but_on_no_reserved_space(tile):
    legal = game().spaces(project(tile))
    assert len(legal) == 61 - 12 - 1
    assert legal >= {"B2", "C1", "D1", "E1"}
    assert legal.isdisjoint({*OCEAN_AREAS, "E3", "ganymede_colony", "phobos_space_haven"})


def test_a_second_tile_on_a_space_cannot_even_be_recorded():
    verdict = game(tiles=tiles("greenery", "p2", "C4")).check(build("city", "C4"))
    assert verdict.ruling(anyway=["space_taken"]) == "illegal"


def test_the_player_who_places_a_tile_collects_the_printed_bonus():
    assert game().do(build("city", "A1")).p1.stock.steel == 2
    stock = game().do(build("greenery", "D1")).p1.stock
    assert (stock.plants, stock.titanium) == (1, 1)
    table = game().do(build("ocean", "B6"))
    assert (table.p1.hand, table.p1.stock.megacredits) == (7, 82)


@pytest.mark.parametrize(
    ("placing", "left"),
    [(build("city", "B5"), 75 + 4), (build("ocean", "A5"), 82 + 4), (build("city", "E7"), 75)],
)
def test_each_ocean_tile_adjacent_pays_two_megacredits(placing, left):
    table = game(tiles=tiles("ocean", None, "A4", "B6") | tiles("greenery", "p2", "E6"))
    assert table.do(placing).p1.stock.megacredits == left


@pytest.mark.parametrize("anchor", ["greenery", "city", "nuclear_zone"])
def test_a_greenery_must_touch_a_tile_of_yours(anchor):
    table = game(tiles=tiles(anchor, "p1", "C4") | tiles("city", "p2", "G3"))
    assert table.spaces(project("greenery")) == AROUND_C4


@pytest.mark.parametrize(
    "position",
    [
        {"tiles": tiles("city", "p1", "ganymede_colony")},
        {"claims": {"C4": "p1"}},
        {"tiles": tiles("city", "p1", "A1") | tiles("greenery", "p2", "B1", "B2")},
        {"tiles": tiles("city", "p1", "A3") | tiles("city", "p2", "B3"), "claims": {"B4": "p2"}},
    ],
)
def test_a_greenery_goes_anywhere_if_no_legal_space_touches_a_tile_of_yours(position):
    assert game(**position).allows(build("greenery", "G3"))


@pytest.mark.parametrize("city", ["city", "capital"])
def test_a_city_touches_no_other_city_but_need_not_touch_your_tiles(city):
    table = game(tiles=tiles(city, "p1", "C4"))
    assert game().spaces(project("city")) - table.spaces(project("city")) == {"C4", *AROUND_C4}


def test_capital_is_spaced_as_a_city_and_other_special_tiles_are_not():
    around = tiles("city", "p2", "C4") | tiles("commercial_district", "p2", "G3")
    table = game(POWERED, oceans=4, tiles=around)
    assert table.breaches(play("capital", put("capital", "C5"))) == ["city_next_to_city"]
    assert table.allows(play("capital", put("capital", "G4")))
    assert table.allows(play("nuclear_zone", put("nuclear_zone", "C5")))


def test_noctis_city_takes_its_own_space_even_beside_a_city():
    table = game(POWERED, tiles=tiles("city", "p2", "E2"))
    assert table.breaches(play("noctis_city", put("city", "C4"))) == ["wrong_site"]
    table.do(play("noctis_city"))
    assert (table.tiles["E3"].owner, table.p1.stock.plants) == ("p1", 2)


@pytest.mark.parametrize(
    ("card", "legal"),
    [
        ("industrial_center", AROUND_C4 - {"B3"}),
        ("lava_flows", {"B2", "C1", "D1", "E1"}),
        ("mining_rights", {"A1", "B2", "C7", "D1", "H1", "H6", "I1", "I2"}),
        ("ecological_zone", {"A3", "B2", "B4", "C3"}),
        ("mohole_area", OCEAN_AREAS),
        ("protected_valley", OCEAN_AREAS),
        ("mangrove", OCEAN_AREAS),
    ],
)
def test_a_card_may_restrict_where_its_tile_goes(card, legal):
    around = tiles("city", "p2", "C4") | tiles("greenery", "p1", "B3")
    assert game(temperature=4, tiles=around).spaces(play(card)) == legal


def test_an_urbanized_area_goes_between_anyones_two_cities():
    table = game(POWERED, tiles=tiles("city", "p2", "B3") | tiles("capital", "p1", "C5"))
    assert table.spaces(play("urbanized_area")) == {"B4", "C4"}


def test_a_mining_area_needs_a_metal_bonus_beside_your_tile_and_produces_that_metal():
    table = game(tiles=tiles("city", "p1", "B1", "G7") | tiles("city", "p2", "H2"))
    assert table.spaces(play("mining_area")) == {"A1", "B2", "H6"}
    table.do(play("mining_area", put("mining_area", "H6")))
    assert (table.p1.production.titanium, table.p1.stock.titanium) == (1, 1)


def test_an_isolated_tile_touches_not_even_an_ocean_but_may_touch_a_claim():
    table = game(tiles=tiles("ocean", None, "A5"), claims={"G3": "p2"})
    assert table.breaches(play("research_outpost", put("city", "B5"))) == ["wrong_site"]
    assert table.allows(play("research_outpost", put("city", "G4")))


def test_an_artificial_lake_is_a_true_ocean_on_land():
    table = game(temperature=-6)
    assert table.breaches(play("artificial_lake", put("ocean", "A5"))) == ["needs_land"]
    table.do(play("artificial_lake", put("ocean", "C4")))
    assert (table.oceans, table.p1.terraform_rating, table.tiles["C4"].owner) == (1, 21, None)


def test_a_cards_greenery_raises_oxygen_once():
    table = game().do(play("protected_valley", put("greenery", "A5")))
    assert (table.oxygen, table.oceans, table.p1.terraform_rating) == (1, 0, 21)


def test_a_land_claim_keeps_a_space_and_its_bonus_for_its_owner():
    table = game().do(play("land_claim", put("land_claim", "A1")))
    assert (table.claims, table.tiles, table.p1.stock.steel) == ({"A1": "p1"}, {}, 0)
    assert table.breaches(build("city", "A1", by="p2")) == ["space_claimed"]
    table.do(build("city", "A1"))
    assert (table.claims, table.p1.stock.steel) == ({}, 2)


@pytest.mark.parametrize(
    "placing",
    [project("city"), move("convert_plants"), play("lava_flows"), play("artificial_lake")],
)
def test_a_move_whose_tile_has_no_space_is_illegal(placing):
    table = game(mat(plants=8), temperature=2, tiles=all_land_except("E3"))
    assert table.breaches(placing) == ["no_legal_space"]


def test_an_ocean_needs_no_space_after_the_ninth():
    table = game(temperature=2, oceans=9, tiles=all_land_except())
    assert table.do(play("artificial_lake")).p1.terraform_rating == 20


def test_tiles_are_placed_in_the_order_given():
    zone, ocean = put("nuclear_zone", "B5"), put("ocean", "A5")
    table = game(temperature=-4)
    assert table.after(play("nuclear_zone", ocean, zone)).p1.stock.megacredits == 92
    assert table.after(play("nuclear_zone", zone, ocean)).p1.stock.megacredits == 90


def test_the_second_of_two_oceans_earns_the_adjacency_bonus_of_the_first():
    table = game().do(play("ice_asteroid", put("ocean", "E4"), put("ocean", "E5")))
    assert (table.p1.stock.megacredits, table.p1.stock.plants) == (100 - 23 + 2, 4)


def test_a_city_off_mars_is_in_play_but_not_on_mars():
    table = solo(mat("martian_rails", energy=1), tiles=tiles("city", "neutral", "C4"))
    table.do(play("ganymede_colony"), play("greenhouses"), use("martian_rails"))
    assert (table.p1.stock.plants, table.p1.stock.megacredits) == (2, 100 - 20 - 6 + 1)
