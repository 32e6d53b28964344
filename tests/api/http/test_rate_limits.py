"""Rate limits, and the key that a server may require for new tables."""

from contextlib import closing

import pytest

from api.app import create_app
from api.http.rate_limits import IMPORTS, NEW_TABLES, WRONG_CODES, WRONG_KEYS
from api.http.settings import Hosting
from api.stores.redis import RedisStore
from tests.api.access import join
from tests.api.problems import status_and_code
from tests.api.samples import project, start_with_corporations
from tests.api.server_client import ServerClient, via_server
from tests.client import API, TableClient
from tests.processes import Server

TABLE = {"game": "mars", "players": ["Ada", "Ben"]}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def use_up(http, limit, leaving):
    """Use up this minute's rate limit for 127.0.0.1, except for `leaving` requests."""
    limiter = http.application.extensions["tablekeeper"].throttle._limiter
    assert limiter.hit(limit, "127.0.0.1", cost=limit.amount - leaving)


def test_correct_join_codes_do_not_count_towards_the_rate_limit(http):
    code = TableClient.start(http).get("/invitation").json["code"]
    use_up(http, WRONG_CODES, leaving=1)
    codes = code, code, code, "0000", code
    assert [join(http, code).status_code for code in codes] == [201, 201, 201, 404, 429]


def test_an_ipv6_network_counts_as_one_address(embedded_http, monkeypatch):
    monkeypatch.setattr(WRONG_CODES, "amount", 1)
    addresses = "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1"
    statuses = [join(embedded_http, "0000", address).status_code for address in addresses]
    assert statuses == [404, 429, 404, 404, 429]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "limit"), [("/tables", NEW_TABLES), ("/imports", IMPORTS), ("/joins", WRONG_CODES)]
)
def test_servers_on_one_redis_share_a_rate_limit(redis_url, path, limit):
    with closing(RedisStore(redis_url)) as store, Server(redis=redis_url) as server:
        local, remote = create_app(store).test_client(), ServerClient(server)
        client = start_with_corporations(local)
        body = {"/tables": TABLE, "/imports": client.get("/export").json, "/joins": {"code": "0"}}
        use_up(local, limit, leaving=2 if limit is NEW_TABLES else 1)
        assert remote.post(API + path, json=body[path]).status_code in (201, 404)
        for http in local, remote:
            assert status_and_code(http.post(API + path, json=body[path])) == (
                429,
                "too_many_requests",
            )
        assert via_server(server, client).move(project()).status_code == 201


@pytest.mark.slow
def test_a_key_is_needed_to_start_or_import_a_table_and_for_nothing_else(tmp_path):
    with Server(data=tmp_path, env={"TABLEKEEPER_KEY": "red-planet"}) as server:
        http = ServerClient(server)
        table = http.post(f"{API}/tables", json=TABLE, headers=bearer("red-planet")).json
        client = TableClient(http, table["id"], table["token"]).friend()
        for path, body in ("/tables", TABLE), ("/imports", client.get("/export").json):
            for headers in {}, bearer("red-plane"), bearer("é"), bearer(client.token):
                reply = http.post(API + path, json=body, headers=headers)
                assert status_and_code(reply) == (401, "key_needed")
            assert http.post(API + path, json=body, headers=bearer("red-planet")).status_code == 201
        assert status_and_code(TableClient(http, table["id"], "red-planet").get()) == (
            404,
            "no_such_table",
        )


def test_wrong_keys_are_rate_limited(store):
    http = create_app(store, hosting=Hosting(key="red-planet")).test_client()
    use_up(http, WRONG_KEYS, leaving=1)
    keys = "red-planet", "red-planet", "guess", "red-planet"
    replies = [http.post(f"{API}/tables", json=TABLE, headers=bearer(key)) for key in keys]
    assert [reply.status_code for reply in replies] == [201, 201, 401, 429]


@pytest.mark.parametrize(("path", "limit"), [("tables", NEW_TABLES), ("imports", IMPORTS)])
def test_a_cross_site_form_post_does_not_count_towards_the_rate_limit(embedded_http, path, limit):
    use_up(embedded_http, limit, leaving=1)
    url = f"{API}/{path}"
    assert status_and_code(embedded_http.post(url, data="{}", content_type="text/plain"))[0] == 415
    first, second = (embedded_http.post(url, json={}).status_code for _ in range(2))
    assert first != second == 429
