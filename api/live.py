"""Server-sent events.

A notice only wakes a stream. The stream then reads the log from where it was, so that no entry is
lost, repeated or out of order, whatever becomes of the notices.
"""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from api.language import Speaker
from api.problems import Failure
from api.replies import worded_entry
from api.stores.base import StoreDown
from api.tables import Table, Tables, encode

HEARTBEAT_SECONDS = 15
# A phone that vanished without a word is never noticed. The others simply reconnect.
LIFETIME_SECONDS = 30 * 60
# For each process. These leave connections over for the moves themselves.
MOST_STREAMS = 8000
MOST_STREAMS_OF_A_TABLE = 500


class Live:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._waiting: defaultdict[str, set[threading.Event]] = defaultdict(set)
        self._open = 0
        self._closed = False
        tables.store.listen(self._wake)

    def stream(self, table: Table, after: int, speaker: Speaker) -> Iterator[bytes]:
        following = len(self._waiting.get(table.id, ()))
        if self._open >= MOST_STREAMS or following >= MOST_STREAMS_OF_A_TABLE:
            raise Failure(429, "too_many_streams")
        return self._follow(table, after, speaker)

    def _follow(self, table: Table, after: int, speaker: Speaker) -> Iterator[bytes]:
        news, epoch = threading.Event(), table.epoch
        self._waiting[table.id].add(news)
        self._open += 1
        deadline = time.monotonic() + LIFETIME_SECONDS
        try:
            yield b"retry: 1000\n\n"
            with suppress(Failure, StoreDown):
                while not self._closed and time.monotonic() < deadline:
                    news.clear()
                    table = self._tables.open(table.id, table.token_hash)
                    table.require_epoch(epoch)
                    for entry in table.entries(after):
                        data = encode(worded_entry(entry, replace(speaker, state=table.state)))
                        yield b"id: %d\ndata: %s\n\n" % (entry.revision, data)
                    after = table.revision
                    if not news.wait(HEARTBEAT_SECONDS):
                        yield b": heartbeat\n\n"
        finally:
            self._open -= 1
            self._waiting[table.id].discard(news)
            if not self._waiting[table.id]:
                del self._waiting[table.id]

    def close(self) -> None:
        self._closed = True
        self._wake(None)

    def _wake(self, table: str | None) -> None:
        for id in [table] if table else list(self._waiting):
            for news in list(self._waiting.get(id, ())):
                news.set()
