"""Raw sockets that stop sending or reading, shared by the tests and the benchmark."""

import socket
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPResponse

from tests.client import API
from tests.faults.large_requests import MIB


def _send_headers(server, line, *headers):
    """The receive buffer is small, so unread data stays in the server and not in the kernel."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(60)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(
        "\r\n".join([f"{line} HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]).encode()
    )
    return connection


def upload(server, announced, sent):
    """Announce an import of `announced` MiB, send `sent` MiB of it, and return the socket."""
    headers = "Content-Type: application/json", f"Content-Length: {announced * MIB}"
    connection = _send_headers(server, f"POST {API}/imports", *headers)
    # The server may reject the upload before it is complete.
    with suppress(ConnectionError):
        for _ in range(sent):
            connection.sendall(b" " * MIB)
    return connection


def status_of(connection):
    with HTTPResponse(connection) as reply:
        reply.begin()
        return reply.status


@contextmanager
def unfinished_imports(server, count, sent=31):
    with ExitStack() as stack:
        yield [stack.enter_context(upload(server, 32, sent)) for _ in range(count)]


@contextmanager
def readers(client, path, count):
    """The sockets of clients that all send the same request at once."""
    line, token = f"GET {API}/tables/{client.table}{path}", f"Authorization: Bearer {client.token}"
    with ExitStack() as stack:
        yield [stack.enter_context(_send_headers(client.http, line, token)) for _ in range(count)]


@contextmanager
def stalled_readers(client, path, count):
    """Each connection receives the start of its reply, and reads no more."""
    with readers(client, path, count) as connections:
        for connection in connections:
            assert connection.recv(1024, socket.MSG_PEEK).startswith(b"HTTP/1.1 200")
        yield connections
