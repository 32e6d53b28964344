"""What clients see when the store is down or full."""

from contextlib import closing
from itertools import islice

import pytest

from api.app import create_app
from api.stores.embedded import EmbeddedStore
from api.stores.redis import RedisStore
from tests.api.problems import status_and_code
from tests.api.samples import project, start_with_corporations
from tests.api.server_client import ServerClient, open_stream
from tests.client import API
from tests.processes import RedisServer, Server, wait_until


def revisions(stream, count):
    return [entry["revision"] for entry in islice(stream, count)]


@pytest.mark.slow
def test_the_server_answers_503_while_redis_is_down_and_then_recovers(tmp_path):
    with RedisServer(tmp_path) as redis, Server(redis=redis.url) as server:
        http = ServerClient(server)
        client = start_with_corporations(http)
        before = client.get().json
        redis.kill()
        for reply in (
            http.get("/healthz"),
            client.get(),
            client.move(project(), id="retried"),
            http.post(f"{API}/joins", json={"code": "0000-0000"}),
            http.post(f"{API}/tables", json={"game": "mars", "players": ["Ada"]}),
        ):
            assert status_and_code(reply) == (503, "store_down")
        redis.start()
        wait_until(server.is_responding, "the server to find Redis again")
        assert client.friend().get().json["state"] == before["state"]
        with open_stream(client) as stream:
            assert client.move(project(), id="retried").status_code == 201
            assert revisions(stream, 1) == [3]
        assert "Traceback" not in server.output


def test_a_connection_that_redis_closed_fails_no_request(tmp_path):
    with RedisServer(tmp_path) as redis, closing(RedisStore(redis.url)) as store:
        client = start_with_corporations(create_app(store).test_client())
        table = store.dump(client.table)
        redis.restart()
        assert client.move(project()).status_code == 201
        redis.restart()
        assert client.http.post(f"{API}/joins", json={"code": table.invitation.code}).json["token"]
        redis.restart()
        assert store.restore(table, "restored", replacing=3)


def test_a_full_disk_stores_no_part_of_a_move(tmp_path):
    with closing(EmbeddedStore(tmp_path)) as store:
        client = start_with_corporations(create_app(store).test_client())
        # SQLite now reports a full disk whenever the file has to grow.
        store.database.rows("PRAGMA max_page_count = 1")
        for _ in range(50):
            before = client.get().json
            reply = client.move(project(player="p2"), anyway=["out_of_turn", "not_enough"])
            if reply.status_code != 201:
                break
        assert status_and_code(reply) == (503, "store_down")
        assert (client.get().json, len(client.log())) == (before, before["revision"])
