"""A table's event stream."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from tests.api.problems import field_errors
from tests.api.samples import corporation, project, start_with_corporations
from tests.api.server_client import ServerClient, open_stream, via_server
from tests.client import TableClient
from tests.processes import Server


def revisions(stream, count):
    return [entry["revision"] for entry in islice(stream, count)]


@pytest.mark.slow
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


@pytest.mark.slow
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
