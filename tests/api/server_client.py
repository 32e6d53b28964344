"""Talks to a real server, in the manner of Flask's test client, so that a Phone can use it."""

import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from werkzeug import Response
from werkzeug.test import EnvironBuilder

from tests.client import API, TableClient

# Shorter than a heartbeat, which would deliver entries even if no notice arrived.
TIMEOUT_SECONDS = 12


class ServerClient:
    def __init__(self, server, timeout=TIMEOUT_SECONDS):
        self.port, self._timeout = server.port, timeout

    def connect(self):
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=self._timeout))

    def open(self, path, **options):
        request = EnvironBuilder(path, **options).get_request()
        headers = {name: value for name, value in request.headers if name != "Host"}
        with self.connect() as connection:
            connection.request(request.method, request.full_path, request.get_data(), headers)
            reply = connection.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())

    def get(self, path, **options):
        return self.open(path, method="GET", **options)

    def post(self, path, **options):
        return self.open(path, method="POST", **options)


def via_server(server, client):
    """The same device, reaching its table through another server."""
    return TableClient(ServerClient(server), client.table, client.token)


@contextmanager
def open_stream(client, query="", headers=None):
    """An open stream, as an iterator of entries that stops when the server ends it."""
    headers = {"Authorization": f"Bearer {client.token}", **(headers or {})}
    with client.http.connect() as connection:
        connection.request("GET", f"{API}/tables/{client.table}/events{query}", headers=headers)
        reply = connection.getresponse()
        if reply.status == 503:
            raise ConnectionError("The store is down.")
        assert (reply.status, reply.headers.get_content_type()) == (200, "text/event-stream")
        yield _entries(reply)


def _entries(lines):
    for line in lines:
        name, _, value = line.decode().partition(": ")
        if name == "id":
            id = int(value)
        elif name == "data":
            entry = json.loads(value)
            assert entry["revision"] == id
            yield entry
