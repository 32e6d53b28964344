"""How a request's work grows with its input, counted in lines of Python and not in time."""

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
# Allows for unrelated code, such as finalizers. Quadratic work would add over 100 lines.
STRAY_LINES = 50
READS = ["/history", "/steps", "/earnings", "/export", "/score.csv", "/log?limit=500"]
READS += [f"{path}?before=2&player=p1" for path in ("", "/options", "/standings", "/forecasts")]


def lines_run_by(request):
    """Counts only this thread's lines. In a server, this thread answers every table."""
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


def lines_per_request(http, size):
    export = large_requests.text_of(large_requests.export_of(size, amendments=size))
    client, post = TableClient.importing(http, export), partial(large_requests.post, http)
    requests = {path: partial(client.send, "GET", path) for path in READS}
    requests["preview"] = partial(client.preview, "replace", 1, large_requests.shift_move(2))
    requests["amend"] = partial(client.amend, "replace", 1, large_requests.shift_move(2))
    requests["undo"] = partial(client.write, "/undo", seen=2 * size + 1)
    requests["import"] = partial(post, "/imports", export)
    deck = large_requests.text_of(large_requests.deck_of_near_misses(30 + size, size))
    requests["deck"] = partial(post, "/games/guardians/deck-checks", deck)
    setup = {"players": ["Ada", "Ben"], "options": {"box": large_requests.box_of(size * 4)}}
    requests["start"] = partial(
        post, "/tables", large_requests.text_of(setup | {"game": "guardians"})
    )
    check = large_requests.text_of(
        setup | {"move": large_requests.shift_move(key="players.p1.stones")}
    )
    requests["check"] = partial(post, "/games/guardians/checks", check)
    return {name: lines_run_by(request) for name, request in requests.items()}


def test_no_requests_work_grows_faster_than_its_input(embedded_http, monkeypatch):
    monkeypatch.setattr("api.tables.workload.LIGHT_BYTES", math.inf)
    # The first run only fills the caches.
    _, small, middle, large = (
        lines_per_request(embedded_http, n) for n in (2, STEP, 2 * STEP, 3 * STEP)
    )
    steps = {name: (middle[name] - small[name], large[name] - middle[name]) for name in small}
    assert {name: (a, b) for name, (a, b) in steps.items() if b > a * 1.01 + STRAY_LINES} == {}


def test_work_that_grows_with_the_input_runs_off_the_main_thread(embedded_http, monkeypatch):
    monkeypatch.setattr("api.tables.workload.LIGHT_BYTES", 0)
    _, small, large = (lines_per_request(embedded_http, n) for n in (2, STEP, 4 * STEP))
    # Passing an entry's bytes to or from the store takes a line or two.
    per_entry = {name: (large[name] - small[name]) / (6 * STEP) for name in small}
    assert {name: lines for name, lines in per_entry.items() if lines > 8} == {}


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
