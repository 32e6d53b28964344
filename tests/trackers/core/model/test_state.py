"""Reading and changing a state by key."""

import pytest

from tests.trackers.mars.scenario import game, mat
from trackers.core.model.shapes import Between, Malformed
from trackers.core.model.state import (
    Change,
    Reason,
    apply_changes,
    parse_value,
    range_of,
    value_at,
    with_value,
)
from trackers.mars.model.state import Tile

STATE = game(mat(steel=2), seats=3).state
STEEL = "players.p1.stock.steel"
WHY = Reason("card", "mine")


def test_a_key_is_the_dotted_path_to_a_value_and_an_absent_piece_is_none():
    assert [value_at(STATE, key) for key in (STEEL, "oxygen", "tiles.C4")] == [2, 0, None]


def test_a_key_inside_an_absent_piece_is_unknown():
    with pytest.raises(Malformed, match="unknown_key"):
        value_at(STATE, "tiles.C4.owner")


def test_writing_makes_a_new_state_that_shares_the_rest():
    after = with_value(STATE, STEEL, 5)
    assert (value_at(STATE, STEEL), value_at(after, STEEL)) == (2, 5)
    assert after.players["p2"] is STATE.players["p2"]


def test_writing_none_removes_a_mapping_entry_but_sets_a_field_to_none():
    placed = with_value(STATE, "tiles.C4", Tile(kind="ocean"))
    assert with_value(placed, "tiles.C4", None) == STATE
    assert with_value(STATE, "active_player", None).active_player is None


def test_a_numbers_range_comes_from_its_annotation():
    assert range_of(STATE, "temperature") == Between(-30, 8, step=2)
    assert range_of(STATE, "players.p1.production.megacredits").least == -5
    with pytest.raises(Malformed, match="not_a_number"):
        range_of(STATE, "phase")


@pytest.mark.parametrize(
    ("key", "value", "code"),
    [
        ("gravity", 1, "unknown_key"),
        ("oxygen.level", 1, "unknown_key"),
        ("solo", True, "unknown_key"),
        ("players.red.hand", 1, "not_a_player"),
        ("oxygen", 15, "out_of_range"),
        ("oxygen", None, "not_an_integer"),
        ("tiles.C4", {"kind": "lake"}, "not_one_of"),
    ],
)
def test_a_value_must_fit_its_key(key, value, code):
    with pytest.raises(Malformed, match=code):
        parse_value(STATE, key, value)


@pytest.mark.parametrize("key", ["gravity", "players", "players.p1", "tiles.C 4"])
def test_a_key_that_cannot_be_read_cannot_be_written(key):
    for use in parse_value, with_value:
        with pytest.raises(Malformed):
            use(STATE, key, {})


def test_changes_are_applied_in_order_and_undone_in_reverse():
    changes = [
        Change(STEEL, 2, 0, WHY, shortfall=1),
        Change(STEEL, 0, 4, WHY),
        Change("tiles.C4", None, {"kind": "city", "owner": "p1"}, WHY),
    ]
    after = apply_changes(STATE, changes)
    assert (value_at(after, STEEL), after.tiles) == (4, {"C4": Tile(kind="city", owner="p1")})
    assert apply_changes(after, [change.reversed() for change in reversed(changes)]) == STATE
    assert changes[0].reversed() == Change(STEEL, 0, 2, WHY)


def test_seats_from_lists_all_players_starting_with_the_given_one():
    assert STATE.seats_from("p3") == ["p3", "p1", "p2"]
