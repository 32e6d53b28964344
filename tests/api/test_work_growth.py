"""How a request's work grows with its input, counted in lines of Python and not in time."""

import gc
import math
import sys
from contextlib import closing
from functools import partial

import pytest

from api.stores.embedded import EmbeddedStore
from tests.client import TableClient
from tests.faults import large_requests

STEP = 12
# Allows for unrelated code, such as finalizers. Quadratic work would add over 100 lines.
STRAY_LINES = 50
READS = ["/history", "/steps", "/earnings", "/time", "/export", "/score.csv", "/log?limit=500"]
READS += [f"{path}?before=2&player=p1" for path in ("", "/options", "/standings", "/forecasts")]


@pytest.fixture
def embedded_store(tmp_path):
    """With its own thread, as in a server, because these tests count the main thread's lines."""
    with closing(EmbeddedStore(tmp_path)) as store:
        yield store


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
    export = large_requests.json_bytes(large_requests.export_of(size, amendments=size))
    client, post = TableClient.importing(http, export), partial(large_requests.post, http)
    requests = {path: partial(client.send, "GET", path) for path in READS}
    requests["preview"] = partial(client.preview, "replace", 1, large_requests.shift_move(2))
    requests["amend"] = partial(client.amend, "replace", 1, large_requests.shift_move(2))
    requests["undo"] = partial(client.write, "/undo", seen=2 * size + 1)
    requests["import"] = partial(post, "/imports", export)
    deck = large_requests.json_bytes(large_requests.deck_of_near_misses(30 + size, size))
    requests["deck"] = partial(post, "/games/guardians/deck-checks", deck)
    setup = {"players": ["Ada", "Ben"], "options": {"box": large_requests.box_of(size * 4)}}
    requests["start"] = partial(
        post, "/tables", large_requests.json_bytes(setup | {"game": "guardians"})
    )
    check = large_requests.json_bytes(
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
