"""How the gunicorn worker reads chunked and oversized bodies."""

import json
from types import SimpleNamespace

import gevent
import pytest
from gunicorn.http.body import Body, ChunkedReader, LengthReader
from gunicorn.http.unreader import IterUnreader
from gunicorn.workers.ggevent import GeventWorker

from api.cli.gunicorn_server import CHUNKS_PER_YIELD, Worker, YieldingReader
from tests.api.server_client import ServerClient
from tests.client import API
from tests.processes import Server
from trackers.service.parsing import MAX_BYTES

pytestmark = pytest.mark.slow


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
