"""Release 0.2.0 stored King Ghidorah's first Barrage under a key that it could not read back."""

import pytest

from tests.client import TableClient
from tests.stored.releases import fixture_folder

EXPORT = (fixture_folder(2) / "barrage_export.json").read_bytes()


@pytest.fixture
def phone(embedded_http):
    return TableClient.importing(embedded_http, EXPORT)


def barrage_damage(state):
    return state["box"]["cards"]["onslaught"]["barrage_effects"]["damage"]


def test_the_export_can_be_undone_and_redone(phone):
    state = phone.state()
    assert barrage_damage(state) == 1
    assert [phone.undo().status_code for _ in range(3)] == [201] * 3
    assert "onslaught" not in phone.state()["box"]["cards"]
    assert [phone.redo().status_code for _ in range(3)] == [201] * 3
    assert phone.state() == state


def test_the_export_can_be_amended_and_exported_again(phone):
    assert phone.amend("remove", 3).status_code == 201
    move = phone.history()[0]["move"]
    move["choices"][0]["effects"]["damage"] = 2
    assert barrage_damage(phone.amend("replace", 1, move).json["state"]) == 2
    assert TableClient.importing(phone.http, phone.get("/export").data).state() == phone.state()


@pytest.mark.parametrize("read_for", ["turn", "defence"])
def test_a_question_names_an_unlisted_card_from_the_same_move(phone, read_for):
    move = phone.history()[0]["move"]
    for _ in range(3):
        phone.undo()
    typed = {"card": "ghidorah_6fd", "face": move["face"] | {"read_for": read_for}, "choices": []}
    assert "Onslaught" in phone.check(move | typed).json["question"]["message"]
