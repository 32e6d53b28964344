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
from functools import cached_property
from queue import Empty, Queue
from threading import Lock
from typing import TypeAlias

from api.stores.base import Notice, StoreDown
from api.tables.log_store import decode_entry, encode
from api.tables.stored import Tables
from trackers.core.log import Entry
from trackers.service.language import Speaker
from trackers.service.problems import Failure
from trackers.service.replies import has_breaches, with_worded_breaches, worded_entry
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


class News:
    """A notice's entry, which is read once and worded once for all the streams that want it so."""

    def __init__(self, notice: Notice) -> None:
        self.epoch, self.stored = notice.epoch, notice.entry
        self._events: dict[tuple[str, bool], bytes] = {}
        # Wording waits for the store, and the other streams run meanwhile.
        self._lock = Lock()

    @cached_property
    def entry(self) -> Entry:
        return decode_entry(self.stored)

    def event_for(self, follower: "Follower", tables: Tables) -> bytes:
        form = follower.speaker.language, follower.summarises
        with self._lock:
            if form not in self._events:
                self._events[form] = (
                    follower.event(self.entry, follower.open(tables))
                    if follower.summarises or has_breaches(self.entry)
                    else _event(self.entry.revision, self.stored)
                )
        return self._events[form]


Inbox: TypeAlias = "Queue[News | None]"


@dataclass
class Follower:
    """Where a stream is. It keeps no state of the game, since there are thousands of streams."""

    table: str
    token_hash: str
    epoch: str
    after: int
    speaker: Speaker
    summarises: bool

    def open(self, tables: Tables) -> Table:
        table = tables.open(self.table, self.token_hash)
        table.require_epoch(self.epoch)
        return table

    def event(self, entry: Entry, table: Table) -> bytes:
        speaker = replace(self.speaker, state=table.state)
        if self.summarises:
            return _event(entry.revision, encode(worded_entry(entry, speaker, table.entry)))
        return _event(entry.revision, encode(with_worded_breaches(entry, speaker)))

    def catch_up(self, tables: Tables) -> Iterator[bytes]:
        table = self.open(tables)
        for after in range(self.after, table.revision, PAGE):
            for entry in table.page(after, PAGE):
                yield self.event(entry, table)
        self.after = table.revision

    def hear(self, news: News | None, tables: Tables) -> Iterator[bytes]:
        if news and news.epoch == self.epoch and news.entry.revision == self.after + 1:
            self.after += 1
            yield news.event_for(self, tables)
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
        self, table: Table, token_hash: str, after: int, speaker: Speaker, summarises: bool
    ) -> Iterator[bytes]:
        following = len(self._waiting.get(table.id, ()))
        if self._open >= MOST_STREAMS or following >= MOST_STREAMS_OF_A_TABLE:
            raise Failure(429, "too_many_streams")
        speaker = replace(speaker, state=None)
        return self._follow(Follower(table.id, token_hash, table.epoch, after, speaker, summarises))

    def _follow(self, follower: Follower) -> Iterator[bytes]:
        inbox: Inbox = Queue()
        self._waiting[follower.table].add(inbox)
        self._open += 1
        deadline = time.monotonic() + LIFETIME_SECONDS
        try:
            yield b"retry: 1000\n\n"
            news = None
            with suppress(Failure, StoreDown):
                while not self._closed and time.monotonic() < deadline:
                    yield from follower.hear(news, self._tables)
                    try:
                        news = inbox.get(timeout=HEARTBEAT_SECONDS)
                    except Empty:
                        news = None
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
        news = News(notice) if notice and notice.entry else None
        for table in [notice.table] if notice else list(self._waiting):
            for inbox in list(self._waiting.get(table, ())):
                # The last place is for None, whose reading of the log covers all that is dropped.
                if (waiting := inbox.qsize()) <= MOST_WAITING:
                    inbox.put(news if waiting < MOST_WAITING else None)


def _event(revision: int, entry: bytes) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (revision, entry)
