"""Join codes, links and QR codes."""

import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from api.app import create_app
from api.http.rate_limits import WRONG_CODES
from tests.api.access import join
from tests.api.problems import field_errors, status_and_code
from tests.client import TableClient

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def get_invitation(client, host):
    return client.send("GET", "/invitation", headers={"Host": host})


def fake_adapters(monkeypatch, **addresses):
    found = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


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
