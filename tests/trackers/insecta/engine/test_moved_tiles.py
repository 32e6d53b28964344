"""An amendment moves a misplaced tile, and later moves still apply to that tile."""

import pytest

from tests.client import TableClient
from tests.trackers.insecta.scenario import ANA, BEN, BOX, DRAWN, NAMES, placing, value

HAND = {"space": 4, "held": {"letters": 2, "asia_a": 1}}


@pytest.fixture
def phone(embedded_http):
    """Ana has placed an insect, and still holds two letters."""
    position = DRAWN | {"phase": "play", "players": {ANA: HAND}}
    phone = TableClient.start(
        embedded_http, "insecta", NAMES, options={"box": BOX}, position=position
    )
    enter(phone, move("place", **placing("asia_a", "0,0")))
    return phone


def move(type, player=ANA, **fields):
    return {"type": type, "player": player, **fields}


def place_letter(cell):
    return move("place", **placing("letters", cell))


def score_letter(cell, points):
    return move("score_letter", cell=cell, choices=[value("points", points)])


def enter(phone, *moves):
    for body in moves:
        assert phone.move(body).status_code == 201


def letter_points(phone):
    tiles = phone.state()["players"][ANA]["collection"].items()
    assert not any(entry["breaches"] for entry in phone.history())
    return {cell: tile["points"] for cell, tile in tiles if tile["kind"] == "letter"}


def test_a_scored_letter_keeps_its_points_when_moved_twice(phone):
    enter(phone, place_letter("1,0"), score_letter("1,0", 7))
    for cell in "0,1", "-1,0":
        assert phone.amend("replace", 2, place_letter(cell)).status_code == 201
        assert letter_points(phone) == {cell: 7}
        assert phone.state()["players"][ANA]["track"] == 7
    phone.undo()
    assert letter_points(phone) == {"0,1": 7}


def test_two_swapped_letters_keep_their_own_points(phone):
    enter(
        phone,
        place_letter("1,0"),
        place_letter("0,1"),
        score_letter("1,0", 7),
        score_letter("0,1", 3),
    )
    assert phone.preview("replace", 2, place_letter("0,1")).json["obstacle"]["target"] == 3
    settle = [{"op": "replace", "target": 3, "move": place_letter("1,0")}]
    assert phone.amend("replace", 2, place_letter("0,1"), settle=settle).status_code == 201
    assert letter_points(phone) == {"0,1": 7, "1,0": 3}


def test_a_later_adjustment_applies_to_the_moved_tile(phone):
    key, tile = f"players.{ANA}.collection.1,0", {"kind": "letter", "points": 4}
    enter(
        phone, place_letter("1,0"), move("adjust", edits=[{"op": "set", "key": key, "value": tile}])
    )
    assert phone.amend("replace", 2, place_letter("0,1")).status_code == 201
    assert letter_points(phone) == {"0,1": 4}


def test_a_new_tile_in_an_emptied_cell_is_not_moved(phone):
    removal = move("adjust", edits=[{"op": "remove", "key": f"players.{ANA}.collection.1,0"}])
    enter(phone, place_letter("1,0"), removal, place_letter("1,0"), score_letter("1,0", 5))
    assert phone.amend("replace", 2, place_letter("0,1")).status_code == 201
    assert letter_points(phone) == {"1,0": 5}


def test_a_tile_placed_by_end_turn_can_be_moved(phone):
    def end_turn_placing(cell):
        return move("end_turn", choices=[{"kind": "cell", "cell": cell}, {"kind": "give_back"}])

    enter(phone, end_turn_placing("1,0"))
    for seat, space in (BEN, 3), ("p3", 2):
        enter(phone, move("take_space", seat, space=space), move("end_turn", seat))
    for seat, space in ("p3", 1), (BEN, 2):
        enter(phone, move("take_space", seat, space=space), move("end_turn", seat))
    enter(phone, move("take_space", space=3), score_letter("1,0", 6))
    assert phone.amend("replace", 2, end_turn_placing("0,-1")).status_code == 201
    assert letter_points(phone) == {"0,-1": 6}
