"""Bad input gets an error that names its cause, never a 500, and changes nothing."""

import json

import pytest

from tests.api.problems import field_errors, status_and_code
from tests.api.samples import corporation, project, start_with_corporations
from tests.client import API
from trackers.service.parsing import MAX_BYTES

OCEAN = {"kind": "space", "tile": "ocean", "space": "nowhere"}
ENTRY = json.dumps({"id": "é", "move": project()}, ensure_ascii=False)


@pytest.fixture
def client(embedded_http):
    return start_with_corporations(embedded_http)


def send(client, data, content_type="application/json"):
    return client.send("POST", "/moves", data=data, content_type=content_type)


@pytest.mark.parametrize("number", [3.7, 3.0, "3", True, [3], None, -1, 10**30])
def test_numbers_are_strict(client, number):
    assert list(field_errors(client.move(corporation(cards=number)))) == ["move.cards_bought"]
    paid = project(payment={"megacredits": number})
    assert list(field_errors(client.check(paid))) == ["move.payment.megacredits"]
    assert list(field_errors(client.write("/undo", seen=number))) == ["seen"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"id": ""}, {"id": "text_length"}),
        ({"id": "x" * 65}, {"id": "text_length"}),
        ({"id": "a\nb"}, {"id": "not_one_line"}),
        ({"id": 1, "anyway": "all"}, {"id": "not_text", "anyway": "not_a_list"}),
        ({"anyway": ["fine", None]}, {"anyway.1": "null"}),
        ({"sen": 2}, {"sen": "unknown_field"}),
        ({"_schema": 2}, {"_schema": "unknown_field"}),
        ({"move": []}, {"move": "not_an_object"}),
        ({"move": {"type": "dance"}}, {"move.type": "not_one_of"}),
        ({"move": {"type": "pass"}}, {"move.player": "required"}),
        ({"move": project(player="p3")}, {"move.player": "not_one_of"}),
        ({"move": project(payment={"gold": 1})}, {"move.payment.gold": "not_one_of"}),
        ({"move": project(choices=[{}])}, {"move.choices.0.kind": "not_one_of"}),
        ({"move": project(choices=[OCEAN] * 65)}, {"move.choices": "list_length"}),
        ({"move": project("aquifer", choices=[OCEAN])}, {"move.choices.0.space": "unknown_space"}),
        (
            {"move": {"type": "play_card", "player": "p1", "card": "x"}},
            {"move.card": "unknown_project"},
        ),
    ],
)
def test_a_bad_move_names_each_field_and_changes_nothing(client, body, expected):
    before = client.get().json
    assert field_errors(client.write("/moves", **{"move": project(), **body})) == expected
    assert client.get().json == before


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"game": "chess"}, {"game": "not_one_of"}),
        ({"game": ["mars"]}, {"game": "not_one_of"}),
        ({"players": []}, {"players": "list_length"}),
        ({"players": list("ABCDEF")}, {"players": "list_length"}),
        ({"players": ["Ada", "　"]}, {"players.1": "blank"}),
        (
            {"players": ["A" * 41, "\x1b[2J"]},
            {"players.0": "text_length", "players.1": "not_one_line"},
        ),
        ({"options": {"corporate_era": 1}}, {"options.corporate_era": "not_a_boolean"}),
        ({"options": {"board": "moon"}}, {"options.board": "not_one_of"}),
    ],
)
def test_a_bad_table_names_each_field_and_is_not_stored(http, store, body, expected):
    reply = http.post(f"{API}/tables", json={"game": "mars", "players": ["Ada", "Ben"], **body})
    assert field_errors(reply) == expected
    assert list(store.tables()) == []


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ("", "invalid_json"),
        (ENTRY[:-1], "invalid_json"),
        (ENTRY + ENTRY, "invalid_json"),
        (ENTRY.encode("latin-1"), "invalid_json"),
        (ENTRY.encode("utf-16"), "invalid_json"),
        ('{"id": "\\ud800"}', "invalid_json"),
        ('{"seen": NaN}', "invalid_json"),
        ('{"seen": 1e999}', "invalid_json"),
        ('{"seen": ' + "9" * 9000 + "}", "invalid_json"),
        ("null", "not_an_object"),
        ("[]", "not_an_object"),
        ("[" * 17 + "]" * 17, "too_deep"),
        ("[" * 100_000 + "]" * 100_000, "too_deep"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_body_that_is_not_a_json_object_is_rejected(client, data, code):
    assert field_errors(send(client, data)) == {"": code}


def test_a_body_with_a_bom_and_crlf_is_the_same_request(client):
    windows_body = json.dumps(json.loads(ENTRY), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    assert send(client, windows_body, "application/json; charset=UTF-8").status_code == 201
    assert send(client, ENTRY).status_code == 200


def test_a_body_is_accepted_up_to_the_size_limit(client):
    assert status_and_code(send(client, ENTRY.encode().ljust(MAX_BYTES + 1))) == (413, "too_large")
    assert send(client, ENTRY.encode().ljust(MAX_BYTES)).status_code == 201


@pytest.mark.parametrize("media", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_body_must_be_declared_as_json(client, media):
    assert status_and_code(send(client, ENTRY, media)) == (415, "not_json")


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize("path", ["/nothing", "/games/", "//games", "/%00"])
def test_an_unknown_route_is_not_found_whatever_the_method(embedded_http, method, path):
    assert status_and_code(embedded_http.open(API + path, method=method)) == (404, "not_found")


@pytest.mark.parametrize("path", ["/nothing.js", "/%00", "/../cli.py", "/" + "x" * 300], ids=len)
def test_only_the_apps_own_files_are_served(embedded_http, path):
    assert status_and_code(embedded_http.get(path)) == (404, "not_found")


def test_a_wrong_method_gets_the_allowed_methods(client):
    reply = client.get("/moves")
    assert status_and_code(reply) == (405, "method_not_allowed")
    assert set(reply.allow) == {"OPTIONS", "POST"}


def test_an_unknown_game_is_not_found(embedded_http):
    assert status_and_code(embedded_http.get(f"{API}/games/chess/cards")) == (404, "no_such_game")


def test_an_internal_error_is_a_500_that_leaks_no_details(client, monkeypatch):
    monkeypatch.setattr("trackers.core.history.log.Log.score", lambda _: {}["private"])
    reply = client.get("/score")
    assert status_and_code(reply) == (500, "server_fault")
    assert "private" not in reply.text
