"""What requests at the limits cost, and how long another table's move waits while each runs."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Event

from tests.api.server_client import ServerClient
from tests.bench.server_usage import processes
from tests.client import TableClient
from tests.faults import large_requests, stalled_clients
from trackers.service.store import MAX_ENTRIES

TIMEOUT_SECONDS = 120


class Meter:
    def __init__(self, server):
        self.server, self.http = server, ServerClient(server, TIMEOUT_SECONDS)
        self._neighbour, self._worker = TableClient.start(self.http), processes(server)[-1]
        print(f"{'':<48}{'took':>8}{'a move':>10}{'worker':>9}")

    @contextmanager
    def timing(self, name):
        done = Event()
        with ThreadPoolExecutor(1) as thread:
            watcher, start = thread.submit(self._watch, done), time.perf_counter()
            try:
                yield
            finally:
                duration = time.perf_counter() - start
                done.set()
        wait, size = watcher.result()
        print(f"{name:<48}{duration:>6.2f} s{wait * 1000:>7.0f} ms{size / 1e6:>6.0f} MB")

    def measure(self, name, request, status=200):
        with self.timing(name):
            reply = request()
        assert reply.status_code == status, reply.data[:500]
        return reply

    def post(self, name, path, body, status=200):
        data = body if isinstance(body, bytes) else large_requests.json_bytes(body)
        return self.measure(name, partial(large_requests.post, self.http, path, data), status)

    def import_table(self, name, export):
        table = self.post(name, "/imports", export, 201).json
        return TableClient(self.http, table["id"], table["token"])

    def _watch(self, done):
        """The slowest of the moves at another table, and the worker's largest resident size."""
        wait = size = 0
        while not (wait and done.wait(0.02)):
            start = time.perf_counter()
            assert self._neighbour.move(large_requests.shift_move()).status_code == 201
            wait = max(wait, time.perf_counter() - start)
            size = max(size, self._worker.memory_info().rss)
        return wait, size


def measure_without_table(meter):
    decks, table = "/games/guardians/deck-checks", {"players": ["Ada", "Ben"]}
    meter.post(
        "a deck of 300 near misses, box of 2,000", decks, large_requests.deck_of_near_misses()
    )
    meter.post("a deck of 300 unknown rows", decks, large_requests.deck_of_unknown_rows())
    with_box = table | {"options": {"box": large_requests.box_of(3000)}}
    check = with_box | {"move": {"type": "set_up", "player": "p1"}}
    meter.post("a check with a box of 3,000", "/games/guardians/checks", check)
    check = table | {"move": large_requests.largest_adjustment()}
    meter.post("a check of an adjustment of 100 cards", "/games/mars/checks", check)
    faulty = large_requests.export_with_errors(1_400_000)
    meter.post("an import of 1.4 million faults", "/imports", faulty, 400)
    with (
        meter.timing("a body of 320 MiB"),
        stalled_clients.upload(meter.server, 320, 320) as client,
    ):
        assert stalled_clients.status_of(client) == 413
    export = large_requests.json_bytes(large_requests.export_of(2)).ljust(8 * large_requests.MIB)
    unfinished = stalled_clients.unfinished_imports(meter.server, 25)
    with meter.timing("25 unfinished imports, then one of 8 MiB"), unfinished:
        TableClient.importing(meter.http, export)


def measure_long_logs(meter):
    replacement = large_requests.first_move_with_a_plant()
    # Stay under the entry limit, so that the amendment fits.
    for moves in 2000, MAX_ENTRIES - 2:
        phone = meter.import_table(f"importing {moves:,} entries", large_requests.export_of(moves))
        meter.measure("  amending the first", partial(phone.amend, "replace", 1, replacement), 201)
        meter.measure("  ?before= the last", partial(phone.get, before=moves))
    for path in "/steps", "/export", "/log":
        meter.measure(f"  {path}", partial(phone.get, path, limit=500))
    stalled = stalled_clients.stalled_readers(phone, "/events?after=0", 100)
    with meter.timing("  100 stalled streams, for 2 s"), stalled:
        time.sleep(2)


def measure_amended_logs(meter):
    for count in 1000, 9000:
        phone = TableClient.importing(
            meter.http, large_requests.json_bytes(large_requests.export_of(count, count))
        )
        meter.measure(f"history with {count:,} amendments", partial(phone.get, "/history"))
