"""Lost replies, and stores that hang or fill up."""

import time
from contextlib import contextmanager

import psutil
import pytest
from redis import Redis

from api.stores.redis.connection import TIMEOUT_SECONDS
from tests.api.problems import status_and_code
from tests.api.samples import project, start_with_corporations
from tests.api.server_client import ServerClient, via_server
from tests.client import API
from tests.faults.tcp_proxy import proxy_to
from tests.processes import RedisServer, Server, run_command


@contextmanager
def within(seconds):
    start = time.monotonic()
    yield
    assert time.monotonic() - start < seconds


def assert_stored_once(client, statuses):
    assert client.move(project(), id="once", seen=2).status_code in statuses
    assert [entry["id"] for entry in client.log()[2:]] == ["once"]
    assert client.state()["players"]["p1"]["stock"]["megacredits"] == 42 - 11


def test_a_move_is_stored_once_when_the_servers_reply_is_lost(store_location):
    with Server(**store_location) as server, proxy_to(server) as proxy:
        client = start_with_corporations(ServerClient(server))
        proxy.drop_reply_to = b"/moves"
        with pytest.raises(ConnectionError):
            via_server(proxy, client).move(project(), id="once", seen=2)
        assert proxy.dropped[0].startswith(b"HTTP/1.1 201")
        assert_stored_once(client, [200])


def test_a_move_is_stored_once_when_the_reply_from_redis_is_lost(redis_server, redis_url):
    with (
        proxy_to(redis_server) as proxy,
        Server(redis=f"redis://127.0.0.1:{proxy.port}") as server,
    ):
        client = start_with_corporations(ServerClient(server))
        proxy.drop_reply_to = b"power_plant"
        assert_stored_once(client, [200])
        assert proxy.dropped == [b":1\r\n"]


def test_a_redis_that_hangs_is_a_503_after_one_timeout(tmp_path):
    with RedisServer(tmp_path) as redis, Server(redis=redis.url) as server:
        client = start_with_corporations(ServerClient(server))
        psutil.Process(redis.pid).suspend()
        # The first request times out on an open connection, and the second on a new one.
        for _ in range(2):
            with within(2 * TIMEOUT_SECONDS):
                assert status_and_code(client.move(project(), id="once", seen=2)) == (
                    503,
                    "store_down",
                )
        psutil.Process(redis.pid).resume()
        assert_stored_once(client, [201])


def test_a_full_redis_refuses_writes_and_can_be_read_backed_up_and_cleared(tmp_path):
    with (
        RedisServer(tmp_path) as store,
        Redis.from_url(store.url) as redis,
        Server(redis=store.url) as server,
    ):
        http = ServerClient(server)
        client, other = start_with_corporations(http), start_with_corporations(http)
        before = client.get("/export").json
        redis.config_set("maxmemory", 1)
        with within(TIMEOUT_SECONDS):
            for reply in (
                client.move(project(), id="once", seen=2),
                client.post("/watchers"),
                http.post(f"{API}/tables", json={"game": "mars", "players": ["Ada", "Ben"]}),
                http.get("/healthz"),
            ):
                assert status_and_code(reply) == (503, "store_down")
        assert client.get("/export").json == before
        assert "2" in run_command("backup", tmp_path / "backup", redis=store.url).stdout
        assert other.send("DELETE").status_code == 204
        redis.config_set("maxmemory", 0)
        assert_stored_once(client, [201])


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can limit a running process's files.")
def test_a_full_disk_refuses_writes_until_space_is_freed(tmp_path):
    with Server(data=tmp_path) as server:
        client = start_with_corporations(ServerClient(server))
        before = client.get("/export").json
        (worker,) = psutil.Process(server.pid).children()
        size_limits = worker.rlimit(psutil.RLIMIT_FSIZE)
        journal = (tmp_path / "tables.sqlite3-wal").stat().st_size
        worker.rlimit(psutil.RLIMIT_FSIZE, (journal + 5000, size_limits[1]))
        with within(TIMEOUT_SECONDS):
            assert status_and_code(client.move(project(), id="once", seen=2)) == (503, "store_down")
        assert client.get("/export").json == before
        worker.rlimit(psutil.RLIMIT_FSIZE, size_limits)
        assert_stored_once(client, [201])
