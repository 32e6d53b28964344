"""The last generation, the final greeneries and the score."""

import pytest

from tests.trackers.mars.scenario import (
    TERRAFORMED,
    all_land_except,
    build,
    game,
    mat,
    move,
    project,
    put,
    sell,
    tiles,
)


def ending(*mats, **values):
    return game(*mats, **TERRAFORMED, **values).everyone_passes()


def plant(space, **fields):
    return move("final_greenery", put("greenery", space), **fields)


@pytest.mark.parametrize("unfinished", [{"temperature": 6}, {"oxygen": 13}, {"oceans": 8}])
def test_two_goals_of_three_do_not_end_the_game(unfinished):
    assert game(**TERRAFORMED | unfinished).everyone_passes().phase == "research"


def test_the_generation_that_reaches_the_last_goal_is_played_out_and_produces():
    table = game(**TERRAFORMED | {"temperature": 6}).do(project("asteroid"), sell(), sell(by="p2"))
    assert (table.score().final, table.score().winners) == (False, ())
    table.do(move("pass"), move("pass", by="p2"))
    assert (table.phase, table.generation, table.active_player) == ("finished", 1, None)
    assert (table.p2.stock.megacredits, table.score().winners) == (121, ("p1",))


def test_final_greeneries_follow_turn_order_and_skip_players_who_cannot_plant():
    table = ending(mat(plants=8), mat(plants=16), mat(plants=7), first_player="p2")
    table.do(plant("C4", by="p2"))
    assert table.breaches(plant("G3")) == ["out_of_turn"]
    table.do(plant("C5", by="p2"), plant("G3"))
    assert (table.phase, table.points("greeneries")) == ("finished", [1, 2, 0])
    assert table.points("terraform_rating") == [20, 20, 20]


def test_final_greeneries_are_optional():
    table = ending(mat(plants=8), mat(plants=8)).do(move("finish"), move("finish", by="p2"))
    assert (table.phase, table.tiles) == ("finished", {})


def test_final_greeneries_are_skipped_on_a_full_map():
    assert ending(mat(plants=8), tiles=all_land_except()).phase == "finished"


def test_only_plants_make_a_final_greenery_and_only_at_the_end():
    assert ending(mat(plants=8)).breaches(build("greenery", "C4")) == ["wrong_phase"]
    assert game(mat(plants=8)).breaches(plant("C4")) == ["wrong_phase"]
    assert ending().breaches(sell()) == ["wrong_phase"]


def test_final_greeneries_follow_the_placement_rules_and_earn_bonuses_and_triggers():
    table = ending(mat("herbivores", corporation="ecoline", plants=10, production={"plants": 2}))
    table.do(plant("E2"))
    assert table.breaches(plant("G3")) == ["greenery_apart"]
    table.do(plant("D2"))
    assert (table.p1.stock.plants, table.p1.cards["herbivores"].resources) == (1, 2)


def test_awards_are_measured_after_the_last_production_and_the_final_greeneries():
    awards = {"thermalist": "p2", "miner": "p2"}
    table = ending(mat(energy=3, plants=8), mat(heat=2, steel=1), awards=awards).do(plant("A1"))
    assert table.points("awards") == [10, 0]


def test_the_score_adds_rating_awards_milestones_greeneries_cities_and_cards():
    own = tiles("city", "p1", "C4", "C6") | tiles("greenery", "p1", "C5", "G3")
    table = game(
        mat("earth_catapult", "nuclear_zone", "large_convoy", terraform_rating=31),
        tiles=own | tiles("greenery", "p2", "C3") | tiles("ecological_zone", "p1", "B4"),
        milestones={"mayor": "p1"},
        awards={"landlord": "p2"},
    )
    assert table.score().scores["p1"] == {
        "terraform_rating": 31,
        "awards": 5,
        "milestones": 5,
        "greeneries": 2,
        "cities": 2 + 1,
        "cards": 2 - 2 + 2,
        "total": 48,
    }
    cities = [
        (line.source, line.points) for line in table.score().breakdown if line.part == "cities"
    ]
    assert cities == [("C4", 2), ("C6", 1)]


@pytest.mark.parametrize(
    ("card", "resources", "points"),
    [
        ("fish", 3, 3),
        ("pets", 5, 2),
        ("decomposers", 5, 1),
        ("tardigrades", 7, 1),
        ("physics_complex", 3, 6),
        ("search_for_life", 0, 0),
        ("search_for_life", 2, 3),
        ("olympus_conference", 4, 1),
    ],
)
def test_points_for_resources_round_down(card, resources, points):
    assert game(mat(holding={card: resources})).points("cards") == [points, 0]


def test_jovian_cards_each_count_all_their_owners_jovian_tags():
    owner = mat("ganymede_colony", "io_mining_industries", corporation="saturn_systems")
    assert game(owner, mat("water_import_from_europa")).points("cards") == [6, 1]


def test_capital_scores_as_a_city_and_for_oceans_and_commercial_district_for_cities():
    around = tiles("ocean", None, "A4", "A5", "E5") | tiles("greenery", "p2", "B4")
    own = tiles("capital", "p1", "B5") | tiles("commercial_district", "p2", "C5")
    table = game(mat("capital"), mat("commercial_district"), tiles=around | own)
    assert (table.points("cities"), table.points("cards")) == ([1, 0], [2, 1])


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        (mat(terraform_rating=21, megacredits=0), mat(), ("p1",)),
        (mat(), mat(megacredits=101), ("p2",)),
        (mat(), mat(megacredits=99, production={"megacredits": 2}), ("p2",)),
        (mat(corporation="helion", heat=50), mat(megacredits=101), ("p2",)),
        (mat(), mat(), ("p1", "p2")),
    ],
)
def test_most_points_win_then_most_megacredits_and_then_the_win_is_shared(first, second, winners):
    assert ending(first, second).score().winners == winners
