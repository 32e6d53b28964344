"""Turns, passing, production and research."""

from itertools import permutations

import pytest

from tests.trackers.mars.scenario import (
    MARS,
    buy,
    game,
    mat,
    move,
    play,
    project,
    research,
    sell,
    use,
)
from trackers.core.model.shapes import to_json


def test_a_second_action_ends_the_turn():
    table = game(seats=3)
    assert table.do(sell()).active_player == "p1"
    assert table.do(sell()).active_player == "p2"


def test_ending_a_turn_after_one_action_is_not_passing():
    table = game().do(sell(), move("end_turn"), move("pass", by="p2"))
    assert (table.active_player, table.p1.passed) == ("p1", False)


def test_a_turn_cannot_be_ended_without_an_action_nor_passed_after_one():
    assert game().breaches(move("end_turn")) == ["no_action_yet"]
    assert game().do(sell()).breaches(move("pass")) == ["pass_after_action"]


def test_the_next_players_move_ends_a_one_action_turn():
    table = game(seats=3).do(sell(), sell(by="p2"))
    assert (table.active_player, table.actions_taken) == ("p2", 1)
    assert table.do(move("pass", by="p3")).active_player == "p1"


def test_only_the_next_players_move_ends_a_turn_and_only_after_an_action():
    assert game(seats=3).breaches(sell(by="p2")) == ["out_of_turn"]
    assert game(seats=3).do(sell()).breaches(sell(by="p3")) == ["out_of_turn"]


def test_a_player_who_has_passed_is_skipped_and_takes_no_action():
    table = game(mat(), mat(passed=True), mat()).do(sell())
    assert table.breaches(sell(by="p2")) == ["already_passed"]
    assert table.after(sell()).active_player == "p3"
    assert table.allows(sell(by="p3"))


def test_a_lone_player_takes_turn_after_turn():
    table = game(mat(), mat(passed=True)).do(sell(), move("end_turn"), sell(), sell(), sell())
    assert (table.active_player, table.p1.hand) == ("p1", 1)


def test_a_lone_players_pass_ends_a_one_action_turn():
    assert game(mat(), mat(passed=True)).do(sell(), move("pass")).phase == "research"


@pytest.mark.parametrize("late", [sell(by="p3"), move("pass", by="p3"), move("end_turn", by="p3")])
def test_a_move_recorded_out_of_turn_leaves_the_turn_where_it_was(late):
    table = game(seats=3).do(sell()).do(late, anyway=["out_of_turn"])
    assert (table.active_player, table.actions_taken) == ("p1", 1)


def test_options_apply_an_implied_end_of_turn():
    def can_sell(table):
        verdicts = MARS.options(table.state, "p2")
        return [not v.breaches for v in verdicts if v.move.type == "sell_patents"] == [True]

    assert not can_sell(game())
    assert can_sell(game().do(sell()))


def test_production_turns_energy_to_heat_then_pays_rating_and_production():
    production = {
        "megacredits": -3,
        "steel": 1,
        "titanium": 2,
        "plants": 3,
        "energy": 4,
        "heat": 11,
    }
    table = game(mat(energy=5, heat=1, terraform_rating=25, production=production))
    stock = to_json(table.everyone_passes().p1.stock)
    assert stock == production | {"megacredits": 122, "heat": 17}


def test_each_generation_the_first_player_moves_one_seat_on():
    table = game(seats=3)
    for generation, first in [(2, "p2"), (3, "p3"), (4, "p1")]:
        table.next_generation()
        assert (table.generation, table.active_player) == (generation, first)


def test_the_generation_number_does_not_end_a_game_of_several_players():
    assert game(generation=14).next_generation().generation == 15


@pytest.mark.parametrize("order", list(permutations(["p1", "p2", "p3"])))
def test_research_is_done_in_any_order(order):
    table = game(seats=3).everyone_passes()
    for seat in order:
        assert (table.phase, table.active_player) == ("research", None)
        table.do(buy(4, by=seat))
    assert (table.phase, table.active_player) == ("action", "p2")
    assert (table.p3.hand, table.p3.stock.megacredits) == (9, 100 + 20 - 12)


def test_research_buys_up_to_four_cards_once_and_nothing_else_happens_in_it():
    assert research().breaches(buy(5)) == ["too_many_cards"]
    assert research().do(buy(0)).breaches(buy(1)) == ["already_researched"]
    assert research().breaches(sell()) == ["wrong_phase"]
    assert game().breaches(buy(1)) == ["wrong_phase"]


@pytest.mark.parametrize("type", ["pass", "end_turn", "finish"])
def test_a_turn_cannot_be_ended_in_a_phase_without_turns(type):
    assert not research().check(move(type)).recordable


def test_actions_recorded_during_research_belong_to_the_generation_that_is_over():
    table = research(mat("tardigrades", corporation="united_nations_mars_initiative"))
    late = use("tardigrades"), project("asteroid"), play("indentured_workers")
    table.do(*late, anyway=["wrong_phase"]).do(buy(0), buy(0, by="p2"))
    assert table.allows(use("tardigrades"))
    assert table.breaches(use("united_nations_mars_initiative")) == ["rating_not_raised"]
    assert table.filled_in(play("mine"))["payment"] == {"megacredits": 4}
