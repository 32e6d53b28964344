"""A minimal in-memory host, and a client for it with the interface of Flask's test client."""

from dataclasses import dataclass, field
from json import dumps, loads
from urllib.parse import urlencode

from tests.client import API
from trackers.registry import GAMES
from trackers.service.host import Host
from trackers.service.problems import Failure
from trackers.service.replies import CreatedTable
from trackers.service.router import answer
from trackers.service.store import Head

NOW = "2026-01-31T19:30:00Z"


class MemoryLog:
    def __init__(self, game, opening, entries, state):
        self.game, self.opening_state, self.log, self.state = game, opening, list(entries), state
        self.imported_count = len(entries)

    def head(self):
        return Head(self.game, "0", len(self.log), self.state, "d1")

    def opening(self):
        return self.opening_state

    def entries(self, after, count):
        return self.log[after : after + count]

    def revision_of(self, entry_id):
        return next((entry.revision for entry in self.log if entry.id == entry_id), None)

    def imported(self):
        return self.imported_count

    def append(self, epoch, entry, state):
        if entry.revision != len(self.log) + 1 or self.revision_of(entry.id):
            return False
        self.log.append(entry)
        self.state = state
        return True


@dataclass
class MemoryHost(Host):
    logs: dict

    def now(self):
        return NOW

    def open(self, table):
        if table not in self.logs:
            raise Failure(404, "no_such_table")
        return self.logs[table]

    def create(self, game, opening, entries, state):
        id = f"{len(self.logs):016x}"
        self.logs[id] = MemoryLog(game, opening, entries, state)
        return CreatedTable(
            id, game.id, "0", len(entries), state, "d1", game.status(state), code="", token=""
        )


@dataclass
class ServiceResponse:
    status_code: int
    mimetype: str
    data: bytes

    @property
    def json(self):
        return loads(self.data)


@dataclass
class ServiceClient:
    """Passes each request to the service, with no HTTP."""

    logs: dict = field(default_factory=dict)

    def open(self, url, method, headers=(), query_string=None, json=None, data=b"", **_):
        language = dict(headers).get("Accept-Language", "en")
        host = MemoryHost({game.id: game for game in GAMES}, language, self.logs)
        url += f"?{urlencode(query_string)}" if query_string else ""
        body = data if json is None else dumps(json).encode()
        reply = answer(host, method, url.removeprefix(API), body)
        return ServiceResponse(reply.status, reply.media, reply.body())

    def get(self, url, **options):
        return self.open(url, "GET", **options)

    def post(self, url, **options):
        return self.open(url, "POST", **options)
