"""A table as one request finds it: reading its log, and writing to it exactly once."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from trackers.core.amending import Past
from trackers.core.log import Entry, Log, NothingTo, Refused, Stamp, Step, overtaken
from trackers.core.moves import Move
from trackers.core.shapes import Malformed
from trackers.core.state import State, require_room
from trackers.core.timeline import Timeline, timeline_of
from trackers.service.problems import Failure
from trackers.service.store import MOVED, LogStore

PAGE = 200

Act = Callable[[Stamp], tuple[Entry, State]]


class Table:
    def __init__(self, id: str, store: LogStore) -> None:
        self.id, self._store = id, store
        self._catch_up()

    def _catch_up(self) -> None:
        head = self._store.head()
        self.game, self.device, self.epoch = head.game, head.device, head.epoch
        self.revision, self.state = head.revision, head.state
        self._entries: dict[int, Entry] = {}
        self._imported: int | None = None

    @property
    def log(self) -> Log[Any]:
        return Log(self.game, self.state, self.revision, self.entry)

    @property
    def imported(self) -> int:
        """How many entries came by import. Their devices were another table's, even d1."""
        if self._imported is None:
            self._imported = self._store.imported()
        return self._imported

    def entry(self, revision: int) -> Entry:
        if revision not in self._entries:
            self._entries[revision] = self.page(revision - 1, 1)[0]
        return self._entries[revision]

    def page(self, after: int, limit: int) -> Sequence[Entry]:
        """Never past this table's revision, so that entries and state agree."""
        count = min(limit, self.revision - after)
        return self._store.entries(after, count) if count > 0 else ()

    def entries(self, after: int = 0) -> Iterator[Entry]:
        for start in range(after, self.revision, PAGE):
            yield from self.page(start, PAGE)

    def opening(self) -> State:
        return self._store.opening()

    def timeline(self) -> Timeline:
        return timeline_of(list(self.entries()))

    def steps(self) -> list[Step]:
        return self.timeline().worked_out(self.opening(), self.state)

    def past(self) -> Past[Any]:
        return Past(self.log, self.opening(), self.timeline())

    def state_before(self, move: int | None) -> State:
        """With no move named, the newest state."""
        state: State = self.state if move is None else self.past().state_before(move, "before")
        return state

    def require_epoch(self, epoch: str | None) -> None:
        if epoch not in (None, self.epoch):
            raise Failure(409, "restored")

    def require_newest(self, seen: int | None) -> None:
        if seen not in (None, self.revision):
            raise Failure(409, "stale")

    def require_not_overtaken(self, move: Move, seen: int | None) -> None:
        if seen is None:
            return
        unseen = (entry for entry in self.entries(seen) if not self._is_own(entry))
        if seen > self.revision or overtaken(self.game, move, unseen):
            raise Failure(409, "stale")

    def _is_own(self, entry: Entry) -> bool:
        return entry.device == self.device and entry.revision > self.imported

    def write(self, stamp: Stamp, epoch: str | None, act: Act) -> tuple[Entry, bool]:
        """Append what `act` makes of this table, once. False if it was there already.

        If another writer gets in first, this table catches up and `act` is run again.
        """
        # A repeated id is rare and the store refuses it, so it is looked for only after a failure.
        earlier = None
        while earlier is None:
            try:
                if self.epoch == MOVED:
                    raise Failure(409, "moved")
                self.require_epoch(epoch)
                entry, state = act(stamp)
                if entry.kind != "undo":
                    require_room(state, entry.changes)
                if self._store.append(self.epoch, entry, state):
                    self.revision, self.state = entry.revision, state
                    return entry, True
                earlier = self._store.revision_of(stamp.id)
            except (Failure, Malformed, NothingTo, Refused):
                if (earlier := self._store.revision_of(stamp.id)) is None:
                    raise
            self._catch_up()
        if self.entry(earlier).digest != stamp.digest:
            raise Failure(409, "id_reused")
        return self.entry(earlier), False


def digest_of(request: object) -> str:
    """Entries hold this, and a write may be sent again after an upgrade: it must never change."""
    text = json.dumps(request, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:24]
