"""Starting, joining and deleting tables, and who may do what."""

import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from api.app import create_app
from api.http.rate_limits import WRONG_CODES
from tests.api.problems import field_errors, status_and_code
from tests.api.samples import corporation, start_with_corporations
from tests.client import API, TableClient
from tests.openapi_checks import OPENAPI_DOCUMENT

TABLE_ROUTES = [
    (method.upper(), path.removeprefix("/tables/{id}"))
    for path, methods in OPENAPI_DOCUMENT["paths"].items()
    for method in methods
    if path.startswith("/tables/{id}")
]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def join(http, code, address="127.0.0.1"):
    return http.post(f"{API}/joins", json={"code": code}, environ_base={"REMOTE_ADDR": address})


def get_invitation(client, host):
    return client.send("GET", "/invitation", headers={"Host": host})


def fake_adapters(monkeypatch, **addresses):
    found = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_a_table_starts_with_its_players_in_seat_order(http):
    body = {"game": "mars", "players": [" Ada ", "千尋"], "options": {"corporate_era": False}}
    reply = http.post(f"{API}/tables", json=body)
    table, state = reply.json, reply.json["state"]
    assert (reply.status_code, table["revision"], state["corporate_era"]) == (201, 0, False)
    assert {id: seat["name"] for id, seat in state["players"].items()} == {
        "p1": "Ada",
        "p2": "千尋",
    }
    assert re.fullmatch(r"\w{4}-\w{4}", table["code"])
    assert TableClient(http, table["id"], table["token"]).state() == state


def test_a_friend_gets_a_token_of_their_own_and_may_move_for_any_seat(http):
    client = TableClient.start(http)
    friend = client.friend()
    assert friend.token != client.token
    assert friend.move(corporation("p1")).json["entry"]["device"] == "d2"
    assert client.move(corporation("p2")).json["entry"]["device"] == "d1"


@pytest.mark.parametrize(
    "typed",
    ["AB01-CD23", "ab01cd23", " ab01 cd23\n", "AB01-CD23".translate(FULL_WIDTH), "ABOlーCD23"],
)
def test_a_code_ignores_case_spacing_width_and_look_alike_letters(http, monkeypatch, typed):
    letters = iter("AB01CD23")
    monkeypatch.setattr("secrets.choice", lambda _: next(letters))
    client = TableClient.start(http)
    assert join(http, typed).json["id"] == client.table


@pytest.mark.parametrize("code", ["0000-0000", "-", "合言葉", "0" * 32])
def test_a_wrong_code_joins_nothing(http, code):
    TableClient.start(http)
    assert status_and_code(join(http, code)) == (404, "no_such_code")


def test_wrong_codes_are_rate_limited_but_links_and_other_addresses_are_not(http):
    invitation = get_invitation(TableClient.start(http), "laptop.test").json
    with ThreadPoolExecutor(8) as threads:
        guesses = range(WRONG_CODES.amount + 10)
        replies = threads.map(lambda _: join(http.application.test_client(), "0000"), guesses)
        assert [reply.status_code for reply in replies].count(404) == WRONG_CODES.amount
    limited = join(http, invitation["code"])
    assert status_and_code(limited) == (429, "too_many_requests")
    assert 1 <= int(limited.headers["Retry-After"]) <= 61
    assert join(http, invitation["link"].partition("#join=")[2]).status_code == 201
    assert join(http, invitation["code"], address="127.0.0.2").status_code == 201


def test_the_qr_holds_the_address_in_use_and_a_secret_in_the_fragment(embedded_http):
    invitation = get_invitation(TableClient.start(embedded_http), "laptop.test:8000").json
    assert re.fullmatch(r"http://laptop\.test:8000/#join=[0-9A-F]{32}", invitation["link"])
    assert invitation["qr"] == segno.make(invitation["link"]).svg_data_uri(
        light="white", omitsize=True
    )


@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST.", "app.localhost", "127.0.0.1", "[::1]", "0.0.0.0"]
)
def test_the_qr_never_holds_localhost(store, monkeypatch, host):
    fake_adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20")
    client = TableClient.start(create_app(store, bound_to="0.0.0.0").test_client())
    assert (
        get_invitation(client, f"{host}:8000").json["link"].startswith("http://192.168.1.20:8000/#")
    )


@pytest.mark.parametrize("bound_to", ["127.0.0.1", "0.0.0.0"])
def test_there_is_no_qr_if_no_phone_can_reach_the_server(store, monkeypatch, bound_to):
    fake_adapters(monkeypatch, lo="127.0.0.1")
    invitation = TableClient.start(create_app(store, bound_to=bound_to).test_client()).get(
        "/invitation"
    )
    assert (invitation.json["link"], invitation.json["qr"]) == (None, None)


@pytest.mark.parametrize("host", ["localhost:99999", "[", "a." * 2000 + "test"], ids=len)
def test_an_invalid_host_header_is_rejected(store, monkeypatch, host):
    fake_adapters(monkeypatch, wlan0="192.168.1.20")
    client = TableClient.start(create_app(store, bound_to="0.0.0.0").test_client())
    reply = client.send("GET", "/invitation", environ_overrides={"HTTP_HOST": host})
    assert field_errors(reply) == {"Host": "not_a_host"}


@pytest.mark.parametrize(("method", "path"), TABLE_ROUTES)
def test_every_table_route_needs_that_tables_token(http, method, path):
    client, stranger = start_with_corporations(http), TableClient.start(http)
    url = f"{API}/tables/{client.table}{path}"
    for headers in ({}, {"Authorization": "Bearer "}, {"Authorization": f"Basic {client.token}"}):
        reply = http.open(url, method=method, headers=headers, query_string={"token": client.token})
        assert status_and_code(reply) == (401, "no_token")
        assert reply.headers["WWW-Authenticate"] == "Bearer"
    pairs = [(client.table, stranger.token), (client.table, "é"), ("0" * 16, client.token)]
    for table, token in [*pairs, ("{*}", client.token)]:
        assert status_and_code(TableClient(http, table, token).send(method, path)) == (
            404,
            "no_such_table",
        )
    assert client.revision() == 2


def test_only_the_creator_can_delete_a_table_which_revokes_its_tokens_and_code(http):
    client = start_with_corporations(http)
    friend, code = client.friend(), client.get("/invitation").json["code"]
    assert status_and_code(friend.send("DELETE")) == (403, "creator_only")
    assert client.send("DELETE").status_code == 204
    assert (
        status_and_code(client.get())
        == status_and_code(friend.get("/log"))
        == (404, "no_such_table")
    )
    assert status_and_code(join(http, code)) == (404, "no_such_code")


def test_tokens_are_not_written_to_disk(http, store_location, request):
    client = start_with_corporations(http)
    friend = client.friend()
    folder = store_location.get("data") or request.getfixturevalue("redis_server").folder
    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert client.table.encode() in stored
    assert client.token.encode() not in stored
    assert friend.token.encode() not in stored


def test_a_table_of_an_unknown_game_asks_for_an_upgrade(http):
    client = TableClient.start(http)
    http.application.extensions["tablekeeper"].tables.games.clear()
    assert status_and_code(client.get()) == (503, "newer_format")
