"""Action spaces and turn order."""

import pytest

from tests.trackers.insecta.scenario import ANA, BEN, CHO, GIVE_BACK, Table, placing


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


def test_the_next_players_space_ends_a_turn_with_nothing_left_to_use():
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
def test_ending_another_players_turn_cautions_about_letters_and_powers(own, cautions):
    table = Table.on_space(2, own)
    table.adjust(f"players.{ANA}.actions.medal", 0)
    verdict = table.do("take_space", by=BEN, space=1)
    assert [caution.code for caution in verdict.cautions] == cautions
