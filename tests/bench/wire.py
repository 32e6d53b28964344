"""A lean HTTP client for loopback, so that the load costs less than the server that bears it."""

import asyncio
import json
from itertools import count

import psutil

from tests.bench.games import NAMES

API = "/api/v1"
_ids = count(1)


class WrongStatus(Exception):
    pass


class Connection:
    @classmethod
    async def to(cls, server):
        connection = cls()
        connection.port = server.port
        await connection.open()
        return connection

    async def open(self):
        self.reader, self.writer = await asyncio.open_connection(
            "127.0.0.1", self.port, limit=2**22
        )

    def write(self, path, body=None, token=""):
        """The headers are those that the app's own requests add to a browser's."""
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        head += f"Accept-Language: en\r\nAuthorization: Bearer {token}\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
        self.writer.write(head.encode() + data)

    async def head(self, status=b"2"):
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 " + status):
            raise WrongStatus(head + await self.reader.read(2000))
        return head

    async def ask(self, path, body=None, token="", status=b"2"):
        # The server closes a connection that has been idle, and a browser then opens another.
        if self.reader.at_eof():
            self.close()
            await self.open()
        self.write(path, body, token)
        length = (await self.head(status)).partition(b"Content-Length: ")[2].partition(b"\r")[0]
        return await self.reader.readexactly(int(length))

    def close(self):
        self.writer.close()


class Seat:
    """A device at a table."""

    def __init__(self, connection, table):
        self.connection, self.code = connection, table.get("code")
        self.path, self.token = f"{API}/tables/{table['id']}", table["token"]

    @classmethod
    async def at_new_table(cls, connection, **setting):
        return await cls._admitted(
            connection, "/tables", {"game": "mars", "players": NAMES, **setting}
        )

    @classmethod
    async def joining(cls, connection, code):
        return await cls._admitted(connection, "/joins", {"code": code})

    @classmethod
    async def _admitted(cls, connection, route, body):
        return cls(connection, json.loads(await connection.ask(API + route, body)))

    def ask(self, path="", body=None, status=b"2"):
        return self.connection.ask(self.path + path, body, self.token, status)

    def write(self, path, status=b"2", **body):
        return self.ask(path, {"id": f"entry-{next(_ids)}", **body}, status)


def processes(server):
    parent = psutil.Process(server.pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(server):
    return sum(sum(process.cpu_times()[:2]) for process in processes(server))


def memory(server):
    """Resident sizes count what processes share once for each. Linux can also share it out."""
    sizes = [process.memory_full_info() for process in processes(server)]
    kinds = (kind for kind in ("rss", "pss") if hasattr(sizes[0], kind))
    return ", ".join(
        f"{sum(getattr(size, kind) for size in sizes) / 1e6:.0f} MB {kind.upper()}"
        for kind in kinds
    )
