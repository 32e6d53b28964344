"""The cookie that gives a browser its tables back."""

import json

import pytest

from api.tables.keepsake import MOST_TABLES
from tests.api.samples import problem
from tests.api.test_devices import watcher
from tests.client import API, Phone
from tests.published import assert_as_published

PAGE = "http://localhost:8000"
PATH = f"{API}/recoveries/8000"


def visit(http, *phones, headers=None, **body):
    body = {"tokens": {phone.table: phone.token for phone in phones}} | body
    headers = {"Origin": PAGE} if headers is None else headers
    # The test client's own JSON would sort the tokens.
    sent = {"data": json.dumps(body), "content_type": "application/json"}
    return http.post(PATH, base_url=PAGE, headers=headers, **sent)


def recovered(http, *phones, **body):
    assert_as_published(reply := visit(http, *phones, **body))
    return {key: table["token"] for key, table in reply.json["tables"].items()}


def test_a_wiped_browser_gets_back_its_tokens_and_seats_and_the_store_gains_nothing(http, store):
    ada = Phone.start(http)
    ada.send("PUT", "/seat", json={"players": ["p2"]})
    tokens = {ada.table: ada.token, f"{ada.table}.watch": watcher(ada).token}
    before = store.dump(ada.table)
    assert recovered(http, tokens=tokens) == {}
    table = visit(http).json["tables"][ada.table]
    assert (table["game"], table["names"], table["seat"]) == ("mars", ["Ada", "Ben"], ["p2"])
    assert recovered(http) == tokens
    assert store.dump(ada.table) == before


def test_what_was_removed_or_deleted_does_not_come_back(http):
    kept, forgotten, deleted, host = (Phone.start(http) for _ in range(4))
    visit(http, kept, forgotten, deleted, host.friend())
    deleted.send("DELETE")
    host.send("DELETE", "/devices/d2")
    assert recovered(http, kept, removed=[forgotten.table]) == {}
    assert recovered(http) == {kept.table: kept.token}


def test_a_creator_who_joined_again_meanwhile_is_the_creator_again(embedded_http):
    visit(http := embedded_http, ada := Phone.start(http))
    assert recovered(http, ada.friend()) == {ada.table: ada.token}
    assert recovered(http) == {ada.table: ada.token}


def test_the_most_wanted_tables_fit_in_one_cookie(embedded_http):
    ada = Phone.start(http := embedded_http)
    others = {f"{number:016x}.watch": ada.token for number in range(400)}
    cookie = visit(http, tokens={ada.table: ada.token, "a;b": "é"} | others).headers["Set-Cookie"]
    assert len(cookie) <= 4096
    assert cookie.count(ada.token) == MOST_TABLES
    assert recovered(http) == {ada.table: ada.token}


def test_the_cookie_is_hidden_from_scripts_and_opens_no_other_route(embedded_http):
    ada = Phone.start(http := embedded_http)
    value, *rest = visit(http, ada).headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Strict", f"Path={PATH}"} <= set(rest)
    assert "Secure" not in rest
    bare = http.application.test_client(use_cookies=False)
    reply = bare.get(f"{API}/tables/{ada.table}", headers={"Cookie": value})
    assert problem(reply) == (401, "no_token")
    proxied = {"Origin": "https://games.test:8000", "Sec-Fetch-Site": "same-origin"}
    assert "; Secure" in visit(http, ada, headers=proxied).headers["Set-Cookie"]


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
    visit(http := embedded_http, ada := Phone.start(http))
    assert problem(visit(http, headers=headers, removed=[ada.table])) == (403, "own_pages_only")
    assert recovered(http) == {ada.table: ada.token}
