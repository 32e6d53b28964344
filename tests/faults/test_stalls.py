"""No request stalls other tables or uses up the memory, on a server that is capped in both."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import psutil
import pytest

from tests.api.remote import Remote, events
from tests.api.samples import enter, faults
from tests.client import API, Phone
from tests.faults import loads
from tests.faults.loads import MIB
from tests.processes import PATIENCE_SECONDS, RedisServer, Server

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
    return Remote(server, PATIENCE_SECONDS)


on_both_stores = pytest.mark.parametrize("server", ["embedded", "redis"], indirect=True)


def imported(http, *size, **shape):
    return Phone.importing(http, loads.text_of(loads.export_of(*size, **shape)))


def beside_moves(http, request):
    """The reply, if another table's moves were answered, one after another, before it came."""
    neighbour, answered = Phone.start(http), 0
    with ThreadPoolExecutor(1) as thread:
        reply = thread.submit(request)
        # A few could slip in even so, each time that the request waits for the store.
        while answered < 6:
            enter(neighbour, loads.shift())
            assert not reply.done(), f"It let only {answered} moves through."
            answered += 1
        return reply.result()


@on_both_stores
def test_other_tables_play_on_while_a_long_game_is_amended(http):
    phone = imported(http, 3000)
    amend = partial(phone.write, "/amendments", op="replace", target=1, seen=3000)
    assert beside_moves(http, partial(amend, move=loads.mended_first_move())).status_code == 201
    before = beside_moves(http, partial(phone.get, before=3000)).json["state"]
    assert before["players"]["p1"]["stock"]["plants"] == 1


@pytest.mark.parametrize("deck", [loads.deck_of_near_misses, loads.deck_of_unknown_rows])
def test_a_deck_of_names_that_match_nothing_exactly_is_checked(http, deck):
    reply = http.post(f"{API}/games/guardians/deck-checks", json=deck())
    assert len(reply.json["lines"]) == 300


def test_an_import_with_a_million_faults_is_told_of_twenty(http):
    assert len(faults(loads.post(http, "/imports", loads.export_with_faults(1_400_000)))) == 20


@on_both_stores
def test_readers_that_stall_give_way_to_those_that_read(http):
    """In entries so large that a page of a stream holds the whole log."""
    phone = imported(http, 8, padding=13 * MIB // 8)
    with loads.stalled_readers(phone, "/events?after=0", 36), events(phone, "?after=0") as stream:
        assert [next(stream)["revision"] for _ in range(8)] == [*range(1, 9)]


def test_exports_that_nobody_reads_are_not_all_held(http):
    phone = imported(http, 8, padding=13 * MIB // 8)
    with loads.stalled_readers(phone, "/export", 36):
        assert len(phone.get("/export").json["entries"]) == 8


def test_unfinished_imports_give_way_to_one_that_arrives(server, http):
    export = loads.text_of(loads.export_of(2)).ljust(8 * MIB)
    with loads.unfinished_imports(server, 14) as stalled:
        assert Phone.importing(http, export).revision() == 2
        assert loads.status_of(stalled[0]) == 429


def test_a_body_far_past_the_limit_is_refused_at_once_and_thrown_away_cheaply(server, http):
    with loads.upload(server, 320, 0) as client:
        assert loads.status_of(client) == 413
        for _ in range(320):
            client.sendall(b" " * MIB)
        enter(Phone.start(http), loads.shift())
