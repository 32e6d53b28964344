"""A table as one request sees it: reads its log, and writes each entry exactly once."""

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar

from trackers.core.history.amendments import AmendableLog
from trackers.core.history.log import (
    Entry,
    EntryHeader,
    Log,
    MoveRefused,
    NothingToUndoOrRedo,
    is_overtaken,
)
from trackers.core.history.timeline import build_timeline
from trackers.core.model.moves import Move
from trackers.core.model.shapes import Malformed
from trackers.core.model.state import State, require_readable, require_size_limits
from trackers.core.model.status import Status
from trackers.service.language import Translator
from trackers.service.problems import Failure
from trackers.service.replies import WordedEntry
from trackers.service.store import MOVED, LogStore
from trackers.service.wording import entry_with_text

T = TypeVar("T")

PAGE = 200

EntryBuilder = Callable[[EntryHeader], tuple[Entry, State]]


class RunLong(Protocol):
    def __call__(self, work: Callable[[], T], /) -> T: ...


class Table:
    def __init__(self, id: str, store: LogStore, run_long: RunLong) -> None:
        self.id, self.store, self._run_long = id, store, run_long
        self._reload()

    def _reload(self) -> None:
        head = self.store.head()
        self.game, self.device, self.epoch = head.game, head.device, head.epoch
        self.revision, self.state = head.revision, head.state
        self._entries: dict[int, Entry] = {}
        self._imported: int | None = None

    @property
    def log(self) -> Log[Any]:
        return Log(self.game, self.state, self.revision, self.entry)

    @property
    def imported(self) -> int:
        """How many entries were imported. Their device ids, even d1, are another table's."""
        if self._imported is None:
            self._imported = self.store.imported()
        return self._imported

    def entry(self, revision: int) -> Entry:
        if revision not in self._entries:
            self._entries[revision] = self.page(revision - 1, 1)[0]
        return self._entries[revision]

    def page(self, after: int, limit: int) -> Sequence[Entry]:
        """Never past this table's revision, so that entries and state agree."""
        count = min(limit, self.revision - after)
        return self.store.entries(after, count) if count > 0 else ()

    @property
    def status(self) -> Status:
        return self.game.status(self.state)

    def with_text(
        self, entries: Sequence[Entry], translator: Translator
    ) -> tuple[WordedEntry, ...]:
        # Read the targets of undos and redos first. Do not cache them: a stream may read many.
        by_revision = self._entries | {entry.revision: entry for entry in entries}
        for entry in entries:
            if entry.kind in ("undo", "redo") and entry.target and entry.target not in by_revision:
                by_revision[entry.target] = self.page(entry.target - 1, 1)[0]
        return self._run_long(
            lambda: tuple(
                entry_with_text(entry, translator, by_revision.__getitem__) for entry in entries
            )
        )

    def run_on_log(self, work: Callable[[Sequence[Entry]], T]) -> T:
        """Run `work` on the whole log, without stalling other tables. It may not use the store."""
        entries = self.page(0, self.revision)
        return self._run_long(lambda: work(entries))

    def run_on_amendable_log(self, work: Callable[[AmendableLog[Any]], T]) -> T:
        opening, imported = self.store.opening(), self.imported

        def on_entries(entries: Sequence[Entry]) -> T:
            log = Log(self.game, self.state, self.revision, lambda at: entries[at - 1])
            return work(AmendableLog(log, opening, build_timeline(entries), imported))

        return self.run_on_log(on_entries)

    def state_before(self, move: int | None) -> State:
        """The newest state if `move` is None."""
        if move is None:
            return self.state
        state: State = self.run_on_amendable_log(lambda past: past.state_before(move, "before"))
        return state

    def require_open(self) -> None:
        if self.epoch == MOVED:
            raise Failure(409, "moved")

    def require_epoch(self, epoch: str | None) -> None:
        if epoch not in (None, self.epoch):
            raise Failure(409, "restored")

    def require_newest(self, seen: int | None) -> None:
        if seen not in (None, self.revision):
            raise Failure(409, "stale")

    def require_not_overtaken(self, move: Move, seen: int | None) -> None:
        if seen is None:
            return
        if seen > self.revision:
            raise Failure(409, "stale")
        for after in range(seen, self.revision, PAGE):
            unseen = [entry for entry in self.page(after, PAGE) if not self._is_own(entry)]
            if self._run_long(partial(is_overtaken, self.game, move, unseen)):
                raise Failure(409, "stale")

    def _is_own(self, entry: Entry) -> bool:
        return entry.device == self.device and entry.revision > self.imported

    def write(
        self, header: EntryHeader, epoch: str | None, build_entry: EntryBuilder
    ) -> tuple[Entry, bool]:
        """Append the entry that `build_entry` returns, once. False if it was already stored.

        If another writer is first, this reloads the table and calls `build_entry` again.
        """
        # A repeated id is rare and the store rejects it, so look for it only after a failure.
        earlier = None
        while earlier is None:
            try:
                self.require_open()
                self.require_epoch(epoch)
                entry, state = build_entry(header)
                if entry.kind != "undo":
                    self._run_long(partial(_require_storable, entry, state))
                if self.store.append(self.epoch, entry, state):
                    self.revision, self.state = entry.revision, state
                    return entry, True
                earlier = self.store.revision_of(header.id)
            except (Failure, Malformed, NothingToUndoOrRedo, MoveRefused):
                if (earlier := self.store.revision_of(header.id)) is None:
                    raise
            self._reload()
        if self.entry(earlier).digest != header.digest:
            raise Failure(409, "id_reused")
        return self.entry(earlier), False


def _require_storable(entry: Entry, state: State) -> None:
    for changes in (entry.changes, *(step.changes for step in entry.revised)):
        require_readable(state, changes)
    require_size_limits(state, entry.changes)


def digest_of(request: object) -> str:
    """Never change this: entries store it, and a write may be sent again after an upgrade."""
    text = json.dumps(request, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:24]
