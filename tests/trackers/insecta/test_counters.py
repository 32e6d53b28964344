"""Insecta at the depth of counters."""

import pytest

from tests.trackers.insecta.scenario import ANA, BEN, BOX, CHO, INSECT, Table, collection, placing
from trackers.core.model.shapes import to_json
from trackers.insecta.engine.turns import turn_order
from trackers.insecta.game import Insecta


@pytest.fixture
def table():
    return Table(tracking="counters")


def count(table, seat, **counters):
    for counter, by in counters.items():
        table.do("count", by=seat, counter=counter, amount=by)


def take_spaces(table, **spaces):
    for name, space in spaces.items():
        table.do("take_space", by={"ana": ANA, "ben": BEN, "cho": CHO}[name], space=space)


def sheet_json(table):
    return to_json(Insecta.counter_rules.sheet(table.state))


def test_nothing_printed_is_asked_for(table):
    count(table, BEN, track=7, fragments=2, medal_2=3)
    take_spaces(table, ana=3)
    assert (table[BEN].track, table[BEN].fragments, table[BEN].medals) == (7, 2, {"2": 3})


def test_a_tie_is_shared_until_tie_winner_is_set(table):
    table.do("hand_in_sheet", sheet=sheet_json(table))
    assert Insecta().score_as_played(table.state).winners == (ANA, BEN, CHO)
    table.do("adjust", edits=[{"op": "set", "key": "tie_winner", "value": BEN}])
    assert Insecta().score_as_played(table.state).winners == (BEN,)


def test_the_spaces_taken_give_the_next_rounds_order(table):
    take_spaces(table, ana=3)
    assert table.breaches("take_space", by=BEN, space=3) == ["space_taken"]
    assert table.breaches("take_space", by=ANA, space=2) == ["second_space"]
    take_spaces(table, ben=1, cho=4)
    assert (table.state.round, table.state.season) == (1, "spring_summer")
    take_spaces(table, ben=3)
    assert (table.state.round, table.state.season) == (2, "autumn_winter")
    assert turn_order(table.state) == [BEN, ANA, CHO]


@pytest.mark.parametrize("kind", ["insects", "letters"])
def test_a_twelfth_tile_in_a_rounds_last_turn_makes_that_round_the_last(table, kind):
    count(table, CHO, **{kind: 11})
    take_spaces(table, ana=3, ben=1, cho=4)
    assert not table.state.last_round
    count(table, CHO, **{kind: 1})
    assert (table.state.round, table.state.last_round) == (1, True)
    assert table.breaches("take_space", by=BEN, space=1) == ["last_round_over"]
    assert table.breaches("count", by=CHO, counter=kind, amount=1) == ["above_limit"]
    count(table, CHO, **{kind: -1})
    assert not table.state.last_round


def test_a_medal_has_five_steps(table):
    count(table, ANA, medal_1=5)
    assert table.breaches("count", counter="medal_1", amount=1) == ["above_limit"]
    assert table.breaches("count", counter="medal_2", amount=-1) == ["below_floor"]


def test_the_sheet_sets_the_score_and_saves_fragment_points_in_the_box(table):
    count(table, ANA, track=31, fragments=2)
    count(table, BEN, track=36)
    count(table, CHO, track=30, fragments=5)
    sheet = sheet_json(table)
    ana, ben, cho = sheet["players"]
    ana |= {"favourites": 4, "continents": 5, "fragment_points": 4}
    ben |= {"favourites": 3, "continents": 4}
    cho |= {"favourites": 2, "continents": 5, "fragment_points": 3}
    assert table.breaches("hand_in_sheet", sheet=sheet) == ["fragments_out_of_order"]
    cho["fragment_points"] = 9
    table.do("hand_in_sheet", sheet=sheet)
    assert [table[seat].score for seat in (ANA, BEN, CHO)] == [48, 42, 48]
    assert table.state.box.fragments == {"2": 4, "5": 9}


def test_switching_to_counters_mid_turn_keeps_all_numbers():
    tiles = collection("iLi") | {"1,1": INSECT | {"continent": "africa", "favourite": True}}
    own = {"collection": tiles, "track": 9, "fragments": 1, "medals": {"1": 3}}
    table = Table.on_space(3, own)
    table.do("collect")
    table.do("set_tracking", tracking="counters")
    assert (table[ANA].counted, table[ANA].held) == ({"insect": 3, "letter": 1}, {})
    figures = {"track": 9, "favourites": 1, "continents": 2, "fragment_points": 2}
    assert sheet_json(table)["players"][0] == {"name": "Ana", **figures}
    assert table.breaches("take_space", by=BEN, space=3) == ["space_taken"]
    assert table.breaches("take_space", by=BEN, space=5) == ["no_such_space"]


def test_switching_to_full_keeps_the_turn_and_the_tile_counts():
    table = Table(tracking="counters", box=BOX)
    count(table, BEN, letters=11, medal_1=1)
    count(table, BEN, medal_1=-1)
    take_spaces(table, ana=3, ben=1)
    table.do("set_tracking", tracking="full")
    assert (table.state.active_player, table[ANA].done, table[BEN].medals) == (BEN, True, {})
    table.adjust(f"players.{BEN}.collection.0,0", {"kind": "letter"})
    table.adjust(f"players.{BEN}.held.letters", 1)
    assert not table.state.last_round
    table.do("place", **placing("letters", "1,1"))
    assert table.state.last_round


def test_a_tile_count_is_dropped_once_the_collection_reaches_it(table):
    count(table, ANA, insects=1)
    table.do("set_tracking", tracking="full")
    table.adjust(f"players.{ANA}.collection.0,0", INSECT)
    table.adjust(f"players.{ANA}.collection.0,0", None)
    assert table[ANA].placed_count("insect") == 0
