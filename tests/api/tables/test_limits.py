"""Limits on the size of a table, and on the number of tables, devices and streams."""

from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice

import pytest

from api.stores.base import MAX_DEVICES
from api.stores.redis.scripts import APPEND
from api.tables.streams import MAX_STREAMS_PER_TABLE
from tests.api.access import join
from tests.api.problems import field_errors, status_and_code
from tests.api.samples import project, start_with_corporations
from tests.api.server_client import ServerClient
from tests.client import API, TableClient
from tests.faults import large_requests
from tests.processes import Server
from trackers.core.model.shapes import MAX_MAPPING_SIZE
from trackers.service.store import MAX_ENTRIES

TABLE = {"game": "mars", "players": ["Ada", "Ben"]}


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


@pytest.mark.slow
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


def test_a_mapping_with_too_many_keys_is_rejected(embedded_http):
    def start(keys):
        box = {"edited": dict.fromkeys(map(str, range(keys)), 0)}
        table = {"game": "mars", "players": ["Ada", "Ben"], "options": {"box": box}}
        return embedded_http.post(f"{API}/tables", json=table)

    assert field_errors(start(MAX_MAPPING_SIZE + 1)) == {"options.box.edited": "list_length"}
    table = start(MAX_MAPPING_SIZE).json
    edit = {"op": "set", "key": "box.edited.more", "value": 1}
    reply = TableClient(embedded_http, table["id"], table["token"]).move(
        {"type": "adjust", "edits": [edit]}
    )
    assert field_errors(reply) == {"box.edited": "list_length"}


@pytest.mark.parametrize("module", ["manager", "log_store"])
def test_an_oversized_state_is_rejected(embedded_http, monkeypatch, module):
    client = TableClient.start(embedded_http)
    monkeypatch.setattr(f"api.tables.{module}.MAX_STATE_BYTES", 100)
    export = client.get("/export").data
    is_new = module == "manager"
    reply = (
        large_requests.post(embedded_http, "/imports", export)
        if is_new
        else client.move(large_requests.shift_move())
    )
    assert status_and_code(reply) == (409, "table_full")
