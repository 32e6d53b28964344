"""Server-sent events.

A stream passes on a notice's entry only if it is the very next. After any other notice, and at each
heartbeat, it shows its token again and reads the log from where it was. So no entry is lost,
repeated or out of order, whatever becomes of the notices.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from queue import Empty, Queue
from typing import TypeAlias

from api.stores.base import Notice, StoreDown
from api.tables.log_store import decode_entry, encode
from api.tables.stored import Tables
from trackers.service.language import Speaker
from trackers.service.problems import Failure
from trackers.service.replies import needs_words, worded_entry
from trackers.service.table import Table

HEARTBEAT_SECONDS = 15
# A phone that vanished without a word is never noticed. The others simply reconnect.
LIFETIME_SECONDS = 30 * 60
# For each process. These leave connections over for the moves themselves.
MOST_STREAMS = 8000
MOST_STREAMS_OF_A_TABLE = 500
# Entries are not held for a stream that is further behind than this.
MOST_WAITING = 8
# A stream whose reader has stalled holds on to a page of the log.
PAGE = 8

Inbox: TypeAlias = "Queue[Notice | None]"


@dataclass
class Follower:
    """Where a stream is. It keeps no state of the game, since there are thousands of streams."""

    table: str
    token_hash: str
    epoch: str
    after: int
    speaker: Speaker

    def catch_up(self, tables: Tables) -> Iterator[bytes]:
        table = tables.open(self.table, self.token_hash)
        table.require_epoch(self.epoch)
        speaker = replace(self.speaker, state=table.state)
        for after in range(self.after, table.revision, PAGE):
            for entry in table.page(after, PAGE):
                yield _event(entry.revision, encode(worded_entry(entry, speaker)))
        self.after = table.revision

    def hear(self, notice: Notice | None, tables: Tables) -> Iterator[bytes]:
        stored = notice.entry if notice and notice.epoch == self.epoch else b""
        entry = decode_entry(stored) if stored else None
        if entry and entry.revision == self.after + 1 and not needs_words(entry):
            self.after += 1
            yield _event(entry.revision, stored)
        else:
            yield from self.catch_up(tables)


class Live:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._waiting: defaultdict[str, set[Inbox]] = defaultdict(set)
        self._open = 0
        self._closed = False
        tables.store.listen(self._tell)

    def stream(
        self, table: Table, token_hash: str, after: int, speaker: Speaker
    ) -> Iterator[bytes]:
        following = len(self._waiting.get(table.id, ()))
        if self._open >= MOST_STREAMS or following >= MOST_STREAMS_OF_A_TABLE:
            raise Failure(429, "too_many_streams")
        speaker = replace(speaker, state=None)
        return self._follow(Follower(table.id, token_hash, table.epoch, after, speaker))

    def _follow(self, follower: Follower) -> Iterator[bytes]:
        inbox: Inbox = Queue()
        self._waiting[follower.table].add(inbox)
        self._open += 1
        deadline = time.monotonic() + LIFETIME_SECONDS
        try:
            yield b"retry: 1000\n\n"
            notice = None
            with suppress(Failure, StoreDown):
                while not self._closed and time.monotonic() < deadline:
                    yield from follower.hear(notice, self._tables)
                    try:
                        notice = inbox.get(timeout=HEARTBEAT_SECONDS)
                    except Empty:
                        notice = None
                        yield b": heartbeat\n\n"
        finally:
            self._open -= 1
            self._waiting[follower.table].discard(inbox)
            if not self._waiting[follower.table]:
                del self._waiting[follower.table]

    def close(self) -> None:
        self._closed = True
        self._tell(None)

    def _tell(self, notice: Notice | None) -> None:
        for table in [notice.table] if notice else list(self._waiting):
            for inbox in list(self._waiting.get(table, ())):
                # The last place is for None, whose reading of the log covers all that is dropped.
                if (waiting := inbox.qsize()) <= MOST_WAITING:
                    inbox.put(notice if waiting < MOST_WAITING else None)


def _event(revision: int, entry: bytes) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (revision, entry)
