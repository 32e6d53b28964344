"""Size limits of a table and of a server, and the memory that slow clients may hold."""

from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import islice

import gevent
import pytest

from api.app import create_app
from api.http.large_bodies import UPLOADS, Upload
from api.http.rate_limits import IMPORTS, NEW_TABLES, WRONG_CODES, WRONG_KEYS
from api.http.settings import Hosting
from api.stores.base import MAX_DEVICES
from api.stores.redis import RedisStore
from api.stores.redis.scripts import APPEND
from api.tables.streams import MAX_STREAMS_PER_TABLE
from tests.api.problems import field_errors, status_and_code
from tests.api.resources.test_tables import join
from tests.api.samples import project, start_with_corporations
from tests.api.server_client import ServerClient, via_server
from tests.client import API, TableClient
from tests.processes import Server
from trackers.service.parsing import MAX_BYTES, MAX_CONTAINERS
from trackers.service.store import MAX_ENTRIES

TABLE = {"game": "mars", "players": ["Ada", "Ben"]}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def use_up(http, limit, leaving):
    """Use up this minute's rate limit for 127.0.0.1, except for `leaving` requests."""
    limiter = http.application.extensions["tablekeeper"].throttle._limiter
    assert limiter.hit(limit, "127.0.0.1", cost=limit.amount - leaving)


def test_a_full_table_refuses_writes_and_still_exports(store_location, monkeypatch, request):
    monkeypatch.setattr("api.stores.embedded.store.MAX_ENTRIES", 3)
    monkeypatch.setattr("api.stores.redis.scripts.APPEND", APPEND.replace(str(MAX_ENTRIES), "3"))
    client = start_with_corporations(request.getfixturevalue("http"))
    last = client.move(project(), id="last").json
    assert (
        status_and_code(client.move(project()))
        == status_and_code(client.undo())
        == (409, "table_full")
    )
    assert client.move(project(), id="last").json == last
    assert TableClient.importing(client.http, client.get("/export").data).state() == last["state"]


def test_an_import_over_the_log_size_limit_is_rejected(embedded_http, monkeypatch):
    export = start_with_corporations(embedded_http).get("/export").json
    monkeypatch.setattr("api.tables.manager.MAX_LOG_BYTES", 500)
    assert status_and_code(embedded_http.post(f"{API}/imports", json=export)) == (409, "table_full")


def test_an_import_of_empty_lists_is_refused_before_it_is_parsed(embedded_http):
    data = "[" + "[]," * MAX_CONTAINERS
    reply = embedded_http.post(f"{API}/imports", data=data, content_type="application/json")
    assert field_errors(reply) == {"": "too_many_nests"}


def test_a_large_import_gives_the_same_result_as_a_small_one(tmp_path):
    with Server(data=tmp_path) as server:
        http = ServerClient(server)
        export = start_with_corporations(http).get("/export").data
        assert (
            TableClient.importing(http, export.ljust(MAX_BYTES + 1)).get("/export").data == export
        )
        altered = export.replace(b'"revision":2', b'"revision":"2"').ljust(MAX_BYTES + 1)
        reply = http.post(f"{API}/imports", data=altered, content_type="application/json")
        assert field_errors(reply) == {"entries.1.revision": "not_an_integer"}
        assert "Traceback" not in server.output


def test_a_table_at_its_device_limit_rejects_joins_until_one_is_removed(http, store):
    client = TableClient.start(http)
    dump = store.dump(client.table)
    devices = {f"hash {number}": f"d{number}" for number in range(2, MAX_DEVICES)}
    store.restore(replace(dump, devices=dump.devices | devices, joined=MAX_DEVICES), "full", 0)
    code = client.get("/invitation").json["code"]
    assert join(http, code).status_code == 201
    for reply in join(http, code), client.post("/watchers"):
        assert status_and_code(reply) == (409, "too_many_devices")
    client.send("DELETE", "/devices/d2")
    assert join(http, code).status_code == 201


def test_a_server_at_its_table_limit_rejects_new_tables_until_one_is_deleted(store_location):
    with Server("--most-tables", 2, **store_location) as server:
        http = ServerClient(server)
        client, _ = TableClient.start(http), TableClient.start(http)
        for path, body in ("/tables", TABLE), ("/imports", client.get("/export").json):
            assert status_and_code(http.post(API + path, json=body)) == (409, "too_many_tables")
        client.send("DELETE")
        TableClient.start(http)


def test_the_stream_limit_applies_to_each_table(embedded_http):
    client, other = start_with_corporations(embedded_http), start_with_corporations(embedded_http)
    with ExitStack() as stack:
        for _ in range(MAX_STREAMS_PER_TABLE):
            assert stack.enter_context(client.get("/events")).status_code == 200
        assert status_and_code(client.get("/events")) == (429, "too_many_streams")
        assert stack.enter_context(other.get("/events")).status_code == 200
        assert client.move(project()).status_code == 201


def test_a_closed_stream_no_longer_counts_towards_the_limit(embedded_http, monkeypatch):
    monkeypatch.setattr("api.tables.streams.MAX_STREAMS", 1)
    client, other = TableClient.start(embedded_http), TableClient.start(embedded_http)
    with client.get("/events"):
        assert status_and_code(other.get("/events")) == (429, "too_many_streams")
    with other.get("/events") as reply:
        assert reply.status_code == 200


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


def test_a_stream_reads_the_log_one_page_at_a_time(embedded_http, embedded_store, monkeypatch):
    client, entries, counts = start_with_corporations(embedded_http), embedded_store.entries, []
    monkeypatch.setattr("api.tables.streams.PAGE", 1)
    monkeypatch.setattr(
        embedded_store, "entries", lambda *args: counts.append(args[2]) or entries(*args)
    )
    with closing(client.get("/events", after=0)) as stream:
        for revision, event in enumerate(islice(stream.response, 1, 3), 1):
            assert event.startswith(b"id: %d" % revision)
            assert counts == [1] * revision
    assert counts == [1, 1]


class StalledUpload(BytesIO):
    """An upload that stops just short of its end."""

    def readinto(self, buffer):
        if self.tell() + len(buffer) >= len(self.getbuffer()):
            gevent.sleep(5)
        return super().readinto(buffer)


def test_a_stalled_import_times_out(embedded_http, monkeypatch):
    monkeypatch.setattr("api.http.large_bodies.UPLOAD_SECONDS", 0.05)
    post = partial(embedded_http.post, f"{API}/imports", content_type="application/json")
    assert status_and_code(post(input_stream=StalledUpload(b" " * MAX_BYTES))) == (
        400,
        "bad_request",
    )
    assert not UPLOADS.sizes


def test_a_fully_received_import_is_not_dropped_for_a_new_one(embedded_http, monkeypatch):
    export = start_with_corporations(embedded_http).get("/export").data.ljust(MAX_BYTES)
    post = partial(embedded_http.post, f"{API}/imports", content_type="application/json")
    monkeypatch.setattr(UPLOADS, "max_bytes", MAX_BYTES)
    monkeypatch.setattr(UPLOADS, "stall_seconds", 0)
    with Upload() as upload:
        upload.read(BytesIO(export), MAX_BYTES)
        assert status_and_code(post(data=export)) == (429, "too_many_requests")
    assert post(data=export).status_code == 201
