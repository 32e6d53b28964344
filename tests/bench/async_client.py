"""A minimal asyncio HTTP client, so that making the load costs less CPU than serving it."""

import asyncio
import json
from itertools import count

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

    def send(self, path, body=None, token=""):
        """Sends the headers that the app sets, without those that a browser adds."""
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        head += f"Accept-Language: en\r\nAuthorization: Bearer {token}\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
        self.writer.write(head.encode() + data)

    async def read_headers(self, status=b"2"):
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 " + status):
            raise WrongStatus(head + await self.reader.read(2000))
        return head

    async def request(self, path, body=None, token="", status=b"2"):
        # Reconnect, as a browser does, if the server has closed an idle connection.
        if self.reader.at_eof():
            self.close()
            await self.open()
        self.send(path, body, token)
        length = (
            (await self.read_headers(status)).partition(b"Content-Length: ")[2].partition(b"\r")[0]
        )
        return await self.reader.readexactly(int(length))

    def close(self):
        self.writer.close()


class Device:
    """A device at a table."""

    def __init__(self, connection, table):
        self.connection, self.code = connection, table.get("code")
        self.path, self.token = f"{API}/tables/{table['id']}", table["token"]

    @classmethod
    async def start_table(cls, connection, **setup):
        return await cls._from_post(
            connection, "/tables", {"game": "mars", "players": NAMES, **setup}
        )

    @classmethod
    async def join(cls, connection, code):
        return await cls._from_post(connection, "/joins", {"code": code})

    @classmethod
    async def _from_post(cls, connection, route, body):
        return cls(connection, json.loads(await connection.request(API + route, body)))

    def request(self, path="", body=None, status=b"2"):
        return self.connection.request(self.path + path, body, self.token, status)

    def write(self, path, status=b"2", **body):
        return self.request(path, {"id": f"entry-{next(_ids)}", **body}, status)
