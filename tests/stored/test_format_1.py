"""One short game in format 1, with its expected values written out."""

import json
from contextlib import closing

import pytest

from api.app import create_app
from tests.client import API, TableClient
from tests.stored.releases import fixture_folder, load_store
from tests.stored.support import without_new_fields

FILES = fixture_folder(1)
EXPORT = (FILES / "export.json").read_bytes()
TABLE, TOKEN, CODE = "0123456789abcdef", "format-1", "7GQ4-M2XD"


@pytest.fixture
def restored(store_location, open_store):
    load_store(store_location, 1)
    with closing(open_store()) as store:
        yield TableClient(create_app(store).test_client(), TABLE, TOKEN)


def assert_intact(phone):
    stored = json.loads(EXPORT)
    del stored["version"]
    assert without_new_fields(phone.get("/export").json, stored) == stored

    score = phone.get("/score").json
    # Ada has 20 TR, Trees' point and the unknown card's two.
    assert [parts["total"] for parts in score["scores"].values()] == [23, 20]
    assert (score["winners"], score["overruled"], score["house_rules"]) == (
        ["p1"],
        1,
        ["out_of_turn"],
    )
    moves = {each["revision"]: each for each in phone.history()}
    assert list(moves) == [1, 2, 3, 4, 5, 8, 9, 11, 12]
    assert moves[3]["breaches"][0]["code"] == "temperature_too_low"
    assert (moves[4]["move"]["face"]["name"], moves[5]["move"]["card"]) == ("Promo", "mine")
    assert [each["revision"] for each in phone.steps()] == list(moves)
    assert phone.get("/history").json["replaced"] == [5]
    # A replay changes nothing, except that the unlisted card now goes into the group's box.
    replayed = phone.preview("replace", 1, moves[1]["move"]).json["changes"]
    assert [(each["key"][:10], each["after"]["name"]) for each in replayed] == [
        ("box.cards.", "Promo")
    ]

    undone = [phone.undo().json for _ in range(10)]
    assert [each["entry"]["target"] for each in undone] == [12, 11, 10, 9, 8, 5, 4, 3, 2, 1]
    assert undone[-1]["state"] == phone.get("/export").json["opening"]
    assert [phone.redo().status_code for _ in range(11)] == [201] * 10 + [409]
    assert without_new_fields(phone.state(), stored["state"]) == stored["state"]
    assert phone.get("/score").json == score


def test_the_export_opens_intact(http):
    assert_intact(TableClient.importing(http, EXPORT))


def test_key_order_in_an_export_does_not_affect_the_csv_columns(embedded_http):
    phone = TableClient.importing(embedded_http, json.dumps(json.loads(EXPORT), sort_keys=True))
    assert phone.get("/score.csv").text.splitlines()[1].startswith('"Ada",20,0,0,0,0,3,23,')


def test_the_game_opens_intact_from_each_store(restored):
    assert_intact(restored)


def test_the_join_code_works_and_a_retried_write_is_recognised(restored):
    assert restored.http.post(f"{API}/joins", json={"code": CODE}).json["id"] == TABLE
    again = restored.post("/undo", id="f", seen=5)
    assert (again.status_code, again.json["entry"]["revision"]) == (200, 6)
