"""One game as format 1 holds it. The files stand for users' games, so they are never rewritten."""

import json
from contextlib import closing

import pytest

from api.app import create_app
from tests.client import API, Phone
from tests.stored.releases import files_of, put_in

FILES = files_of(1)
EXPORT = (FILES / "export.json").read_bytes()
TABLE, TOKEN, CODE = "0123456789abcdef", "format-1", "7GQ4-M2XD"


@pytest.fixture
def restored(place, open_store):
    put_in(place, 1)
    with closing(open_store()) as store:
        yield Phone(create_app(store).test_client(), TABLE, TOKEN)


def as_far_as(real, kept):
    """The real value, less the fields that have been added since the kept one was written."""
    if isinstance(real, dict) and isinstance(kept, dict):
        return {key: as_far_as(real[key], kept[key]) for key in kept if key in real}
    if isinstance(real, list) and isinstance(kept, list) and len(real) == len(kept):
        return list(map(as_far_as, real, kept))
    return real


def assert_whole(phone):
    kept = json.loads(EXPORT)
    del kept["version"]
    assert as_far_as(phone.get("/export").json, kept) == kept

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
    assert as_far_as(phone.state(), kept["state"]) == kept["state"]
    assert phone.get("/score").json == score


def test_the_export_opens_whole(http):
    assert_whole(Phone.importing(http, EXPORT))


def test_the_order_of_an_exports_keys_does_not_move_the_score_sheets_columns(embedded_http):
    phone = Phone.importing(embedded_http, json.dumps(json.loads(EXPORT), sort_keys=True))
    assert phone.get("/score.csv").text.splitlines()[1].startswith('"Ada",20,0,0,0,0,3,23,')


def test_each_stores_copy_opens_whole(restored):
    assert_whole(restored)


def test_its_code_still_joins_and_a_repeated_write_is_still_known(restored):
    assert restored.http.post(f"{API}/joins", json={"code": CODE}).json["id"] == TABLE
    again = restored.post("/undo", id="f", seen=5)
    assert (again.status_code, again.json["entry"]["revision"]) == (200, 6)
