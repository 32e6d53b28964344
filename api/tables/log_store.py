"""Adapts one table of a Store, which handles bytes, to the service's LogStore."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec

from api.stores.base import MAX_STATE_BYTES, Store, TableFull
from api.tables.access import has_right
from api.tables.decoding import decode_stored
from api.tables.formats import IMPORTED_NOTE
from api.tables.state_cache import CachedState, StateCache
from api.tables.transfers import read_transfer_state, update_transfer_state
from api.tables.upgrading import UnsavedUpgrade, read_and_upgrade
from api.tables.workload import Workload
from trackers.core.formats import NewerFormat
from trackers.core.game import Game
from trackers.core.history.log import Entry
from trackers.core.model.state import State
from trackers.service.calls import Right
from trackers.service.problems import Failure
from trackers.service.store import Head
from trackers.service.transfer_state import TransferState

encode = msgspec.json.Encoder().encode
decode_entry = partial(decode_stored, kind=Entry)


@dataclass
class StoredLog:
    """Each `head` checks the token. The operator's commands pass no `right`, and need no token."""

    store: Store
    games: Mapping[str, Game[Any]]
    states: StateCache
    id: str
    token_hash: str
    right: Right | None
    workload: Workload
    _game: Game[Any] = field(init=False)
    _epoch: str = field(init=False)
    _source: Store | UnsavedUpgrade = field(init=False)

    def head(self) -> Head:
        self._source, found = read_and_upgrade(
            self.store, self.id, self.token_hash, self.workload, save=bool(self.right)
        )
        # Without a valid token, the reply does not reveal whether the table exists.
        if found is None or (self.right and found.device is None):
            raise Failure(404, "no_such_table")
        if found.game not in self.games:
            raise NewerFormat
        device, self._game, self._epoch = found.device or "", self.games[found.game], found.epoch
        if self.right and not has_right(device, self.right):
            raise Failure(403, "creator_only" if self.right == "create" else "watching_only")
        self.workload.set_state(found.state)
        cached = self.states.get(self.id, found.state, self._game.state_type)
        return Head(self._game, found.epoch, found.revision, cached.state, device)

    def opening(self) -> State:
        opening = self._source.opening(self.id)
        if opening is None:
            raise Failure(404, "no_such_table")
        return decode_stored(opening, self._game.state_type)

    def entries(self, after: int, count: int) -> list[Entry]:
        self.workload.lock_table(self.id, count)
        found = self._source.entries(self.id, after, count)
        if len(found) < count:
            raise Failure(404, "no_such_table")
        self.workload.add_input(sum(map(len, found)))
        return self.workload.run(lambda: [decode_entry(entry) for entry in found])

    def revision_of(self, entry_id: str) -> int | None:
        return self._source.revision_of(self.id, entry_id)

    def imported(self) -> int:
        return int(self._source.notes(self.id).get(IMPORTED_NOTE, 0))

    def append(self, epoch: str, entry: Entry, state: State) -> bool:
        cached = CachedState(encode(state), state)
        if len(cached.json) > MAX_STATE_BYTES:
            raise Failure(409, "table_full")
        content = entry.id, encode(entry), cached.json, self.token_hash
        try:
            is_stored = self._source.append(self.id, epoch, entry.revision, *content)
        except TableFull:
            raise Failure(409, "table_full") from None
        if is_stored:
            self.states.put(self.id, cached)
        return is_stored

    def transfer_state(self) -> TransferState:
        return read_transfer_state(self.store.notes(self.id), self._epoch)

    def update_transfer_state(self, change: Callable[[TransferState], TransferState]) -> None:
        update_transfer_state(self.store, self.id, change)
