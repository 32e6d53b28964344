"""Server-sent events.

A stream passes on a notice's entry only if it is the very next. After any other notice, and at each
heartbeat, it shows its token again and reads the log from where it was. So no entry is lost,
repeated or out of order, whatever becomes of the notices.
"""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from queue import Empty, Queue
from threading import Lock
from typing import Literal, TypeAlias

from api.stores.base import Notice, StoreDown
from api.tables.log_store import decode_entry, encode
from api.tables.stored import Tables
from api.tables.workload import Workload
from trackers.core.history.log import Entry
from trackers.service.language import Speaker
from trackers.service.problems import Failure
from trackers.service.replies import LiveEntry
from trackers.service.table import Table
from trackers.service.wording import has_breaches, with_worded_breaches

HEARTBEAT_SECONDS = 15
# A phone that vanished without a word is never noticed. The others simply reconnect.
LIFETIME_SECONDS = 30 * 60
# For each process. These leave connections over for the moves themselves.
MOST_STREAMS = 8000
MOST_STREAMS_OF_A_TABLE = 500
# Entries are not held for a stream that is further behind than this.
MOST_WAITING = 8
MOST_NEWS_BYTES = 32 * 1024
# A stream whose reader has stalled holds on to a page of the log.
PAGE = 8

# What an event adds to the stored entry. `status` includes `summary`.
Detail = Literal["stored", "summary", "status"]


class News:
    """A notice's entry, which is read once and worded once for all the streams that want it so."""

    def __init__(self, notice: Notice) -> None:
        self.epoch, self.stored = notice.epoch, notice.entry
        self._events: dict[tuple[str, Detail], bytes] = {}
        # Wording waits for the store, and the other streams run meanwhile.
        self._lock = Lock()

    @cached_property
    def entry(self) -> Entry:
        return decode_entry(self.stored)

    def event_for(self, follower: "Follower", tables: Tables) -> bytes:
        form = follower.speaker.language, follower.detail
        with self._lock:
            if form not in self._events:
                if follower.detail != "stored" or has_breaches(self.entry):
                    with Workload() as workload:
                        table = follower.open(tables, workload)
                        self._events[form] = follower.events([self.entry], table, workload)
                else:
                    self._events[form] = _event(self.entry.revision, self.stored)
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
    detail: Detail

    def open(self, tables: Tables, workload: Workload) -> Table:
        table = tables.open(self.table, self.token_hash, workload)
        table.require_epoch(self.epoch)
        return table

    def events(self, entries: Sequence[Entry], table: Table, workload: Workload) -> bytes:
        speaker = replace(self.speaker, state=table.state)
        worded: Sequence[Entry]
        if self.detail == "stored":
            worded = workload.run(lambda: [with_worded_breaches(each, speaker) for each in entries])
        else:
            worded = table.worded(entries, speaker)
        if self.detail == "status":
            worded = [LiveEntry(**vars(entry), table_status=table.status) for entry in worded]
        return b"".join(_event(entry.revision, encode(entry)) for entry in worded)

    def catch_up(self, tables: Tables) -> Iterator[bytes]:
        """Nothing is yielded within the workload's block, where a reader's stall would hold it."""
        with Workload() as workload:
            workload.wait_to_read(self.table, PAGE)
            table = self.open(tables, workload)
        for after in range(self.after, table.revision, PAGE):
            yield self._page(after, table, workload)
        self.after = table.revision

    def _page(self, after: int, table: Table, workload: Workload) -> bytes:
        with workload:
            return self.events(table.page(after, PAGE), table, workload)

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
        self, table: Table, token_hash: str, after: int, speaker: Speaker, detail: Detail
    ) -> Iterator[bytes]:
        following = len(self._waiting.get(table.id, ()))
        if self._open >= MOST_STREAMS or following >= MOST_STREAMS_OF_A_TABLE:
            raise Failure(429, "too_many_streams")
        speaker = replace(speaker, state=None)
        return self._follow(Follower(table.id, token_hash, table.epoch, after, speaker, detail))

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
        # A long entry is not held for anyone. Each stream reads it from the log, in its turn.
        news = News(notice) if notice and 0 < len(notice.entry) <= MOST_NEWS_BYTES else None
        for table in [notice.table] if notice else list(self._waiting):
            for inbox in list(self._waiting.get(table, ())):
                # The last place is for None, whose reading of the log covers all that is dropped.
                if (waiting := inbox.qsize()) <= MOST_WAITING:
                    inbox.put(news if waiting < MOST_WAITING else None)


def _event(revision: int, entry: bytes) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (revision, entry)
