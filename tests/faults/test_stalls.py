"""No request stalls other tables or exhausts a server with capped memory and CPU time."""

import select
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import psutil
import pytest

from tests.api.problems import field_errors
from tests.api.samples import enter
from tests.api.server_client import ServerClient, open_stream
from tests.client import API, TableClient
from tests.faults import large_requests, stalled_clients
from tests.faults.large_requests import MIB
from tests.processes import MAX_WAIT_SECONDS, RedisServer, Server

pytestmark = pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can cap a running process.")

MAX_GROWTH = 400 * MIB
MAX_CPU_SECONDS = 15


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """Returns a function that starts one server for each store, on first use."""
    with ExitStack() as stack:
        started = {}

        def server_for(store):
            if store not in started:
                folder = tmp_path_factory.mktemp(store)
                redis = stack.enter_context(RedisServer(folder)).url if store == "redis" else None
                started[store] = stack.enter_context(Server(data=folder, redis=redis))
            return started[store]

        yield server_for


@pytest.fixture
def server(request, servers):
    server = servers(getattr(request, "param", "embedded"))
    (worker,) = psutil.Process(server.pid).children()
    for limit, maximum in (
        (psutil.RLIMIT_DATA, worker.memory_info().data + MAX_GROWTH),
        (psutil.RLIMIT_CPU, int(sum(worker.cpu_times()[:2])) + MAX_CPU_SECONDS),
    ):
        worker.rlimit(limit, (maximum, worker.rlimit(limit)[1]))
    yield server
    assert psutil.Process(server.pid).children() == [worker]
    assert "Traceback" not in server.output


@pytest.fixture
def http(server):
    return ServerClient(server, MAX_WAIT_SECONDS)


on_both_stores = pytest.mark.parametrize("server", ["embedded", "redis"], indirect=True)


def import_table(http, *size, **shape):
    return TableClient.importing(
        http, large_requests.json_bytes(large_requests.export_of(*size, **shape))
    )


def run_while_another_table_plays(http, request):
    """Return the request's reply. Fails unless another table entered six moves meanwhile."""
    neighbour, answered = TableClient.start(http), 0
    with ThreadPoolExecutor(1) as thread:
        reply = thread.submit(request)
        # Even a blocking request lets a few moves through while it waits for the store.
        while answered < 6:
            enter(neighbour, large_requests.shift_move())
            assert not reply.done(), f"It let only {answered} moves through."
            answered += 1
        return reply.result()


@on_both_stores
def test_other_tables_are_not_blocked_while_a_long_game_is_amended(http):
    client = import_table(http, 3000)
    amend = partial(client.write, "/amendments", op="replace", target=1, seen=3000)
    assert (
        run_while_another_table_plays(
            http, partial(amend, move=large_requests.first_move_with_a_plant())
        ).status_code
        == 201
    )
    before = run_while_another_table_plays(http, partial(client.get, before=3000)).json["state"]
    assert before["players"]["p1"]["stock"]["plants"] == 1


@pytest.mark.parametrize(
    "deck", [large_requests.deck_of_near_misses, large_requests.deck_of_unknown_rows]
)
def test_a_deck_of_misspelt_or_unknown_names_is_checked_within_the_caps(http, deck):
    reply = http.post(f"{API}/games/guardians/deck-checks", json=deck())
    assert len(reply.json["lines"]) == 300


def test_an_import_with_a_million_errors_reports_twenty(http):
    assert (
        len(
            field_errors(
                large_requests.post(http, "/imports", large_requests.export_with_errors(1_400_000))
            )
        )
        == 20
    )


@on_both_stores
def test_stalled_streams_do_not_block_a_new_stream(http):
    """The entries are so large that one page of a stream holds the whole log."""
    client = import_table(http, 8, padding=13 * MIB // 8)
    with (
        stalled_clients.stalled_readers(client, "/events?after=0", 36),
        open_stream(client, "?after=0") as stream,
    ):
        assert [next(stream)["revision"] for _ in range(8)] == [*range(1, 9)]


def test_unread_exports_do_not_exhaust_memory(http):
    client = import_table(http, 8, padding=13 * MIB // 8)
    with stalled_clients.stalled_readers(client, "/export", 36):
        assert len(client.get("/export").json["entries"]) == 8


def test_a_history_does_not_wait_behind_all_of_another_tables_exports(http):
    large, ordinary = import_table(http, 8, padding=13 * MIB // 8), import_table(http, 600)
    with stalled_clients.readers(large, "/export", 36) as connections:
        assert select.select(connections, [], [], MAX_WAIT_SECONDS)[0]
        assert ordinary.get("/history").status_code == 200
        assert len(select.select(connections, [], [], 0)[0]) < 36


def test_a_stalled_import_is_dropped_to_make_room_for_a_complete_one(server, http):
    export = large_requests.json_bytes(large_requests.export_of(2)).ljust(8 * MIB)
    with stalled_clients.unfinished_imports(server, 14) as stalled:
        assert TableClient.importing(http, export).revision() == 2
        assert stalled_clients.status_of(stalled[0]) == 429


def test_a_huge_body_is_rejected_at_once_and_discarded_within_the_caps(server, http):
    with stalled_clients.upload(server, 320, 0) as connection:
        assert stalled_clients.status_of(connection) == 413
        for _ in range(320):
            connection.sendall(b" " * MIB)
        enter(TableClient.start(http), large_requests.shift_move())
