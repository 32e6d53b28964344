"""SIGKILL in the middle of play: every acknowledged move is there afterwards, once."""

import time
from contextlib import ExitStack

import psutil

from tests.api.server_client import ServerClient, open_stream, via_server
from tests.client import TableClient
from tests.faults.busy_clients import BusyClients
from tests.processes import RedisServer, Server, wait_until

KILLS = 3


def seated(*servers):
    """One table, with a phone on each of these."""
    client = TableClient.start(ServerClient(servers[0]))
    return BusyClients([via_server(server, client.friend()) for server in servers])


def workers_of(server):
    return psutil.Process(server.pid).children()


def test_the_server_or_its_worker_is_killed(store_location):
    with Server(**store_location) as server, seated(server, server, server) as players:
        for _ in range(KILLS):
            players.play(15)
            workers_of(server)[0].kill()
            players.play(15)
            server.kill()
            server.start()
        players.play(15)
        players.assert_nothing_lost()


def test_a_worker_does_not_outlive_its_killed_master_to_hold_the_port_and_the_folder(tmp_path):
    with Server(data=tmp_path) as server, seated(server, server) as players:
        players.play(15)
        psutil.Process(server.pid).kill()
        wait_until(server.port_is_free, "the worker to leave")
        server.kill()
        server.start()
        players.play(15)
        players.assert_nothing_lost()


def test_redis_is_killed_under_two_servers(tmp_path):
    with (
        RedisServer(tmp_path) as redis,
        Server(redis=redis.url) as one,
        Server(redis=redis.url) as other,
        seated(one, other, one, other) as players,
    ):
        for _ in range(KILLS):
            players.play(15)
            redis.kill()
            redis.start()
        players.play(15)
        players.assert_nothing_lost()
        assert "Traceback" not in one.output + other.output


def test_many_writers_through_two_servers_make_one_order_that_every_stream_sees(redis_url):
    with (
        Server(redis=redis_url) as one,
        Server(redis=redis_url) as other,
        seated(*[one, other] * 4) as players,
    ):
        players.play(100)
        players.assert_nothing_lost()
        assert len({entry["device"] for entry in players.acknowledged}) == 8


def test_stopping_with_streams_open_takes_under_five_seconds(store_location):
    with Server(**store_location) as server, ExitStack() as held:
        client = TableClient.start(ServerClient(server))
        streams = [held.enter_context(open_stream(client)) for _ in range(100)]
        began = time.monotonic()
        assert server.stop() == 0
        assert time.monotonic() - began < 5
        assert [list(stream) for stream in streams] == [[]] * 100
