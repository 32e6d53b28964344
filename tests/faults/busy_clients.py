"""Clients that keep writing and listening through any fault, retrying as the app does."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import count
from threading import Event

from tests.api.server_client import open_stream
from tests.processes import wait_until

CONNECTION_ERRORS = OSError, HTTPException
PAUSE_SECONDS = 0.05


def numbered_move(number):
    """A move that is legal in every game at any time, and whose number shows in the state."""
    edit = {"op": "set", "key": "players.p1.name", "value": f"Ada {number}"}
    return {"type": "adjust", "edits": [edit]}


class BusyClients:
    """Inside a `with` block, each client enters moves in a loop and reads the event stream."""

    def __init__(self, clients):
        self.clients = clients
        self.acknowledged = []
        self.received = [[] for _ in clients]
        self._stop_writing, self._stop_all = Event(), Event()

    def __enter__(self):
        self._threads = ThreadPoolExecutor(2 * len(self.clients))
        self._writers = [
            self._threads.submit(self._write, index) for index in range(len(self.clients))
        ]
        self._listeners = [
            self._threads.submit(self._listen, index) for index in range(len(self.clients))
        ]
        return self

    def __exit__(self, *_):
        self._stop_writing.set()
        self._stop_all.set()
        self._threads.shutdown(wait=False)

    def play(self, moves):
        """Wait until this many more moves are acknowledged. The clients keep writing."""
        goal = len(self.acknowledged) + moves
        self._wait(lambda: len(self.acknowledged) >= goal, f"{moves} more moves")

    def assert_nothing_lost(self):
        self._stop_writing.set()
        self._wait(lambda: all(writer.done() for writer in self._writers), "the last moves")
        log = self.clients[0].log()
        assert [entry["revision"] for entry in log] == list(range(1, len(log) + 1))
        assert log == sorted(self.acknowledged, key=lambda entry: entry["revision"])
        assert len({entry["id"] for entry in log}) == len(log)
        self._wait(lambda: min(map(len, self.received)) >= len(log), "every stream to catch up")
        assert self.received == [log] * len(self.clients)
        for client in self.clients:
            assert client.state()["players"]["p1"]["name"] == log[-1]["changes"][0]["after"]

    def _wait(self, condition, description):
        def check():
            is_met = condition()
            for task in (*self._writers, *self._listeners):
                if task.done():
                    task.result()
            return is_met

        wait_until(check, description)

    def _write(self, index):
        for number in count(index, len(self.clients)):
            if self._stop_writing.wait(0.005):
                return
            self._send(self.clients[index], number)

    def _send(self, client, number):
        while not self._stop_all.is_set():
            with suppress(*CONNECTION_ERRORS):
                reply = client.move(numbered_move(number), id=f"move-{number}")
                # A reply cut off in its headers looks like a complete reply with no body.
                if reply.data and reply.status_code != 503:
                    assert reply.status_code in (200, 201), reply.json
                    self.acknowledged.append(reply.json["entry"])
                    return
            self._stop_all.wait(PAUSE_SECONDS)

    def _listen(self, index):
        received = self.received[index]
        while not self._stop_all.wait(PAUSE_SECONDS):
            query = f"?after={len(received)}&summary=true"
            with suppress(*CONNECTION_ERRORS), open_stream(self.clients[index], query) as stream:
                for entry in stream:
                    received.append(entry)
