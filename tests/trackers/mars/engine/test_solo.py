"""The solo game."""

import pytest

from tests.trackers.mars.scenario import (
    TERRAFORMED,
    build,
    claim,
    corporation,
    fund,
    mat,
    move,
    new_game,
    play,
    put,
    skip,
    solo,
    steal,
    use,
)
from tests.trackers.mars.words import assert_translated
from trackers.core.model.shapes import Malformed


def neutral(*spaces):
    kinds = "city", "greenery", "city", "greenery"
    return [{"tile": kind, "space": space} for kind, space in zip(kinds, spaces, strict=False)]


def new_solo_game():
    return new_game(1, neutral_tiles=neutral("C4", "C5", "G3", "G4"))


def test_solo_starts_at_a_rating_of_14_with_neutral_tiles_that_raise_no_oxygen():
    table = new_solo_game()
    assert (table.p1.terraform_rating, table.p1.production.steel, table.oxygen) == (14, 0, 0)
    assert [tile.owner for tile in table.tiles.values()] == ["neutral"] * 4


@pytest.mark.parametrize(
    ("seats", "options", "code"),
    [
        (1, {"corporate_era": False}, "solo_needs_corporate_era"),
        (2, {"neutral_tiles": neutral("C4", "C5", "G3", "G4")}, "only_in_solo"),
        (1, {"neutral_tiles": neutral("C4", "C5")}, "neutral_pairs"),
        (1, {"neutral_tiles": neutral("C4", "C5", "G3", "A1")}, "neutral_pairs"),
        (1, {"neutral_tiles": neutral("C4", "C5", "C3", "C2")}, "neutral_space"),
        (1, {"neutral_tiles": neutral("C4", "C4", "G3", "G4")}, "neutral_space"),
        (1, {"neutral_tiles": neutral("E3", "E2", "G3", "G4")}, "neutral_space"),
        (1, {"neutral_tiles": neutral("B5", "A5", "G3", "G4")}, "neutral_space"),
        (1, {"neutral_tiles": neutral("Z9", "C5", "G3", "G4")}, "unknown_space"),
    ],
)
def test_solo_uses_corporate_era_and_two_legal_cities_with_a_greenery_each(seats, options, code):
    with pytest.raises(Malformed, match=code):
        new_game(seats, **options)


def test_neutral_tiles_count_as_tiles_but_not_as_the_players():
    table = new_solo_game().do(corporation("credicor", 1))
    assert table.breaches(build("city", "C3")) == ["city_next_to_city"]
    assert table.allows(build("greenery", "A1"))
    assert table.allows(play("rad_suits"))
    table.do(build("city", "C6"))
    assert (table.points("cities"), table.points("greeneries")) == ([1], [0])


def test_tharsis_republic_gets_production_but_no_money_for_the_neutral_cities():
    p1 = new_solo_game().do(corporation("tharsis_republic")).p1
    assert (p1.production.megacredits, p1.stock.megacredits) == (2, 40)


def test_solo_has_no_milestones_or_awards():
    assert solo(mat(hand=16)).breaches(claim("planner")) == ["not_in_solo"]
    assert solo().breaches(fund("miner")) == ["not_in_solo"]


def test_the_neutral_opponent_has_whatever_you_lower_take_or_steal():
    assert solo().do(play("energy_tapping")).p1.production.energy == 1
    assert solo(mat(production={"heat": 2})).do(play("heat_trappers")).p1.production.heat == 2
    assert solo(mat("predators")).do(use("predators")).p1.cards["predators"].resources == 1
    assert solo().do(play("hired_raiders", steal("neutral", 2, "steel"))).p1.stock.steel == 2
    assert solo().filled_in(play("sabotage"))["choices"] == [skip("remove")]


def test_solo_lasts_14_generations_even_if_mars_is_terraformed_sooner():
    table = solo(generation=13, **TERRAFORMED).next_generation()
    assert (table.generation, table.phase) == (14, "action")
    assert table.everyone_passes().score().winners == ("p1",)


def test_a_lost_game_has_final_greeneries_that_cannot_turn_it_into_a_win():
    table = solo(mat(plants=8), generation=14, **TERRAFORMED | {"oxygen": 13}).everyone_passes()
    table.do(move("final_greenery", put("greenery", "C4")))
    assert (table.oxygen, table.points("total")) == (13, [21])
    assert (table.score().final, table.score().winners) == (True, ())


def test_a_solo_game_says_why_it_was_won_or_lost():
    def grounds(*mats, **values):
        score = solo(*mats, generation=14, **values).everyone_passes().score()
        for ground in score.grounds:
            assert_translated("grounds", ground)
        return [(ground.code, ground.facts.get("has")) for ground in score.grounds]

    assert grounds(**TERRAFORMED) == [("goal_met", None)]
    assert grounds(temperature=4, oxygen=14, oceans=8) == [
        ("goal_missed", None),
        ("temperature_short", 4),
        ("oceans_short", 8),
    ]
    assert grounds(mat(terraform_rating=62), solo_goal="rating")[1:] == [("rating_short", 62)]
    assert solo().score().grounds == ()
