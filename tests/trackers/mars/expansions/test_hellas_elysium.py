"""Hellas and Elysium. On Hellas the south pole is I3, beside H3, H4, I2 and I4: all land."""

from functools import partial

import pytest

from tests.trackers.mars.scenario import (
    CARDS,
    MARS,
    STOCKS,
    build,
    claim,
    game,
    mat,
    move,
    new_game,
    play,
    project,
    put,
    solo,
    tiles,
)
from trackers.core.model.shapes import Malformed, from_json

BOARDS = MARS.content.boards

hellas, elysium = partial(game, board="hellas"), partial(game, board="elysium")
POLE, WILD = "I3", "research_coordination"
POWERED = mat(production={"energy": 1})
TAGS = "building", "space", "science", "power", "earth", "jovian", "plant", "microbe"
GREEN = [card.id for card in CARDS.values() if card.kind == "automated"]
WITH_REQUIREMENTS = "algae", "trees", "grass", "fish"


def plant(space, *choices):
    return move("convert_plants", put("greenery", space), *choices)


def land_but(*free):
    spaces = BOARDS["hellas"].spaces.values()
    return [
        space.id
        for space in spaces
        if space.on_mars and space.area == "land" and space.id not in free
    ]


@pytest.mark.parametrize(("board", "volcanoes"), [("tharsis", 4), ("hellas", 0), ("elysium", 4)])
def test_a_map_has_61_spaces_of_which_12_are_for_oceans(board, volcanoes):
    spaces = [space for space in BOARDS[board].spaces.values() if space.on_mars]
    assert (len(spaces), sum(space.area == "ocean" for space in spaces)) == (61, 12)
    assert sum(space.volcanic for space in spaces) == volcanoes


def test_the_south_pole_costs_6_and_gives_an_ocean():
    table = hellas(mat(plants=8)).do(plant(POLE, put("ocean", "A1")))
    assert (table.p1.stock.megacredits, table.oceans, table.p1.terraform_rating) == (94, 1, 22)


def test_helion_may_pay_for_the_south_pole_in_heat():
    table = hellas(mat(corporation="helion", plants=8, heat=6))
    paid = put("greenery", POLE) | {"payment": {"heat": 6}}
    table.do(move("convert_plants", paid, put("ocean", "A1")))
    assert (table.p1.stock.megacredits, table.p1.stock.heat) == (100, 0)


def test_the_south_pole_is_illegal_for_a_player_who_cannot_pay():
    table = hellas(mat(megacredits=5, plants=8))
    assert POLE not in table.spaces(move("convert_plants"))
    assert set(table.breaches(plant(POLE))) == {"not_enough"}
    assert POLE not in hellas(mat(megacredits=23 + 5)).spaces(project("greenery"))


def test_the_south_poles_price_may_come_out_of_what_its_ocean_earns():
    table = hellas(mat(megacredits=4, plants=8), tiles=tiles("ocean", None, "B1"), oceans=1)
    assert POLE in table.spaces(move("convert_plants"))
    assert table.spaces(plant(POLE)) == {"A1", "C1"}
    assert table.do(plant(POLE, put("ocean", "A1"))).p1.stock.megacredits == 0


def test_the_south_poles_price_may_come_out_of_what_its_tile_earns():
    table = hellas(mat(corporation="tharsis_republic", megacredits=25 + 3), oceans=9)
    assert table.do(build("city", POLE)).p1.stock.megacredits == 0


def test_the_south_pole_gives_the_ninth_ocean_and_costs_as_much_when_none_is_left():
    assert hellas(mat(plants=8), oceans=8).do(plant(POLE, put("ocean", "A1"))).oceans == 9
    table = hellas(mat(plants=8), oceans=9).do(plant(POLE))
    assert (table.p1.stock.megacredits, table.p1.terraform_rating) == (94, 21)


def test_an_ocean_on_the_south_pole_is_paid_for_and_gives_another():
    table = hellas(temperature=0).do(
        play("artificial_lake", put("ocean", POLE), put("ocean", "A1"))
    )
    assert (table.p1.stock.megacredits, table.oceans) == (100 - 15 - 6, 2)


def test_a_claim_or_a_neutral_tile_on_the_south_pole_costs_and_gives_nothing():
    table = hellas(mat(megacredits=1)).do(play("land_claim", put("land_claim", POLE)))
    assert (table.claims, table.oceans) == ({POLE: "p1"}, 0)
    neutral = {POLE: "city", "I2": "greenery", "A3": "city", "A4": "greenery"}
    given = [{"space": space, "tile": tile} for space, tile in neutral.items()]
    assert new_game(1, board="hellas", neutral_tiles=given).oceans == 0


def test_a_tile_with_no_space_but_the_south_pole_needs_its_price():
    full = tiles("greenery", "p2", *land_but(POLE))
    assert hellas(mat(megacredits=25 + 5), tiles=full).breaches(project("city")) == [
        "no_legal_space"
    ]
    table = hellas(mat(megacredits=25 + 6), tiles=full, oceans=9).do(project("city"))
    assert (table.tiles[POLE].owner, table.p1.stock.megacredits) == ("p1", 0)


def test_a_greenery_goes_elsewhere_if_its_only_neighbouring_space_is_too_expensive():
    around = tiles("city", "p1", "I2") | tiles("greenery", "p2", "I1", "H2", "H3")
    assert hellas(mat(megacredits=5, plants=8), tiles=around).allows(plant("A3"))
    assert hellas(mat(megacredits=6, plants=8), tiles=around).breaches(plant("A3")) == [
        "greenery_apart"
    ]


def test_a_final_greenery_on_the_south_pole_cannot_win_a_solo_game():
    table = solo(mat(plants=8), board="hellas", generation=14, temperature=8, oxygen=14, oceans=8)
    table.everyone_passes().do(move("final_greenery", put("greenery", POLE)))
    assert (table.oceans, table.score().winners) == (8, ())


@pytest.mark.parametrize(
    ("board", "card"),
    [("hellas", "noctis_city"), ("elysium", "noctis_city"), ("hellas", "lava_tube_settlement")],
)
def test_a_city_whose_space_is_not_on_the_map_is_an_ordinary_city(board, card):
    table = game(POWERED, board=board, tiles=tiles("city", "p2", "G3"))
    assert table.spaces(play(card)) == table.spaces(project("city"))
    assert "G4" not in table.spaces(play(card))


def test_lava_tube_settlement_on_hellas_needs_room_for_an_ordinary_city():
    table = hellas(POWERED, tiles=tiles("city", "p2", *land_but("A3")))
    assert table.breaches(play("lava_tube_settlement")) == ["no_legal_space"]


def test_lava_tube_settlement_needs_a_volcano_where_there_are_any_even_beside_a_city():
    table = elysium(POWERED, tiles=tiles("city", "p2", "B2"))
    assert table.allows(play("lava_tube_settlement", put("city", "B1")))
    assert table.breaches(play("lava_tube_settlement", put("city", "G4"))) == ["wrong_site"]


def test_lava_flows_goes_on_any_land_of_hellas():
    assert hellas().spaces(play("lava_flows")) == set(land_but())


def counts_of(names, count=1):
    return dict.fromkeys(names, count)


@pytest.mark.parametrize(
    ("milestone", "enough", "short"),
    [
        (
            "diversifier",
            mat(WILD, tags=counts_of(TAGS[:7])),
            mat("virus", tags=counts_of(TAGS[:7], 2)),
        ),
        (
            "tactician",
            mat(*WITH_REQUIREMENTS, "heather"),
            mat(*WITH_REQUIREMENTS, "mine", "ice_cap_melting"),
        ),
        ("energizer", mat(production={"energy": 6}), mat(production={"energy": 5})),
        ("rim_settler", mat(WILD, tags={"jovian": 2}), mat(tags={"jovian": 2})),
        ("generalist", mat(production=counts_of(STOCKS)), mat(production=counts_of(STOCKS[1:]))),
        ("specialist", mat(production={"heat": 10}), mat(production=counts_of(STOCKS, 9))),
        ("ecologist", mat(WILD, tags={"plant": 2, "animal": 1}), mat(WILD, tags={"plant": 2})),
        ("tycoon", mat(*GREEN[:14], "fish"), mat(*GREEN[:14], "virus", "donation")),
        ("legend", mat(tags={"event": 5}), mat(WILD, tags={"event": 4})),
    ],
)
def test_a_milestone_needs_its_threshold(milestone, enough, short):
    board = hellas if milestone in BOARDS["hellas"].milestones else elysium
    assert board(enough).allows(claim(milestone))
    assert board(short).breaches(claim(milestone)) == ["milestone_not_reached"]


def test_polar_explorer_needs_three_tiles_in_the_two_southern_rows():
    assert hellas(tiles=tiles("greenery", "p1", "H1", "H2", "I1")).allows(claim("polar_explorer"))
    assert not hellas(tiles=tiles("greenery", "p1", "H1", "H2", "G1")).allows(
        claim("polar_explorer")
    )


@pytest.mark.parametrize(("production", "allowed"), [(1, False), (2, True)])
def test_generalist_in_the_standard_game_does_not_count_the_opening_production(production, allowed):
    table = elysium(mat(production=counts_of(STOCKS, production)), corporate_era=False)
    assert table.allows(claim("generalist")) == allowed


@pytest.mark.parametrize(
    ("award", "winner", "loser"),
    [
        ("magnate", mat("mine"), mat("fish", "virus", "donation", "mohole")),
        ("space_baron", mat(tags={"space": 1}), mat(WILD, "asteroid")),
        ("excentric", mat(holding={"fish": 2, "ants": 1}), mat(holding={"birds": 2})),
        ("contractor", mat("mohole"), mat(WILD)),
        ("celebrity", mat("mohole_area"), mat("comet", "power_grid")),
        ("industrialist", mat(steel=2, energy=2), mat(steel=3, titanium=9, heat=9)),
        ("benefactor", mat(terraform_rating=21), mat()),
    ],
)
def test_an_award_counts_only_its_own_things(award, winner, loser):
    board = hellas if award in BOARDS["hellas"].awards else elysium
    assert board(winner, loser, awards={award: "p2"}).points("awards") == [5, 0]


def test_the_awards_for_tiles_count_each_tile_once():
    placed = tiles("city", "p1", "F1", "B4") | tiles("greenery", "p2", "B2", "E1", "E2")
    placed |= tiles("ocean", None, "A1", "A2", "A4") | tiles("special", "p1", "B5")
    assert elysium(tiles=placed, awards={"desert_settler": "p1"}).points("awards") == [5, 0]
    assert elysium(tiles=placed, awards={"estate_dealer": "p1"}).points("awards") == [5, 0]
    assert hellas(tiles=placed, awards={"cultivator": "p1"}).points("awards") == [0, 5]


def test_another_maps_milestone_is_malformed():
    with pytest.raises(Malformed, match="not_one_of"):
        hellas().check(claim("mayor"))


def award_points(board, awards, ada, ben):
    players = [
        {"name": name, "terraform_rating": 30} | own for name, own in (("Ada", ada), ("Ben", ben))
    ]
    sheet = from_json(MARS.sheet_type, {"board": board, "awards": awards, "players": players})
    return [parts["awards"] for parts in MARS.score_sheet(sheet).scores.values()]


def test_a_score_sheet_asks_only_for_the_figures_that_it_cannot_read():
    assert award_points("elysium", ["benefactor"], {}, {"terraform_rating": 31}) == [0, 5]
    assert award_points("hellas", ["cultivator"], {"greeneries": 4}, {"greeneries": 0}) == [5, 0]
    assert award_points(
        "hellas", ["magnate"], {"cards": {"mine": {}}}, {"cards": {"loan": {}}}
    ) == [5, 0]
    with pytest.raises(Malformed, match="required"):
        award_points("elysium", ["industrialist"], {}, {})
    figures = ({"award_figures": {"industrialist": count}} for count in (0, 3))
    assert award_points("elysium", ["industrialist"], *figures) == [0, 5]
