"""The real server: restarts, shutdown and request bodies."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from types import SimpleNamespace

import gevent
import pytest
from gunicorn.http.body import Body, ChunkedReader, LengthReader
from gunicorn.http.unreader import IterUnreader
from gunicorn.workers.ggevent import GeventWorker

from api.app import create_app
from api.cli.gunicorn_server import CHUNKS_PER_YIELD, Worker, YieldingReader
from api.stores.embedded import EmbeddedStore, lock_folder
from tests.api.problems import field_errors, status_and_code
from tests.api.samples import corporation, project, start_with_corporations
from tests.api.server_client import ServerClient, open_stream, via_server
from tests.client import API, TableClient
from tests.processes import RedisServer, Server, wait_until
from trackers.service.parsing import MAX_BYTES


def revisions(stream, count):
    return [entry["revision"] for entry in islice(stream, count)]


def test_a_stream_delivers_entries_resumes_and_ends_when_its_table_is_deleted(store_location):
    with Server(**store_location) as server:
        client, other_table = (
            start_with_corporations(ServerClient(server)),
            start_with_corporations(ServerClient(server)),
        )
        with open_stream(client.friend(), "?summary=true") as stream:
            other_table.move(project("asteroid"))
            written = client.move(project(player="p2"), anyway=["out_of_turn"]).json
            assert next(stream) == written["entry"]
            assert client.undo().json["entry"] == next(stream)
        with open_stream(client, "?after=1") as stream:
            client.redo()
            assert revisions(stream, 4) == [2, 3, 4, 5]
        with open_stream(client, "?after=1", {"Last-Event-ID": "3"}) as stream:
            assert revisions(stream, 2) == [4, 5]
            client.send("DELETE")
            assert list(stream) == []
        refused = other_table.send("GET", "/events", headers={"Last-Event-ID": "x"})
        assert field_errors(refused) == {"Last-Event-ID": "not_an_integer"}
        assert "Traceback" not in server.output


def test_an_idle_stream_sends_heartbeats_and_expires(embedded_http, monkeypatch):
    monkeypatch.setattr("api.tables.streams.HEARTBEAT_SECONDS", 0.01)
    monkeypatch.setattr("api.tables.streams.LIFETIME_SECONDS", 0.2)
    assert TableClient.start(embedded_http).get("/events").text.endswith("\n\n: heartbeat\n\n")


def test_servers_on_one_redis_share_tables_and_events(redis_url):
    with Server(redis=redis_url) as one, Server("--workers", 2, redis=redis_url) as other:
        client = TableClient.start(ServerClient(one), players="ABCDE")
        clients = [
            via_server(server, client.friend()) for server in (one, other, one, other, other)
        ]
        with open_stream(clients[0]) as first_stream, open_stream(clients[1]) as second_stream:
            with ThreadPoolExecutor(5) as threads:
                moves = [corporation(f"p{seat}") for seat in range(1, 6)]
                replies = threads.map(
                    lambda client, move: client.move(move, seen=0), clients, moves
                )
                assert [reply.status_code for reply in replies] == [201] * 5
            assert revisions(first_stream, 5) == revisions(second_stream, 5) == [1, 2, 3, 4, 5]
        assert clients[0].state() == clients[1].state()
        assert client.state()["phase"] == "action"


def test_an_acknowledged_move_survives_a_crash(store_location):
    with Server(**store_location) as server:
        client = start_with_corporations(ServerClient(server))
        code = client.get("/invitation").json["code"]
        written = client.move(project(), id="last").json
        server.kill()
        server.start()
        assert client.state() == written["state"]
        assert client.move(project(), id="last").status_code == 200
        assert client.http.post(f"{API}/joins", json={"code": code}).json["id"] == client.table
        assert client.undo().status_code == 201


def test_stopping_ends_streams_cleanly(store_location):
    with Server(**store_location) as server, ServerClient(server).connect() as connection:
        client = TableClient.start(ServerClient(server))
        headers = {"Authorization": f"Bearer {client.token}"}
        connection.request("GET", f"{API}/tables/{client.table}/events", headers=headers)
        stream = connection.getresponse()
        assert server.stop() == 0
        # If the server had been killed after a timeout, the last chunk would be missing.
        assert stream.read() == b"retry: 1000\n\n"
        assert len(server.output.splitlines()) == 3, server.output


@pytest.mark.parametrize("stop", [Server.stop, Server.interrupt])
def test_stopping_prints_nothing_and_leaves_all_data_in_the_database_file(tmp_path, stop):
    with Server(data=tmp_path / "games") as server:
        client = start_with_corporations(ServerClient(server))
        with open_stream(client):
            assert stop(server) == 0
        assert len(server.output.splitlines()) == 3, server.output
    (tmp_path / "copy").mkdir()
    shutil.copy(tmp_path / "games" / "tables.sqlite3", tmp_path / "copy")
    with closing(EmbeddedStore(tmp_path / "copy")) as store:
        client.http = create_app(store).test_client()
        assert client.revision() == 2


def test_a_request_in_progress_is_answered_before_the_server_stops(tmp_path):
    body = json.dumps({"game": "mars", "players": ["Ada"]}).encode()
    with Server(data=tmp_path) as server, ThreadPoolExecutor(1) as thread:
        with (
            ServerClient(server).connect() as slow,
            open_stream(TableClient.start(ServerClient(server))) as stream,
        ):
            headers = {"Content-Type": "application/json", "Content-Length": str(len(body))}
            slow.request("POST", f"{API}/tables", body[:5], headers)
            assert server.is_responding()
            stopped = thread.submit(server.stop)
            assert list(stream) == []
            slow.send(body[5:])
            assert slow.getresponse().status == 201
        assert stopped.result() == 0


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


def test_the_size_limit_applies_to_a_chunked_body(tmp_path):
    body = json.dumps({"game": "mars", "players": ["Ada"]}).encode()
    with Server(data=tmp_path) as server:
        for size, status in (MAX_BYTES, 201), (MAX_BYTES + 1, 413), (MAX_BYTES + 9000, 413):
            with ServerClient(server).connect() as connection:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", f"{API}/tables", iter([body.ljust(size)]), headers)
                assert connection.getresponse().status == status


def test_a_body_in_broken_chunks_is_refused_and_never_logged(tmp_path):
    headers = {"Content-Type": "application/json", "Transfer-Encoding": "chunked"}
    with Server(data=tmp_path) as server:
        for body in (b"hunter2\r\n", b"1\r\n{hunter2\r\n", b"0\r\nhunter2\r\n\r\n"):
            for path, status in (("joins", 400), ("nowhere", 404)):
                with ServerClient(server).connect() as connection:
                    connection.request("POST", f"{API}/{path}", body, headers)
                    assert connection.getresponse().status == status
        server.stop()
        assert "hunter2" not in server.output
        assert "Traceback" not in server.output


def test_closing_the_terminal_stops_the_server_and_frees_its_folder(tmp_path):
    server = Server(data=tmp_path)
    # Restore SIGHUP's default action, in case pytest runs under nohup.
    server.command[2] = f"import signal as s; s.signal(s.SIGHUP, s.SIG_DFL); {server.command[2]}"
    with server:
        assert server.hang_up() == 0
        lock_folder(tmp_path).close()


def test_reading_tiny_chunks_yields_to_other_greenlets():
    chunks, turns = IterUnreader([b"1\r\n \r\n" * 4 * CHUNKS_PER_YIELD + b"0\r\n\r\n"]), []
    other = gevent.spawn(lambda: [turns.append(gevent.sleep(0)) for _ in range(4)])
    YieldingReader(ChunkedReader(SimpleNamespace(), chunks)).read(MAX_BYTES)
    assert len(turns) == 4
    other.join()


def test_discarding_a_large_body_yields_to_other_greenlets(monkeypatch):
    monkeypatch.setattr(GeventWorker, "handle_request", lambda *_: gevent.spawn(lambda: None))
    size = MAX_BYTES + 1
    request = SimpleNamespace(body=Body(LengthReader(IterUnreader([b" " * size]), size)))
    other = object.__new__(Worker).handle_request(None, request, None, None)
    assert (other.dead, request.body.read()) == (True, b"")
