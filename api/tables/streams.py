"""Server-sent events.

A stream sends a notice's entry only if it is the next one. After any other notice, and at each
heartbeat, it checks its token again and reads the log from where it was. So no entry is lost,
repeated or out of order, even if notices are.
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

from cachetools import LRUCache

from api.stores.base import Notice, StoreDown
from api.tables.log_store import decode_entry, encode
from api.tables.manager import Tables
from api.tables.workload import Workload
from trackers.core.history.log import Entry
from trackers.service.language import Translator
from trackers.service.problems import Failure
from trackers.service.replies import LiveEntry, WordedEntry
from trackers.service.table import Table
from trackers.service.wording import has_breaches, with_breach_messages

HEARTBEAT_SECONDS = 15
# Ends the streams of phones that vanished without closing them. Other phones reconnect.
LIFETIME_SECONDS = 30 * 60
# Per process. These limits leave connections free for moves.
MAX_STREAMS = 8000
MAX_STREAMS_PER_TABLE = 500
# A stream that is further behind than this reads the log instead.
MAX_QUEUED = 8
MAX_QUEUED_ENTRY_BYTES = 32 * 1024
# Small, since a stream whose client has stalled keeps a page of the log in memory.
PAGE = 8
# Enough for the moves that are between their reply and their notice.
MAX_WRITTEN_BYTES = 1024 * 1024

# What an event adds to the stored entry. `status` includes `summary`.
Detail = Literal["stored", "summary", "status"]
# Events by table, epoch, revision, entry id, language and detail.
EventCache = LRUCache[tuple[str, str, int, str, str, Detail], bytes]


class NewEntry:
    """A notice's entry. It is decoded once, and formatted once for each form that streams want."""

    def __init__(self, notice: Notice, written: EventCache) -> None:
        self.epoch, self.stored, self._written = notice.epoch, notice.entry, written
        self._events: dict[tuple[str, Detail], bytes] = {}
        # Formatting waits for the store, and other streams run meanwhile.
        self._lock = Lock()

    @cached_property
    def entry(self) -> Entry:
        return decode_entry(self.stored)

    def event_for(self, subscriber: "Subscriber", tables: Tables) -> bytes:
        form = subscriber.translator.language, subscriber.detail
        with self._lock:
            if form not in self._events:
                key = subscriber.table, self.epoch, self.entry.revision, self.entry.id, *form
                if event := self._written.pop(key, None):
                    self._events[form] = event
                elif subscriber.detail != "stored" or has_breaches(self.entry):
                    with Workload() as workload:
                        table = subscriber.open(tables, workload)
                        self._events[form] = subscriber.events([self.entry], table, workload)
                else:
                    self._events[form] = _event(self.entry.revision, self.stored)
        return self._events[form]


Inbox: TypeAlias = "Queue[NewEntry | None]"


@dataclass
class Subscriber:
    """A stream's position. It has no game state, since there are thousands of streams."""

    table: str
    token_hash: str
    epoch: str
    after: int
    translator: Translator
    detail: Detail

    def open(self, tables: Tables, workload: Workload) -> Table:
        table = tables.open(self.table, self.token_hash, workload)
        table.require_epoch(self.epoch)
        return table

    def events(self, entries: Sequence[Entry], table: Table, workload: Workload) -> bytes:
        translator = replace(self.translator, state=table.state)
        worded: Sequence[Entry]
        if self.detail == "stored":
            worded = workload.run(
                lambda: [with_breach_messages(each, translator) for each in entries]
            )
        else:
            worded = table.with_text(entries, translator)
        if self.detail == "status":
            worded = [LiveEntry(**vars(entry), table_status=table.status) for entry in worded]
        return b"".join(_event(entry.revision, encode(entry)) for entry in worded)

    def catch_up(self, tables: Tables) -> Iterator[bytes]:
        """Never yield inside the workload's block: a stalled client would hold its locks."""
        with Workload() as workload:
            workload.lock_table(self.table, PAGE)
            table = self.open(tables, workload)
        for after in range(self.after, table.revision, PAGE):
            yield self._page(after, table, workload)
        self.after = table.revision

    def _page(self, after: int, table: Table, workload: Workload) -> bytes:
        with workload:
            return self.events(table.page(after, PAGE), table, workload)

    def receive(self, new_entry: NewEntry | None, tables: Tables) -> Iterator[bytes]:
        expected = self.epoch, self.after + 1
        if new_entry and (new_entry.epoch, new_entry.entry.revision) == expected:
            self.after += 1
            yield new_entry.event_for(self, tables)
        else:
            yield from self.catch_up(tables)


class EventStreams:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._inboxes: defaultdict[str, set[Inbox]] = defaultdict(set)
        self._written = EventCache(MAX_WRITTEN_BYTES, len)
        self._count = 0
        self._closed = False
        tables.store.listen(self._notify)

    def stream(
        self, table: Table, token_hash: str, after: int, translator: Translator, detail: Detail
    ) -> Iterator[bytes]:
        table_streams = len(self._inboxes.get(table.id, ()))
        if self._count >= MAX_STREAMS or table_streams >= MAX_STREAMS_PER_TABLE:
            raise Failure(429, "too_many_streams")
        translator = replace(translator, state=None)
        return self._run(Subscriber(table.id, token_hash, table.epoch, after, translator, detail))

    def _run(self, subscriber: Subscriber) -> Iterator[bytes]:
        inbox: Inbox = Queue()
        self._inboxes[subscriber.table].add(inbox)
        self._count += 1
        deadline = time.monotonic() + LIFETIME_SECONDS
        try:
            yield b"retry: 1000\n\n"
            new_entry = None
            with suppress(Failure, StoreDown):
                while not self._closed and time.monotonic() < deadline:
                    yield from subscriber.receive(new_entry, self._tables)
                    try:
                        new_entry = inbox.get(timeout=HEARTBEAT_SECONDS)
                    except Empty:
                        new_entry = None
                        yield b": heartbeat\n\n"
        finally:
            self._count -= 1
            self._inboxes[subscriber.table].discard(inbox)
            if not self._inboxes[subscriber.table]:
                del self._inboxes[subscriber.table]

    def reuse_text(self, table: Table, entry: WordedEntry, language: str) -> None:
        """Cache the app's event for a new move, so that no stream reads the table to format it."""
        if entry.kind == "move" and table.id in self._inboxes:
            live = encode(LiveEntry(**vars(entry), table_status=table.status))
            if len(live) <= MAX_QUEUED_ENTRY_BYTES:
                key = table.id, table.epoch, entry.revision, entry.id, language
                self._written[*key, "status"] = _event(entry.revision, live)

    def close(self) -> None:
        self._closed = True
        self._notify(None)

    def _notify(self, notice: Notice | None) -> None:
        # A large entry is not queued. Each stream reads it from the log.
        has_entry = notice and 0 < len(notice.entry) <= MAX_QUEUED_ENTRY_BYTES
        new_entry = NewEntry(notice, self._written) if notice and has_entry else None
        for table in [notice.table] if notice else list(self._inboxes):
            for inbox in list(self._inboxes.get(table, ())):
                # The last slot is for None, which makes the stream read the dropped entries.
                if (queued := inbox.qsize()) <= MAX_QUEUED:
                    inbox.put(new_entry if queued < MAX_QUEUED else None)


def _event(revision: int, entry: bytes) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (revision, entry)
