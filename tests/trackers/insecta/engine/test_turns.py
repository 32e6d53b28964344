"""Setup, action spaces and the order of play."""

import pytest

from tests.trackers.insecta.scenario import ANA, BEN, CHO, GAME, GIVE_BACK, Table, placing, value
from trackers.core.model.shapes import Malformed


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_seats_two_to_four(players):
    with pytest.raises(Malformed, match="list_length"):
        GAME.start("ABCDE"[:players], GAME.options_type())


@pytest.mark.parametrize("players", [2, 4])
def test_the_first_round_goes_in_the_order_entered(players):
    state = GAME.start("ABCD"[:players], GAME.options_type())
    assert [each.last_space for each in state.players.values()] == [1, 2, 3, 4][:players]


def test_each_player_takes_one_researcher_that_nobody_else_has():
    table = Table()
    start = value("box.researchers.merian.start", "oceania")
    table.do("choose_researcher", by=BEN, researcher="merian", choices=[start])
    assert table[BEN].camp == "oceania_a"
    assert table.breaches("choose_researcher", by=ANA, researcher="merian") == ["researcher_taken"]
    assert table.breaches("choose_researcher", by=ANA, researcher="daumont") == []
    assert table.breaches("choose_researcher", by=BEN, researcher="daumont") == [
        "researcher_chosen"
    ]


def test_play_waits_for_every_researcher():
    assert Table().breaches("take_space", by=ANA, space=1) == ["wrong_phase"]


def test_a_researcher_named_midway_leaves_the_pawn_where_it_is():
    table = Table({"phase": "play", "players": {ANA: {"camp": "europe_b"}}})
    start = value("box.researchers.merian.start", "asia")
    table.do("choose_researcher", researcher="merian", choices=[start])
    assert table[ANA].camp == "europe_b"


def test_the_starting_spaces_give_no_actions_and_a_space_gives_its_icons():
    table = Table.at_the_start()
    assert table.actions() == {}
    table.do("take_space", space=3)
    assert table.actions() == {"travel": 1, "collect": 1}


def test_a_turn_has_exactly_one_space():
    table = Table.at_the_start()
    assert table.breaches("end_turn") == ["space_first"]
    assert table.breaches("collect") == ["space_first", "no_action"]
    table.do("take_space", space=3)
    assert table.breaches("take_space", space=1) == ["second_space"]


def test_a_space_must_be_on_the_tile():
    table = Table.at_the_start()
    assert table.breaches("take_space", space=4) == []
    assert table.breaches("take_space", space=5) == ["no_such_space"]


def test_unused_actions_are_lost():
    table = Table.on_space(3)
    table.do("end_turn")
    assert table.actions() == {}


def test_odd_rounds_are_in_spring_and_summer():
    table = Table.at_the_start()
    table.turns(1, 2, 3, 1, 2, 3)
    assert (table.state.round, table.state.season) == (3, "spring_summer")


def test_the_next_players_space_ends_a_turn_only_once_nothing_is_left_in_it():
    table = Table.on_space(1)
    assert table.breaches("take_space", by=BEN, space=2) == ["out_of_turn"]
    table.do("collect", magnifier=3)
    assert table.breaches("take_space", by=BEN, space=2) == ["out_of_turn"]
    table.do("place", **placing("asia_a", "0,0"))
    assert table.breaches("take_space", by=CHO, space=2) == ["out_of_turn"]
    table.do("take_space", by=BEN, space=2)
    assert (table[ANA].done, table.state.active_player) == (True, BEN)


def test_a_tile_is_placed_only_in_its_owners_turn():
    table = Table.on_space(1)
    table.adjust(f"players.{BEN}.held.letters", 1)
    assert "out_of_turn" in table.breaches("place", by=BEN, **placing("letters", "0,0"))


def test_with_turn_order_waived_the_round_waits_for_everyone():
    table = Table.on_space(3)
    table.do("house_rule", code="out_of_turn")
    for seat, space in (CHO, 1), (BEN, 2):
        table.do("take_space", by=seat, space=space)
        table.do("end_turn", by=seat)
    assert (table.state.round, table.state.active_player) == (1, ANA)
    table.do("collect")
    table.do("end_turn", choices=GIVE_BACK)
    assert (table.state.round, table.state.active_player) == (2, CHO)


def test_giving_the_turn_back_to_a_player_reopens_it():
    table = Table.at_the_start()
    table.turns(3)
    table.adjust("active_player", ANA)
    table.do("end_turn")
    assert table.state.active_player == BEN


def test_a_player_with_no_space_left_may_still_end_their_turn():
    table = Table.at_the_start()
    table.adjust("box.season_tiles.a.size", 2)
    table.turns(2, 1)
    table.do("end_turn")
    assert table.turns(1, 2, 3) == [BEN, ANA, CHO]


@pytest.mark.parametrize(
    ("own", "cautions"),
    [
        ({"collection": {"0,0": {"kind": "letter"}}}, ["letter_left"]),
        ({"powers": {"1": "ready"}}, ["power_left"]),
        ({"collection": {"0,0": {"kind": "letter", "points": 3}}, "powers": {"1": "used"}}, []),
    ],
)
def test_ending_anothers_turn_has_a_caution_while_they_could_still_do_something(own, cautions):
    table = Table.on_space(2, own)
    table.adjust(f"players.{ANA}.actions.medal", 0)
    verdict = table.do("take_space", by=BEN, space=1)
    assert [each.code for each in verdict.cautions] == cautions
