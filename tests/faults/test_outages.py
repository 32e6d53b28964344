"""Replies that are lost, and stores that hang or fill up."""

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
    began = time.monotonic()
    yield
    assert time.monotonic() - began < seconds


def assert_stored_once(client, status):
    assert client.move(project(), id="once", seen=2).status_code in status
    assert [entry["id"] for entry in client.log()[2:]] == ["once"]
    assert client.state()["players"]["p1"]["stock"]["megacredits"] == 42 - 11


def test_a_move_whose_reply_never_reached_the_phone_is_stored_once(store_location):
    with Server(**store_location) as server, proxy_to(server) as relay:
        client = start_with_corporations(ServerClient(server))
        relay.lose_reply_to = b"/moves"
        with pytest.raises(ConnectionError):
            via_server(relay, client).move(project(), id="once", seen=2)
        assert relay.lost[0].startswith(b"HTTP/1.1 201")
        assert_stored_once(client, [200])


def test_a_move_whose_reply_never_reached_the_server_is_stored_once(redis_server, redis_url):
    with (
        proxy_to(redis_server) as relay,
        Server(redis=f"redis://127.0.0.1:{relay.port}") as server,
    ):
        client = start_with_corporations(ServerClient(server))
        relay.lose_reply_to = b"power_plant"
        assert_stored_once(client, [200])
        assert relay.lost == [b":1\r\n"]


def test_a_redis_that_hangs_is_a_503_after_one_timeout(tmp_path):
    with RedisServer(tmp_path) as redis, Server(redis=redis.url) as server:
        client = start_with_corporations(ServerClient(server))
        psutil.Process(redis.pid).suspend()
        # The first has a connection to wait on, and the second has to make one.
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
def test_a_disk_with_no_room_refuses_writes_until_there_is_some(tmp_path):
    with Server(data=tmp_path) as server:
        client = start_with_corporations(ServerClient(server))
        before = client.get("/export").json
        (worker,) = psutil.Process(server.pid).children()
        room = worker.rlimit(psutil.RLIMIT_FSIZE)
        journal = (tmp_path / "tables.sqlite3-wal").stat().st_size
        worker.rlimit(psutil.RLIMIT_FSIZE, (journal + 5000, room[1]))
        with within(TIMEOUT_SECONDS):
            assert status_and_code(client.move(project(), id="once", seen=2)) == (503, "store_down")
        assert client.get("/export").json == before
        worker.rlimit(psutil.RLIMIT_FSIZE, room)
        assert_stored_once(client, [201])
