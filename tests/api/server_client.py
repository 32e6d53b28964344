"""A client for a real server, with the interface of Flask's test client."""

import json
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from werkzeug import Response
from werkzeug.test import EnvironBuilder

from tests.client import API, TableClient

# Below the heartbeat interval: a heartbeat also delivers entries, which would hide lost notices.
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
    """A client for the same device and table, connected to another server."""
    return TableClient(ServerClient(server), client.table, client.token)


@contextmanager
def open_stream(client, query="", headers=None):
    """Yields an iterator of entries, which stops when the server ends the stream."""
    headers = {"Authorization": f"Bearer {client.token}", **(headers or {})}
    with client.http.connect() as connection:
        connection.request("GET", f"{API}/tables/{client.table}/events{query}", headers=headers)
        reply = connection.getresponse()
        if reply.status == 503:
            raise ConnectionError("The store is down.")
        assert (reply.status, reply.headers.get_content_type()) == (200, "text/event-stream")
        yield _parse_entries(reply)


def _parse_entries(lines):
    for line in lines:
        name, _, value = line.decode().partition(": ")
        if name == "id":
            id = int(value)
        elif name == "data":
            entry = json.loads(value)
            assert entry["revision"] == id
            yield entry
