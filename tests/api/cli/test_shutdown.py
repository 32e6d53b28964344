"""Stopping and killing the real server."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from api.app import create_app
from api.stores.embedded import EmbeddedStore, lock_folder
from tests.api.samples import project, start_with_corporations
from tests.api.server_client import ServerClient, open_stream
from tests.client import API, TableClient
from tests.processes import Server

pytestmark = pytest.mark.slow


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


def test_closing_the_terminal_stops_the_server_and_frees_its_folder(tmp_path):
    server = Server(data=tmp_path)
    # Restore SIGHUP's default action, in case pytest runs under nohup.
    server.command[2] = f"import signal as s; s.signal(s.SIGHUP, s.SIG_DFL); {server.command[2]}"
    with server:
        assert server.hang_up() == 0
        lock_folder(tmp_path).close()
