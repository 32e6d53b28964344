"""Starting, joining and deleting tables, and who may do what."""

import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from api.app import create_app
from api.http.rate_limits import WRONG_CODES
from tests.api.samples import corporation, faults, problem, under_way
from tests.client import API, Phone
from tests.published import DOCUMENT

TABLE_ROUTES = [
    (method.upper(), path.removeprefix("/tables/{id}"))
    for path, methods in DOCUMENT["paths"].items()
    for method in methods
    if path.startswith("/tables/{id}")
]
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def join(http, code, address="127.0.0.1"):
    return http.post(f"{API}/joins", json={"code": code}, environ_base={"REMOTE_ADDR": address})


def invitation(phone, host):
    return phone.send("GET", "/invitation", headers={"Host": host})


def adapters(monkeypatch, **addresses):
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
    assert Phone(http, table["id"], table["token"]).state() == state


def test_a_friend_gets_a_token_of_their_own_and_may_move_for_any_seat(http):
    phone = Phone.start(http)
    friend = phone.friend()
    assert friend.token != phone.token
    assert friend.move(corporation("p1")).json["entry"]["device"] == "d2"
    assert phone.move(corporation("p2")).json["entry"]["device"] == "d1"


@pytest.mark.parametrize(
    "typed",
    ["AB01-CD23", "ab01cd23", " ab01 cd23\n", "AB01-CD23".translate(FULL_WIDTH), "ABOlーCD23"],
)
def test_a_code_is_forgiven_its_case_spacing_width_and_look_alikes(http, monkeypatch, typed):
    letters = iter("AB01CD23")
    monkeypatch.setattr("secrets.choice", lambda _: next(letters))
    phone = Phone.start(http)
    assert join(http, typed).json["id"] == phone.table


@pytest.mark.parametrize("code", ["0000-0000", "-", "合言葉", "0" * 32])
def test_a_wrong_code_joins_nothing(http, code):
    Phone.start(http)
    assert problem(join(http, code)) == (404, "no_such_code")


def test_a_guesser_is_stopped_but_neither_links_nor_other_addresses_are(http):
    invited = invitation(Phone.start(http), "laptop.test").json
    with ThreadPoolExecutor(8) as threads:
        guesses = range(WRONG_CODES.amount + 10)
        replies = threads.map(lambda _: join(http.application.test_client(), "0000"), guesses)
        assert [reply.status_code for reply in replies].count(404) == WRONG_CODES.amount
    stopped = join(http, invited["code"])
    assert problem(stopped) == (429, "too_many_requests")
    assert 1 <= int(stopped.headers["Retry-After"]) <= 61
    assert join(http, invited["link"].partition("#join=")[2]).status_code == 201
    assert join(http, invited["code"], address="127.0.0.2").status_code == 201


def test_the_qr_holds_the_address_in_use_and_a_secret_in_the_fragment(embedded_http):
    invited = invitation(Phone.start(embedded_http), "laptop.test:8000").json
    assert re.fullmatch(r"http://laptop\.test:8000/#join=[0-9A-F]{32}", invited["link"])
    assert invited["qr"] == segno.make(invited["link"]).svg_data_uri(light="white", omitsize=True)


@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST.", "app.localhost", "127.0.0.1", "[::1]", "0.0.0.0"]
)
def test_the_qr_never_holds_localhost(store, monkeypatch, host):
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20")
    phone = Phone.start(create_app(store, bound_to="0.0.0.0").test_client())
    assert invitation(phone, f"{host}:8000").json["link"].startswith("http://192.168.1.20:8000/#")


@pytest.mark.parametrize("bound_to", ["127.0.0.1", "0.0.0.0"])
def test_there_is_no_qr_if_no_phone_can_reach_the_server(store, monkeypatch, bound_to):
    adapters(monkeypatch, lo="127.0.0.1")
    invited = Phone.start(create_app(store, bound_to=bound_to).test_client()).get("/invitation")
    assert (invited.json["link"], invited.json["qr"]) == (None, None)


@pytest.mark.parametrize("host", ["localhost:99999", "[", "a." * 2000 + "test"], ids=len)
def test_a_nonsensical_host_header_is_named(store, monkeypatch, host):
    adapters(monkeypatch, wlan0="192.168.1.20")
    phone = Phone.start(create_app(store, bound_to="0.0.0.0").test_client())
    reply = phone.send("GET", "/invitation", environ_overrides={"HTTP_HOST": host})
    assert faults(reply) == {"Host": "not_a_host"}


@pytest.mark.parametrize(("method", "path"), TABLE_ROUTES)
def test_every_table_route_needs_that_tables_token(http, method, path):
    phone, stranger = under_way(http), Phone.start(http)
    url = f"{API}/tables/{phone.table}{path}"
    for headers in ({}, {"Authorization": "Bearer "}, {"Authorization": f"Basic {phone.token}"}):
        reply = http.open(url, method=method, headers=headers, query_string={"token": phone.token})
        assert problem(reply) == (401, "no_token")
        assert reply.headers["WWW-Authenticate"] == "Bearer"
    pairs = [(phone.table, stranger.token), (phone.table, "é"), ("0" * 16, phone.token)]
    for table, token in [*pairs, ("{*}", phone.token)]:
        assert problem(Phone(http, table, token).send(method, path)) == (404, "no_such_table")
    assert phone.revision() == 2


def test_only_the_creator_deletes_and_then_nothing_leads_to_the_table(http):
    phone = under_way(http)
    friend, code = phone.friend(), phone.get("/invitation").json["code"]
    assert problem(friend.send("DELETE")) == (403, "creator_only")
    assert phone.send("DELETE").status_code == 204
    assert problem(phone.get()) == problem(friend.get("/log")) == (404, "no_such_table")
    assert problem(join(http, code)) == (404, "no_such_code")


def test_tokens_are_not_written_to_disk(http, place, request):
    phone = under_way(http)
    friend = phone.friend()
    folder = place.get("data") or request.getfixturevalue("redis_server").folder
    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert phone.table.encode() in stored
    assert phone.token.encode() not in stored
    assert friend.token.encode() not in stored


def test_a_game_that_this_release_lacks_asks_for_an_upgrade(http):
    phone = Phone.start(http)
    http.application.extensions["tablekeeper"].tables.games.clear()
    assert problem(phone.get()) == (503, "newer_format")
