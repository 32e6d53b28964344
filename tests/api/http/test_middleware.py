"""Security headers, forwarded addresses and the request log."""

import re
import socket

import pytest

from api.tables import access
from tests.api.samples import project, start_with_corporations
from tests.api.server_client import ServerClient, open_stream
from tests.client import API, TableClient
from tests.processes import Server


@pytest.mark.parametrize("path", ["/", "/nothing", f"{API}/games", f"{API}/nothing", f"{API}/docs"])
def test_every_reply_has_one_policy_that_runs_no_foreign_script(embedded_http, path):
    with embedded_http.get(path) as reply:
        (policy,) = reply.headers.getlist("Content-Security-Policy")
    rules = dict(rule.split(" ", 1) for rule in policy.split("; "))
    assert rules["default-src"] == rules["frame-ancestors"] == "'none'"
    assert re.fullmatch(
        r"('self'( 'sha256-\S+'| 'wasm-unsafe-eval')?)?", rules.get("script-src", "")
    )
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert "Strict-Transport-Security" not in reply.headers


def seen_as(server, forwarded):
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    reply = ServerClient(server).get(f"{API}/games", headers=headers)
    return server.output.splitlines()[-1].split()[1], "Strict-Transport-Security" in reply.headers


@pytest.mark.parametrize("options", [(), ("--proxy", "127.0.0.2")])
def test_forwarded_headers_are_not_believed_unless_their_sender_is_named(tmp_path, options):
    with Server("--log-requests", *options, data=tmp_path) as server:
        assert seen_as(server, "192.0.2.1") == ("127.0.0.1", False)


def test_named_proxies_are_believed_only_about_who_spoke_to_them(tmp_path):
    proxies = {"TABLEKEEPER_PROXY": "127.0.0.1 127.0.9.0/24"}
    with Server("--log-requests", data=tmp_path, env=proxies) as server:
        for forwarded, address in {
            "192.0.2.1": "192.0.2.1",
            "198.51.100.7, 192.0.2.1": "192.0.2.1",
            "198.51.100.7, 2001:db8::1, 127.0.9.5": "2001:db8::1",
            "192.0.2.1, nonsense": "127.0.0.1",
        }.items():
            assert seen_as(server, forwarded) == (address, True)


def test_the_log_has_a_line_for_each_request_and_no_secret(store_location):
    with Server("--log-requests", "--url", "https://games.example", **store_location) as server:
        http = ServerClient(server)
        client = start_with_corporations(http)
        invited, friend = client.get("/invitation").json, client.friend()
        watcher = client.post("/watchers").json["token"]
        with open_stream(friend):
            client.move(project())
        code, secret = invited["code"], invited["link"].partition("=")[2]
        secrets = client.token, friend.token, watcher, code, access.normalize_code(code), secret
        # A program that is being written puts things in the wrong places.
        for each in secrets:
            http.post(f"{API}/joins", json={"code": each}, query_string={"code": each})
            http.get(f"/{each}")
            http.get(f"{API}/joins/{each}")
            TableClient(http, each, each).get()
            client.send("DELETE", f"/devices/{each}")
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {client.token}\r\n\r\n".encode())
            assert b" 400 " in raw.recv(100)
        assert server.stop() == 0
        moves = rf"^\S+Z 127\.0\.0\.1 POST {API}/tables/{client.table}/moves 201 [\d.]+ms$"
        assert len(re.findall(moves, server.output, re.MULTILINE)) == 3
        assert [each for each in secrets if each in server.output] == []
