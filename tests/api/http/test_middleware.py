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
def test_every_reply_has_one_csp_that_blocks_foreign_scripts(embedded_http, path):
    with embedded_http.get(path) as reply:
        (policy,) = reply.headers.getlist("Content-Security-Policy")
    rules = dict(rule.split(" ", 1) for rule in policy.split("; "))
    assert rules["default-src"] == rules["frame-ancestors"] == "'none'"
    assert re.fullmatch(
        r"('self'( 'sha256-\S+'| 'wasm-unsafe-eval')?)?", rules.get("script-src", "")
    )
    assert reply.headers["X-Content-Type-Options"] == "nosniff"
    assert "Strict-Transport-Security" not in reply.headers


def logged_address_and_hsts(server, forwarded):
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    reply = ServerClient(server).get(f"{API}/games", headers=headers)
    return server.output.splitlines()[-1].split()[1], "Strict-Transport-Security" in reply.headers


@pytest.mark.slow
@pytest.mark.parametrize("options", [(), ("--proxy", "127.0.0.2")])
def test_forwarded_headers_are_ignored_unless_they_come_from_a_trusted_proxy(tmp_path, options):
    with Server("--log-requests", *options, data=tmp_path) as server:
        assert logged_address_and_hsts(server, "192.0.2.1") == ("127.0.0.1", False)


@pytest.mark.slow
def test_the_client_address_is_the_last_one_before_the_trusted_proxies(tmp_path):
    proxies = {"TABLEKEEPER_PROXY": "127.0.0.1 127.0.9.0/24"}
    with Server("--log-requests", data=tmp_path, env=proxies) as server:
        for forwarded, address in {
            "192.0.2.1": "192.0.2.1",
            "198.51.100.7, 192.0.2.1": "192.0.2.1",
            "198.51.100.7, 2001:db8::1, 127.0.9.5": "2001:db8::1",
            "192.0.2.1, nonsense": "127.0.0.1",
        }.items():
            assert logged_address_and_hsts(server, forwarded) == (address, True)


@pytest.mark.slow
def test_the_log_has_a_line_for_each_request_and_no_secret(store_location):
    with Server("--log-requests", "--url", "https://games.example", **store_location) as server:
        http = ServerClient(server)
        client = start_with_corporations(http)
        invitation, friend = client.get("/invitation").json, client.friend()
        watch_token = client.post("/watchers").json["token"]
        with open_stream(friend):
            client.move(project())
        code, secret = invitation["code"], invitation["link"].partition("=")[2]
        secrets = client.token, friend.token, watch_token, code, access.normalize_code(code), secret
        # A buggy client may put a secret in any part of a request.
        for text in secrets:
            http.post(f"{API}/joins", json={"code": text}, query_string={"code": text})
            http.get(f"/{text}")
            http.get(f"{API}/joins/{text}")
            TableClient(http, text, text).get()
            client.send("DELETE", f"/devices/{text}")
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {client.token}\r\n\r\n".encode())
            assert b" 400 " in raw.recv(100)
        assert server.stop() == 0
        moves = rf"^\S+Z 127\.0\.0\.1 POST {API}/tables/{client.table}/moves 201 [\d.]+ms$"
        assert len(re.findall(moves, server.output, re.MULTILINE)) == 3
        assert [text for text in secrets if text in server.output] == []
