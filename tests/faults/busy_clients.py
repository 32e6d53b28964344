"""Devices that keep writing and listening through any fault, as the app does."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import count
from threading import Event

from tests.api.server_client import open_stream
from tests.processes import wait_until

CUT_OFF = OSError, HTTPException
PAUSE_SECONDS = 0.05


def numbered_move(number):
    """A move that any game takes at any time, and that shows in the state."""
    edit = {"op": "set", "key": "players.p1.name", "value": f"Ada {number}"}
    return {"type": "adjust", "edits": [edit]}


class BusyClients:
    """Inside a `with` block, each phone enters moves one after another, and follows the table."""

    def __init__(self, clients):
        self.clients = clients
        self.acknowledged = []
        self.heard = [[] for _ in clients]
        self._enough, self._leaving = Event(), Event()

    def __enter__(self):
        self._threads = ThreadPoolExecutor(2 * len(self.clients))
        self._writers = [self._threads.submit(self._write, at) for at in range(len(self.clients))]
        self._listeners = [
            self._threads.submit(self._listen, at) for at in range(len(self.clients))
        ]
        return self

    def __exit__(self, *_):
        self._enough.set()
        self._leaving.set()
        self._threads.shutdown(wait=False)

    def play(self, moves):
        """Returns in the middle of play, once so many more moves have been acknowledged."""
        goal = len(self.acknowledged) + moves
        self._wait(lambda: len(self.acknowledged) >= goal, f"{moves} more moves")

    def assert_nothing_lost(self):
        self._enough.set()
        self._wait(lambda: all(writer.done() for writer in self._writers), "the last moves")
        log = self.clients[0].log()
        assert [entry["revision"] for entry in log] == list(range(1, len(log) + 1))
        assert log == sorted(self.acknowledged, key=lambda entry: entry["revision"])
        assert len({entry["id"] for entry in log}) == len(log)
        self._wait(lambda: min(map(len, self.heard)) >= len(log), "every stream to catch up")
        assert self.heard == [log] * len(self.clients)
        for client in self.clients:
            assert client.state()["players"]["p1"]["name"] == log[-1]["changes"][0]["after"]

    def _wait(self, condition, what):
        def holds():
            met = condition()
            for task in (*self._writers, *self._listeners):
                if task.done():
                    task.result()
            return met

        wait_until(holds, what)

    def _write(self, at):
        for number in count(at, len(self.clients)):
            if self._enough.wait(0.005):
                return
            self._send(self.clients[at], number)

    def _send(self, client, number):
        while not self._leaving.is_set():
            with suppress(*CUT_OFF):
                reply = client.move(numbered_move(number), id=f"move-{number}")
                # A reply that is cut off within its headers looks like a whole one with no body.
                if reply.data and reply.status_code != 503:
                    assert reply.status_code in (200, 201), reply.json
                    self.acknowledged.append(reply.json["entry"])
                    return
            self._leaving.wait(PAUSE_SECONDS)

    def _listen(self, at):
        heard = self.heard[at]
        while not self._leaving.wait(PAUSE_SECONDS):
            query = f"?after={len(heard)}&summary=true"
            with suppress(*CUT_OFF), open_stream(self.clients[at], query) as stream:
                for entry in stream:
                    heard.append(entry)
