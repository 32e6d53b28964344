"""Starting a game: options, corporations, opening cards and first actions."""

import pytest

from tests.trackers.mars.scenario import (
    STOCKS,
    all_land_except,
    corporation,
    game,
    mat,
    move,
    new_game,
    play,
    put,
    sell,
)
from trackers.core.model.shapes import Malformed, to_json


@pytest.mark.parametrize("seats", [0, 6])
def test_a_game_is_for_one_to_five_players(seats):
    with pytest.raises(Malformed, match="list_length"):
        new_game(seats)


@pytest.mark.parametrize("seats", [2, 5])
def test_a_game_starts_on_an_empty_map_at_a_rating_of_20(seats):
    table = new_game(seats)
    assert (table.temperature, table.oxygen, table.oceans, table.tiles) == (-30, 0, 0, {})
    assert (table.generation, table.phase, table.active_player) == (1, "setup", None)
    assert [player.terraform_rating for player in table.players.values()] == [20] * seats


@pytest.mark.parametrize(("corporate_era", "level"), [(True, 0), (False, 1)])
def test_productions_start_at_one_unless_corporate_era_is_in(corporate_era, level):
    table = new_game(corporate_era=corporate_era)
    assert to_json(table.p2.production) == dict.fromkeys(STOCKS, level)


def test_a_corporations_production_is_added_to_the_starting_production():
    table = new_game(corporate_era=False).do(corporation("ecoline"))
    assert (table.p1.production.plants, table.p1.stock.plants) == (3, 3)


def test_the_standard_game_leaves_out_corporate_era():
    table = new_game(corporate_era=False)
    assert table.breaches(corporation("teractor")) == ["not_in_this_game"]
    assert table.breaches(corporation("saturn_systems")) == ["not_in_this_game"]
    assert game(corporate_era=False).breaches(play("mine")) == ["not_in_this_game"]


def test_opening_cards_cost_three_each_out_of_the_corporations_money():
    table = new_game().do(corporation("phobolog", 7))
    assert (table.p1.stock.megacredits, table.p1.hand) == (2, 7)
    assert table.breaches(corporation("credicor", 11, by="p2")) == ["too_many_cards"]
    assert new_game().breaches(corporation("phobolog", 8)) == ["not_enough"]


def test_any_number_of_beginners_get_42_megacredits_and_ten_free_cards():
    table = new_game().do(*(corporation("beginner_corporation", by=p) for p in ("p1", "p2")))
    assert [(p.stock.megacredits, p.hand) for p in table.players.values()] == [(42, 10)] * 2


def test_two_players_cannot_run_one_corporation():
    table = new_game().do(corporation("helion"))
    assert table.breaches(corporation("helion", by="p2")) == ["played_by_another"]


def test_corporations_come_in_any_order_and_generation_one_has_no_research():
    table = new_game().do(corporation("helion", by="p2"))
    assert table.phase == "setup"
    table.do(corporation("ecoline"))
    assert (table.generation, table.phase, table.active_player) == (1, "action", "p1")


def inventrix():
    return new_game().do(corporation("inventrix", 1), corporation("helion", 5, by="p2"))


def test_a_first_action_comes_first_and_is_one_of_the_turns_two():
    table = inventrix()
    assert table.breaches(sell()) == ["first_action_owed"]
    assert table.do(move("first_action")).p1.hand == 4
    assert table.breaches(move("first_action")) == ["no_first_action"]
    assert table.do(sell()).active_player == "p2"


def test_a_first_action_is_still_required_in_the_next_generation_after_a_pass():
    table = inventrix().next_generation().do(move("pass", by="p2"))
    assert table.breaches(sell()) == ["first_action_owed"]
    assert table.do(move("first_action")).p1.hand == 4


def test_an_impossible_first_action_is_skipped():
    table = game(
        mat(corporation="tharsis_republic", first_action_owed=True), tiles=all_land_except()
    )
    assert table.breaches(move("first_action")) == ["no_legal_space"]
    table.do(sell())
    assert (table.p1.first_action_owed, table.active_player) == (False, "p1")


def test_tharsis_republics_first_city_is_free_and_earns_both_its_effects():
    table = new_game().do(corporation("tharsis_republic"), corporation("helion", by="p2"))
    table.do(move("first_action", put("city", "C4")))
    assert (table.p1.stock.megacredits, table.p1.production.megacredits) == (43, 1)
