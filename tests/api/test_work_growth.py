"""Work is counted in lines of Python, at several sizes, so that no clock comes into it."""

import gc
import math
import sys
from functools import partial

import pytest

from tests.api.problems import field_errors, status_and_code
from tests.client import API, TableClient
from tests.faults import large_requests
from trackers.core.model.shapes import MAX_MAPPING_SIZE

STEP = 12
# Run by chance, as by a finalizer. One line for each pair of entries would add over 100.
STRAY_LINES = 50
READS = ["/history", "/steps", "/earnings", "/export", "/score.csv", "/log?limit=500"]
READS += [f"{path}?before=2&player=p1" for path in ("", "/options", "/standings", "/forecasts")]


def lines_run_by(request):
    """On this thread alone, which in a server is the one that answers every table."""
    count, earlier = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    # A collection would run the finalizers of earlier tests' objects.
    gc.disable()
    sys.settrace(trace)
    try:
        reply = request()
    finally:
        sys.settrace(earlier)
        gc.enable()
    assert reply.status_code in (200, 201), reply.json
    return count


def work_at(http, size):
    export = large_requests.text_of(large_requests.export_of(size, amendments=size))
    client, post = TableClient.importing(http, export), partial(large_requests.post, http)
    requests = {path: partial(client.send, "GET", path) for path in READS}
    requests["preview"] = partial(client.preview, "replace", 1, large_requests.shift_move(2))
    requests["amend"] = partial(client.amend, "replace", 1, large_requests.shift_move(2))
    requests["undo"] = partial(client.write, "/undo", seen=2 * size + 1)
    requests["import"] = partial(post, "/imports", export)
    deck = large_requests.text_of(large_requests.deck_of_near_misses(30 + size, size))
    requests["deck"] = partial(post, "/games/guardians/deck-checks", deck)
    boxed = {"players": ["Ada", "Ben"], "options": {"box": large_requests.box_of(size * 4)}}
    requests["start"] = partial(
        post, "/tables", large_requests.text_of(boxed | {"game": "guardians"})
    )
    check = large_requests.text_of(
        boxed | {"move": large_requests.shift_move(key="players.p1.stones")}
    )
    requests["check"] = partial(post, "/games/guardians/checks", check)
    return {name: lines_run_by(request) for name, request in requests.items()}


def test_no_request_grows_faster_than_its_input(embedded_http, monkeypatch):
    monkeypatch.setattr("api.tables.workload.LIGHT_BYTES", math.inf)
    # The first only fills the caches.
    _, small, middle, large = (work_at(embedded_http, n) for n in (2, STEP, 2 * STEP, 3 * STEP))
    steps = {name: (middle[name] - small[name], large[name] - middle[name]) for name in small}
    assert {name: (a, b) for name, (a, b) in steps.items() if b > a * 1.01 + STRAY_LINES} == {}


def test_what_grows_with_the_input_is_done_out_of_the_other_tables_way(embedded_http, monkeypatch):
    monkeypatch.setattr("api.tables.workload.LIGHT_BYTES", 0)
    _, small, large = (work_at(embedded_http, n) for n in (2, STEP, 4 * STEP))
    # A line or two for each entry pass its bytes to or from the store.
    per_entry = {name: (large[name] - small[name]) / (6 * STEP) for name in small}
    assert {name: lines for name, lines in per_entry.items() if lines > 8} == {}


def test_no_mapping_grows_without_bound(embedded_http):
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
def test_a_state_is_held_to_its_bytes(embedded_http, monkeypatch, module):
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
