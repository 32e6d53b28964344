"""Where a tile may be placed."""

import pytest

from tests.seeds import random_for
from tests.trackers.insecta.scenario import (
    ANA,
    GIVE_BACK,
    INSECT,
    LETTER,
    Table,
    collection,
    placing,
)
from trackers.core.model.shapes import Malformed

HELD = {"letters": 30, "asia_a": 30}


def table_with(tiles):
    return Table.on_space(2, {"collection": tiles, "held": HELD})


def legal_cells(table, pile):
    answers = table.judge("place", pile=pile).question.answers
    return sorted(answer.choice.cell for answer in answers if not answer.breaches)


@pytest.mark.parametrize("pile", HELD)
def test_the_first_tile_may_be_of_either_kind(pile):
    assert legal_cells(table_with({}), pile) == ["0,0"]


def test_different_kinds_touch_by_a_side_and_equal_kinds_by_a_corner():
    table = table_with(collection("L"))
    assert legal_cells(table, "asia_a") == ["-1,0", "0,-1", "0,1", "1,0"]
    assert legal_cells(table, "letters") == ["-1,-1", "-1,1", "1,-1", "1,1"]
    assert table.breaches("place", **placing("letters", "1,0")) == ["beside_own_kind"]
    assert table.breaches("place", **placing("asia_a", "1,1")) == ["off_checkerboard"]


def test_only_a_tile_taken_this_turn_is_placed():
    table = Table.on_space(3)
    table.do("collect")
    assert table.breaches("place", **placing("asia_b", "0,0")) == ["tile_not_held"]
    table.do("place", **placing("asia_a", "0,0"))
    assert table.breaches("place", **placing("asia_a", "1,1")) == ["tile_not_held"]


def test_placing_a_returned_tile_takes_it_from_its_pile_again():
    table = Table.on_space(3, {"held": {"letters": 1}}, deck=19)
    table.do("collect")
    table.do("end_turn", choices=GIVE_BACK)
    assert (table.state.stacks["asia_a"], table.state.deck) == (8, 20)
    for pile, cell in ("asia_a", "0,0"), ("letters", "1,0"):
        table.do("place", by=ANA, anyway=["out_of_turn", "tile_not_held"], **placing(pile, cell))
    assert (table.state.stacks["asia_a"], table.state.deck) == (7, 19)


def test_ending_a_turn_asks_to_place_or_give_back_each_tile_that_fits():
    table = Table.on_space(2, {"collection": collection("L"), "held": {"asia_a": 1, "letters": 1}})
    assert table.asks("end_turn") == "unplaced_insect"
    assert table.breaches("end_turn", choices=placing("asia_a", "1,1")["choices"]) == [
        "off_checkerboard"
    ]
    insect = placing("asia_a", "1,0", favourite=True)["choices"]
    assert table.asks("end_turn", choices=insect) == "unplaced_letter"
    table.do("end_turn", choices=insect + GIVE_BACK)
    assert (list(table[ANA].collection), table[ANA].score) == (["0,0", "1,0"], 2)
    assert (table[ANA].held, table[ANA].done) == ({}, True)


def test_giving_back_with_no_tiles_in_hand_is_legal():
    assert Table.on_space(2).breaches("end_turn", choices=GIVE_BACK) == []


def test_an_occupied_cell_cannot_be_overruled():
    verdict = table_with(collection("L")).judge("place", **placing("letters", "0,0"))
    assert verdict.ruling(anyway=["cell_taken"]) == "illegal"


def test_a_face_down_letter_still_counts_as_a_neighbour():
    table = table_with({"0,0": LETTER | {"points": 3}})
    assert table.breaches("place", **placing("asia_a", "1,0")) == []
    assert table.breaches("place", **placing("letters", "1,0")) == ["beside_own_kind"]


def test_an_exceeded_frame_is_a_breach_only_for_tiles_that_extend_it():
    table = table_with(collection("iLiLiL"))
    table.do("place", anyway=["outside_frame"], **placing("asia_a", "6,0"))
    assert table.breaches("place", **placing("letters", "6,1")) == []
    assert table.breaches("place", **placing("letters", "7,0")) == ["outside_frame"]


@pytest.mark.parametrize("seed", range(4))
def test_any_legal_order_fills_six_by_four_with_twelve_of_each_kind(seed):
    table, random = table_with({}), random_for(seed)
    while placements := [(pile, cell) for pile in HELD for cell in legal_cells(table, pile)]:
        table.do("place", **placing(*random.choice(placements)))
    columns, rows = zip(*(cell.split(",") for cell in table[ANA].collection), strict=True)
    assert (len(set(columns)), len(set(rows))) == (6, 4)
    assert len(table[ANA].tiles("insect")) == len(table[ANA].tiles("letter")) == 12
    assert table.breaches("place", pile="letters") == ["no_room"]
    table.do("end_turn")


@pytest.mark.parametrize(
    ("cell", "tile", "code"),
    [
        ("0,0", {"kind": "insect"}, "not_an_insect"),
        ("0,0", INSECT | {"points": 1}, "not_an_insect"),
        ("0,0", LETTER | {"favourite": True}, "not_a_letter"),
        ("-0,0", LETTER, "not_a_cell"),
    ],
)
def test_an_inconsistent_tile_in_a_position_is_rejected(cell, tile, code):
    with pytest.raises(Malformed, match=code):
        table_with({cell: tile})
