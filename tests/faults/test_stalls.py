"""No request stalls other tables or uses up the memory, on a server that is capped in both."""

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
from tests.faults import large_requests
from tests.faults.large_requests import MIB
from tests.processes import MAX_WAIT_SECONDS, RedisServer, Server

pytestmark = pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can cap a running process.")

MOST_GROWTH = 400 * MIB
MOST_CPU_SECONDS = 15


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    """One for each store, started when it is first wanted."""
    with ExitStack() as held:
        started = {}

        def on(store):
            if store not in started:
                folder = tmp_path_factory.mktemp(store)
                redis = held.enter_context(RedisServer(folder)).url if store == "redis" else None
                started[store] = held.enter_context(Server(data=folder, redis=redis))
            return started[store]

        yield on


@pytest.fixture
def server(request, servers):
    server = servers(getattr(request, "param", "embedded"))
    (worker,) = psutil.Process(server.pid).children()
    for limit, most in (
        (psutil.RLIMIT_DATA, worker.memory_info().data + MOST_GROWTH),
        (psutil.RLIMIT_CPU, int(sum(worker.cpu_times()[:2])) + MOST_CPU_SECONDS),
    ):
        worker.rlimit(limit, (most, worker.rlimit(limit)[1]))
    yield server
    assert psutil.Process(server.pid).children() == [worker]
    assert "Traceback" not in server.output


@pytest.fixture
def http(server):
    return ServerClient(server, MAX_WAIT_SECONDS)


on_both_stores = pytest.mark.parametrize("server", ["embedded", "redis"], indirect=True)


def imported(http, *size, **shape):
    return TableClient.importing(
        http, large_requests.text_of(large_requests.export_of(*size, **shape))
    )


def beside_moves(http, request):
    """The reply, if another table's moves were answered, one after another, before it came."""
    neighbour, answered = TableClient.start(http), 0
    with ThreadPoolExecutor(1) as thread:
        reply = thread.submit(request)
        # A few could slip in even so, each time that the request waits for the store.
        while answered < 6:
            enter(neighbour, large_requests.shift_move())
            assert not reply.done(), f"It let only {answered} moves through."
            answered += 1
        return reply.result()


@on_both_stores
def test_other_tables_play_on_while_a_long_game_is_amended(http):
    client = imported(http, 3000)
    amend = partial(client.write, "/amendments", op="replace", target=1, seen=3000)
    assert (
        beside_moves(http, partial(amend, move=large_requests.mended_first_move())).status_code
        == 201
    )
    before = beside_moves(http, partial(client.get, before=3000)).json["state"]
    assert before["players"]["p1"]["stock"]["plants"] == 1


@pytest.mark.parametrize(
    "deck", [large_requests.deck_of_near_misses, large_requests.deck_of_unknown_rows]
)
def test_a_deck_of_names_that_match_nothing_exactly_is_checked(http, deck):
    reply = http.post(f"{API}/games/guardians/deck-checks", json=deck())
    assert len(reply.json["lines"]) == 300


def test_an_import_with_a_million_faults_is_told_of_twenty(http):
    assert (
        len(
            field_errors(
                large_requests.post(http, "/imports", large_requests.export_with_faults(1_400_000))
            )
        )
        == 20
    )


@on_both_stores
def test_readers_that_stall_give_way_to_those_that_read(http):
    """In entries so large that a page of a stream holds the whole log."""
    client = imported(http, 8, padding=13 * MIB // 8)
    with (
        large_requests.stalled_readers(client, "/events?after=0", 36),
        open_stream(client, "?after=0") as stream,
    ):
        assert [next(stream)["revision"] for _ in range(8)] == [*range(1, 9)]


def test_exports_that_nobody_reads_are_not_all_held(http):
    client = imported(http, 8, padding=13 * MIB // 8)
    with large_requests.stalled_readers(client, "/export", 36):
        assert len(client.get("/export").json["entries"]) == 8


def test_a_history_does_not_wait_behind_all_of_another_tables_exports(http):
    large, ordinary = imported(http, 8, padding=13 * MIB // 8), imported(http, 600)
    with large_requests.readers(large, "/export", 36) as clients:
        assert select.select(clients, [], [], MAX_WAIT_SECONDS)[0]
        assert ordinary.get("/history").status_code == 200
        assert len(select.select(clients, [], [], 0)[0]) < 36


def test_unfinished_imports_give_way_to_one_that_arrives(server, http):
    export = large_requests.text_of(large_requests.export_of(2)).ljust(8 * MIB)
    with large_requests.unfinished_imports(server, 14) as stalled:
        assert TableClient.importing(http, export).revision() == 2
        assert large_requests.status_of(stalled[0]) == 429


def test_a_body_far_past_the_limit_is_refused_at_once_and_thrown_away_cheaply(server, http):
    with large_requests.upload(server, 320, 0) as connection:
        assert large_requests.status_of(connection) == 413
        for _ in range(320):
            connection.sendall(b" " * MIB)
        enter(TableClient.start(http), large_requests.shift_move())
