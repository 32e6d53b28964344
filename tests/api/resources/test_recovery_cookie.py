"""The cookie that lets a browser recover its tables after its storage is wiped."""

import json

import pytest

from api.tables.recovery_cookie import MAX_TABLES
from tests.api.access import watcher
from tests.api.problems import status_and_code
from tests.client import API, TableClient
from tests.openapi_checks import assert_matches_openapi

HTTPS_PAGE = "https://localhost:8000"
HTTP_PAGE = "http://localhost:8000"
PATH = f"{API}/recoveries/8000"


def post_recovery(http, *clients, page=HTTPS_PAGE, headers=None, **body):
    body = {"tokens": {client.table: client.token for client in clients}} | body
    headers = {"Origin": page} if headers is None else headers
    # The test client's own JSON would sort the tokens.
    options = {"data": json.dumps(body), "content_type": "application/json"}
    return http.post(PATH, base_url=page, headers=headers, **options)


def recovered_tokens(http, *clients, **body):
    assert_matches_openapi(reply := post_recovery(http, *clients, **body))
    return {key: table["token"] for key, table in reply.json["tables"].items()}


def test_a_wiped_browser_recovers_tokens_and_seats_without_a_write_to_the_store(http, store):
    ada = TableClient.start(http)
    ada.send("PUT", "/seat", json={"players": ["p2"]})
    tokens = {ada.table: ada.token, f"{ada.table}.watch": watcher(ada).token}
    before = store.dump(ada.table)
    assert recovered_tokens(http, tokens=tokens) == {}
    table = post_recovery(http).json["tables"][ada.table]
    assert (table["game"], table["names"], table["seat"]) == ("mars", ["Ada", "Ben"], ["p2"])
    assert recovered_tokens(http) == tokens
    assert store.dump(ada.table) == before


def test_removed_and_deleted_tables_are_not_recovered(http):
    kept, forgotten, deleted, host = (TableClient.start(http) for _ in range(4))
    post_recovery(http, kept, forgotten, deleted, host.friend())
    deleted.send("DELETE")
    host.send("DELETE", "/devices/d2")
    assert recovered_tokens(http, kept, removed=[forgotten.table]) == {}
    assert recovered_tokens(http) == {kept.table: kept.token}


def test_a_creator_who_rejoined_recovers_the_creators_token(embedded_http):
    post_recovery(http := embedded_http, ada := TableClient.start(http))
    assert recovered_tokens(http, ada.friend()) == {ada.table: ada.token}
    assert recovered_tokens(http) == {ada.table: ada.token}


def test_the_first_tables_are_kept_when_not_all_fit_in_the_cookie(embedded_http):
    ada = TableClient.start(http := embedded_http)
    others = {f"{number:016x}.watch": ada.token for number in range(400)}
    cookie = post_recovery(http, tokens={ada.table: ada.token, "a;b": "é"} | others).headers[
        "Set-Cookie"
    ]
    assert len(cookie) <= 4096
    assert cookie.count(ada.token) == MAX_TABLES
    assert recovered_tokens(http) == {ada.table: ada.token}


def test_the_cookie_is_hidden_from_scripts_and_opens_no_other_route(embedded_http):
    ada = TableClient.start(http := embedded_http)
    value, *rest = post_recovery(http, ada).headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "Secure", "SameSite=Strict", f"Path={PATH}"} <= set(rest)
    cookieless = http.application.test_client(use_cookies=False)
    reply = cookieless.get(f"{API}/tables/{ada.table}", headers={"Cookie": value})
    assert status_and_code(reply) == (401, "no_token")
    proxied = {"Origin": "https://games.test:8000", "Sec-Fetch-Site": "same-origin"}
    assert (
        "; Secure"
        in post_recovery(http, ada, page=HTTP_PAGE, headers=proxied).headers["Set-Cookie"]
    )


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
def test_another_origin_cannot_read_or_change_the_cookie(embedded_http, headers):
    post_recovery(http := embedded_http, ada := TableClient.start(http))
    assert status_and_code(post_recovery(http, headers=headers, removed=[ada.table])) == (
        403,
        "own_pages_only",
    )
    assert recovered_tokens(http) == {ada.table: ada.token}


def post_over_plain_http(http, *clients, **body):
    assert_matches_openapi(reply := post_recovery(http, *clients, page=HTTP_PAGE, **body))
    return reply


def cookie_of(http):
    return http.get_cookie("tablekeeper", path=PATH).value


def test_over_plain_http_the_cookie_neither_holds_nor_recovers_a_token(embedded_http):
    ada = TableClient.start(http := embedded_http)
    tokens = {ada.table: ada.token, f"{ada.table}.watch": watcher(ada).token}
    post_over_plain_http(http, tokens=tokens)
    cookie = cookie_of(http)
    assert not any(token in cookie for token in tokens.values())
    # A program that has the cookie can also claim to be a page that came over HTTPS.
    for page in HTTP_PAGE, HTTPS_PAGE:
        reply = post_recovery(http, page=page, boxes=True)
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
    post_over_plain_http(http, ada)
    post_over_plain_http(http)
    rejoined = ada.friend()
    link = watcher(rejoined).get().json["device"]
    table = post_over_plain_http(http, rejoined).json["tables"][ada.table]
    assert (table["token"], table["seat"]) == (rejoined.token, ["p2"])
    assert rejoined.get().json["device"] == ada.get().json["device"] == "d1"
    devices = rejoined.get("/devices").json
    assert (devices["devices"], devices["makers"]) == (["d1", link], {link: "d1"})
    assert post_over_plain_http(http, rejoined).json["tables"] == {}


def test_removing_a_device_that_joined_again_ends_both_its_tokens(http):
    ada = TableClient.start(http)
    post_over_plain_http(http, ben := ada.friend())
    post_over_plain_http(http, rejoined := ada.friend())
    ada.send("DELETE", "/devices/d2")
    assert [client.get().status_code for client in (ben, rejoined)] == [404, 404]
    assert post_over_plain_http(http, later := ada.friend()).json["tables"] == {}
    assert later.get().json["device"] == "d4"


def test_a_watch_link_or_a_made_up_token_gains_nothing_from_the_cookie(embedded_http):
    ada = TableClient.start(http := embedded_http)
    link = watcher(ada)
    for token in link.token, "x" * 43:
        post_over_plain_http(http, ada)
        assert post_over_plain_http(http, tokens={ada.table: token}).json["tables"] == {}
    assert link.get().json["device"] == "w2"


def test_a_guests_cookie_does_not_demote_the_creator(embedded_http):
    ada = TableClient.start(http := embedded_http)
    post_over_plain_http(http, ada.friend())
    assert post_over_plain_http(http, ada).json["tables"] == {}
    assert ada.get().json["device"] == "d1"


def test_over_plain_http_only_the_box_is_recovered(embedded_http):
    http = embedded_http
    ada = TableClient.start(http, game="insecta", options={"box": {"fragments": {"1": 1}}})
    edits = [
        {"op": "set", "key": "box.fragments.2", "value": 4},
        {"op": "set", "key": "players.p1.name", "value": "Adaline"},
    ]
    assert ada.move({"type": "adjust", "edits": edits}).status_code == 201
    post_over_plain_http(http, ada.friend())
    reply = post_over_plain_http(http, boxes=True)
    [box] = reply.json["boxes"]
    assert (box["game"], box["box"]["fragments"]) == ("insecta", {"1": 1, "2": 4})
    assert [change["key"] for change in box["entries"][0]["changes"]] == ["box.fragments.2"]
    assert "Ada" not in reply.text
    assert post_over_plain_http(http).json["boxes"] == []
    ada.send("DELETE", "/devices/d2")
    assert post_over_plain_http(http, boxes=True).json["boxes"] == []


@pytest.mark.parametrize("is_wiped", [False, True])
def test_the_tokens_that_0_2_0_set_over_plain_http_are_replaced_at_once(embedded_http, is_wiped):
    ada = TableClient.start(http := embedded_http)
    tokens = {ada.table: ada.token, f"{ada.table}.watch": watcher(ada).token}
    old = "|".join(f"{key}:{token}" for key, token in tokens.items())
    http.set_cookie("tablekeeper", old, path=PATH)
    tables = post_over_plain_http(http, tokens={} if is_wiped else tokens).json["tables"]
    assert {key: table["token"] for key, table in tables.items()} == (tokens if is_wiped else {})
    assert not any(token in cookie_of(http) for token in tokens.values())
    assert post_over_plain_http(http).json["tables"] == {}
    post_over_plain_http(http, rejoined := ada.friend())
    assert rejoined.get().json["device"] == "d1"
