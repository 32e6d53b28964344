"""SIGKILL during play: every acknowledged move is still stored afterwards, exactly once."""

import time
from contextlib import ExitStack

import psutil

from tests.api.server_client import ServerClient, open_stream, via_server
from tests.client import TableClient
from tests.faults.busy_clients import BusyClients
from tests.processes import RedisServer, Server, wait_until

KILLS = 3


def busy_clients(*servers):
    """One table, with a client connected to each of these servers."""
    client = TableClient.start(ServerClient(servers[0]))
    return BusyClients([via_server(server, client.friend()) for server in servers])


def workers_of(server):
    return psutil.Process(server.pid).children()


def test_no_move_is_lost_when_the_server_or_its_worker_is_killed(store_location):
    with Server(**store_location) as server, busy_clients(server, server, server) as writers:
        epoch = writers.clients[0].get().json["epoch"]
        for _ in range(KILLS):
            writers.play(15)
            workers_of(server)[0].kill()
            writers.play(15)
            server.kill()
            server.start()
        writers.play(15)
        writers.assert_nothing_lost()
        # With a new epoch, the server would refuse the moves that waited on phones.
        assert writers.clients[0].get().json["epoch"] == epoch


def test_a_worker_frees_the_port_and_folder_when_its_master_is_killed(tmp_path):
    with Server(data=tmp_path) as server, busy_clients(server, server) as writers:
        writers.play(15)
        psutil.Process(server.pid).kill()
        wait_until(server.port_is_free, "the worker to leave")
        server.kill()
        server.start()
        writers.play(15)
        writers.assert_nothing_lost()


def test_no_move_is_lost_when_the_redis_of_two_servers_is_killed(tmp_path):
    with (
        RedisServer(tmp_path) as redis,
        Server(redis=redis.url) as one,
        Server(redis=redis.url) as other,
        busy_clients(one, other, one, other) as writers,
    ):
        for _ in range(KILLS):
            writers.play(15)
            redis.kill()
            redis.start()
        writers.play(15)
        writers.assert_nothing_lost()
        assert "Traceback" not in one.output + other.output


def test_all_streams_see_one_order_when_many_clients_write_through_two_servers(redis_url):
    with (
        Server(redis=redis_url) as one,
        Server(redis=redis_url) as other,
        busy_clients(*[one, other] * 4) as writers,
    ):
        writers.play(100)
        writers.assert_nothing_lost()
        assert len({entry["device"] for entry in writers.acknowledged}) == 8


def test_stopping_with_streams_open_takes_under_five_seconds(store_location):
    with Server(**store_location) as server, ExitStack() as stack:
        client = TableClient.start(ServerClient(server))
        streams = [stack.enter_context(open_stream(client)) for _ in range(100)]
        start = time.monotonic()
        assert server.stop() == 0
        assert time.monotonic() - start < 5
        assert [list(stream) for stream in streams] == [[]] * 100
