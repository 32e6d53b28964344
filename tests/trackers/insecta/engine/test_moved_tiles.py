"""A misplaced tile is moved in the history, and every later move is kept."""

import pytest

from tests.client import Phone
from tests.trackers.insecta.scenario import ANA, BEN, BOX, DRAWN, NAMES, placing, value

HAND = {"space": 4, "held": {"letters": 2, "asia_a": 1}}


@pytest.fixture
def phone(embedded_http):
    """Ana has laid an insect, and still holds two letters."""
    position = DRAWN | {"phase": "play", "players": {ANA: HAND}}
    phone = Phone.start(embedded_http, "insecta", NAMES, options={"box": BOX}, position=position)
    enter(phone, move("place", **placing("asia_a", "0,0")))
    return phone


def move(type, player=ANA, **fields):
    return {"type": type, "player": player, **fields}


def letter(cell):
    return move("place", **placing("letters", cell))


def scoring(cell, points):
    return move("score_letter", cell=cell, choices=[value("points", points)])


def enter(phone, *moves):
    for each in moves:
        assert phone.move(each).status_code == 201


def letters(phone):
    tiles = phone.state()["players"][ANA]["collection"].items()
    assert not any(each["breaches"] for each in phone.history())
    return {cell: tile["points"] for cell, tile in tiles if tile["kind"] == "letter"}


def test_a_letter_that_was_scored_keeps_its_points_however_often_it_is_moved(phone):
    enter(phone, letter("1,0"), scoring("1,0", 7))
    for cell in "0,1", "-1,0":
        assert phone.amend("replace", 2, letter(cell)).status_code == 201
        assert letters(phone) == {cell: 7}
        assert phone.state()["players"][ANA]["track"] == 7
    phone.undo()
    assert letters(phone) == {"0,1": 7}


def test_two_letters_that_change_places_each_keep_their_own_points(phone):
    enter(phone, letter("1,0"), letter("0,1"), scoring("1,0", 7), scoring("0,1", 3))
    assert phone.preview("replace", 2, letter("0,1")).json["obstacle"]["target"] == 3
    settle = [{"op": "replace", "target": 3, "move": letter("1,0")}]
    assert phone.amend("replace", 2, letter("0,1"), settle=settle).status_code == 201
    assert letters(phone) == {"0,1": 7, "1,0": 3}


def test_a_later_correction_of_a_tile_follows_it(phone):
    key, tile = f"players.{ANA}.collection.1,0", {"kind": "letter", "points": 4}
    enter(phone, letter("1,0"), move("adjust", edits=[{"op": "set", "key": key, "value": tile}]))
    assert phone.amend("replace", 2, letter("0,1")).status_code == 201
    assert letters(phone) == {"0,1": 4}


def test_a_tile_laid_later_in_the_cell_that_was_emptied_is_another_tile(phone):
    taking_off = move("adjust", edits=[{"op": "remove", "key": f"players.{ANA}.collection.1,0"}])
    enter(phone, letter("1,0"), taking_off, letter("1,0"), scoring("1,0", 5))
    assert phone.amend("replace", 2, letter("0,1")).status_code == 201
    assert letters(phone) == {"1,0": 5}


def test_a_tile_laid_as_the_turn_ended_is_moved_likewise(phone):
    def ending(cell):
        return move("end_turn", choices=[{"kind": "cell", "cell": cell}, {"kind": "give_back"}])

    enter(phone, ending("1,0"))
    for seat, space in (BEN, 3), ("p3", 2):
        enter(phone, move("take_space", seat, space=space), move("end_turn", seat))
    for seat, space in ("p3", 1), (BEN, 2):
        enter(phone, move("take_space", seat, space=space), move("end_turn", seat))
    enter(phone, move("take_space", space=3), scoring("1,0", 6))
    assert phone.amend("replace", 2, ending("0,-1")).status_code == 201
    assert letters(phone) == {"0,-1": 6}
