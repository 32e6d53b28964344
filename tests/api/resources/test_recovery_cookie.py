"""The cookie that gives a browser its tables back."""

import json

import pytest

from api.tables.recovery_cookie import MAX_TABLES
from tests.api.problems import status_and_code
from tests.api.resources.test_devices import watcher
from tests.client import API, TableClient
from tests.openapi_checks import assert_matches_openapi

PAGE = "https://localhost:8000"
PLAIN_PAGE = "http://localhost:8000"
PATH = f"{API}/recoveries/8000"


def visit(http, *clients, page=PAGE, headers=None, **body):
    body = {"tokens": {client.table: client.token for client in clients}} | body
    headers = {"Origin": page} if headers is None else headers
    # The test client's own JSON would sort the tokens.
    sent = {"data": json.dumps(body), "content_type": "application/json"}
    return http.post(PATH, base_url=page, headers=headers, **sent)


def recovered(http, *clients, **body):
    assert_matches_openapi(reply := visit(http, *clients, **body))
    return {key: table["token"] for key, table in reply.json["tables"].items()}


def test_a_wiped_browser_gets_back_its_tokens_and_seats_and_the_store_gains_nothing(http, store):
    ada = TableClient.start(http)
    ada.send("PUT", "/seat", json={"players": ["p2"]})
    tokens = {ada.table: ada.token, f"{ada.table}.watch": watcher(ada).token}
    before = store.dump(ada.table)
    assert recovered(http, tokens=tokens) == {}
    table = visit(http).json["tables"][ada.table]
    assert (table["game"], table["names"], table["seat"]) == ("mars", ["Ada", "Ben"], ["p2"])
    assert recovered(http) == tokens
    assert store.dump(ada.table) == before


def test_what_was_removed_or_deleted_does_not_come_back(http):
    kept, forgotten, deleted, host = (TableClient.start(http) for _ in range(4))
    visit(http, kept, forgotten, deleted, host.friend())
    deleted.send("DELETE")
    host.send("DELETE", "/devices/d2")
    assert recovered(http, kept, removed=[forgotten.table]) == {}
    assert recovered(http) == {kept.table: kept.token}


def test_a_creator_who_joined_again_meanwhile_is_the_creator_again(embedded_http):
    visit(http := embedded_http, ada := TableClient.start(http))
    assert recovered(http, ada.friend()) == {ada.table: ada.token}
    assert recovered(http) == {ada.table: ada.token}


def test_the_most_wanted_tables_fit_in_one_cookie(embedded_http):
    ada = TableClient.start(http := embedded_http)
    others = {f"{number:016x}.watch": ada.token for number in range(400)}
    cookie = visit(http, tokens={ada.table: ada.token, "a;b": "é"} | others).headers["Set-Cookie"]
    assert len(cookie) <= 4096
    assert cookie.count(ada.token) == MAX_TABLES
    assert recovered(http) == {ada.table: ada.token}


def test_the_cookie_is_hidden_from_scripts_and_opens_no_other_route(embedded_http):
    ada = TableClient.start(http := embedded_http)
    value, *rest = visit(http, ada).headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "Secure", "SameSite=Strict", f"Path={PATH}"} <= set(rest)
    bare = http.application.test_client(use_cookies=False)
    reply = bare.get(f"{API}/tables/{ada.table}", headers={"Cookie": value})
    assert status_and_code(reply) == (401, "no_token")
    proxied = {"Origin": "https://games.test:8000", "Sec-Fetch-Site": "same-origin"}
    assert "; Secure" in visit(http, ada, page=PLAIN_PAGE, headers=proxied).headers["Set-Cookie"]


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "http://["},
        {"Origin": "http://localhost:8001"},
        {"Origin": "http://other.test:8000"},
        {"Origin": "https://localhost:8000", "Sec-Fetch-Site": "same-site"},
    ],
)
def test_no_other_page_reads_or_changes_it(embedded_http, headers):
    visit(http := embedded_http, ada := TableClient.start(http))
    assert status_and_code(visit(http, headers=headers, removed=[ada.table])) == (
        403,
        "own_pages_only",
    )
    assert recovered(http) == {ada.table: ada.token}


def plain_visit(http, *clients, **body):
    assert_matches_openapi(reply := visit(http, *clients, page=PLAIN_PAGE, **body))
    return reply


def cookie_of(http):
    return http.get_cookie("tablekeeper", path=PATH).value


def test_over_plain_http_the_cookie_holds_no_token_and_is_exchanged_for_none(embedded_http):
    ada = TableClient.start(http := embedded_http)
    tokens = {ada.table: ada.token, f"{ada.table}.watch": watcher(ada).token}
    plain_visit(http, tokens=tokens)
    cookie = cookie_of(http)
    assert not any(token in cookie for token in tokens.values())
    # A program that has the cookie can also claim to be a page that came over HTTPS.
    for page in PLAIN_PAGE, PAGE:
        reply = visit(http, page=page, boxes=True)
        assert reply.json["tables"] == {}
        assert ada.token not in reply.text
        assert cookie_of(http) == cookie
    for part in cookie, *cookie.split("~"):
        reply = http.get(f"{API}/tables/{ada.table}", headers={"Authorization": f"Bearer {part}"})
        assert reply.status_code == 404
        assert http.post(f"{API}/joins", json={"code": part}).status_code == 404


def test_over_plain_http_a_phone_that_joins_again_has_its_old_seat_and_rights(http):
    ada = TableClient.start(http)
    ada.send("PUT", "/seat", json={"players": ["p2"]})
    plain_visit(http, ada)
    plain_visit(http)
    again = ada.friend()
    link = watcher(again).get().json["device"]
    table = plain_visit(http, again).json["tables"][ada.table]
    assert (table["token"], table["seat"]) == (again.token, ["p2"])
    assert again.get().json["device"] == ada.get().json["device"] == "d1"
    devices = again.get("/devices").json
    assert (devices["devices"], devices["makers"]) == (["d1", link], {link: "d1"})
    assert plain_visit(http, again).json["tables"] == {}


def test_removing_a_device_that_joined_again_ends_both_its_tokens(http):
    ada = TableClient.start(http)
    plain_visit(http, ben := ada.friend())
    plain_visit(http, again := ada.friend())
    ada.send("DELETE", "/devices/d2")
    assert [client.get().status_code for client in (ben, again)] == [404, 404]
    assert plain_visit(http, later := ada.friend()).json["tables"] == {}
    assert later.get().json["device"] == "d4"


def test_a_watch_link_or_a_made_up_token_gains_nothing_from_the_cookie(embedded_http):
    ada = TableClient.start(http := embedded_http)
    link = watcher(ada)
    for token in link.token, "x" * 43:
        plain_visit(http, ada)
        assert plain_visit(http, tokens={ada.table: token}).json["tables"] == {}
    assert link.get().json["device"] == "w2"


def test_a_later_devices_cookie_does_not_take_the_creators_rights(embedded_http):
    ada = TableClient.start(http := embedded_http)
    plain_visit(http, ada.friend())
    assert plain_visit(http, ada).json["tables"] == {}
    assert ada.get().json["device"] == "d1"


def test_over_plain_http_the_box_comes_back_and_nothing_else_of_the_table(embedded_http):
    http = embedded_http
    ada = TableClient.start(http, game="insecta", options={"box": {"fragments": {"1": 1}}})
    edits = [
        {"op": "set", "key": "box.fragments.2", "value": 4},
        {"op": "set", "key": "players.p1.name", "value": "Adaline"},
    ]
    assert ada.move({"type": "adjust", "edits": edits}).status_code == 201
    plain_visit(http, ada.friend())
    reply = plain_visit(http, boxes=True)
    [box] = reply.json["boxes"]
    assert (box["game"], box["box"]["fragments"]) == ("insecta", {"1": 1, "2": 4})
    assert [change["key"] for change in box["entries"][0]["changes"]] == ["box.fragments.2"]
    assert "Ada" not in reply.text
    assert plain_visit(http).json["boxes"] == []
    ada.send("DELETE", "/devices/d2")
    assert plain_visit(http, boxes=True).json["boxes"] == []


@pytest.mark.parametrize("is_wiped", [False, True])
def test_the_tokens_that_0_2_0_set_over_plain_http_are_replaced_at_once(embedded_http, is_wiped):
    ada = TableClient.start(http := embedded_http)
    tokens = {ada.table: ada.token, f"{ada.table}.watch": watcher(ada).token}
    old = "|".join(f"{key}:{token}" for key, token in tokens.items())
    http.set_cookie("tablekeeper", old, path=PATH)
    back = plain_visit(http, tokens={} if is_wiped else tokens).json["tables"]
    assert {key: table["token"] for key, table in back.items()} == (tokens if is_wiped else {})
    assert not any(token in cookie_of(http) for token in tokens.values())
    assert plain_visit(http).json["tables"] == {}
    plain_visit(http, again := ada.friend())
    assert again.get().json["device"] == "d1"
