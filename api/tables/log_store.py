"""One table of a store, as the service's LogStore: bytes below, records above."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import msgspec

from api.stores.base import MOST_STATE_BYTES, Store, TableFull
from api.tables.access import has_right
from api.tables.decoding import decoded
from api.tables.formats import IMPORTED
from api.tables.state_cache import KnownState, States
from api.tables.transfers import read_transfer_state, update_transfer_state
from api.tables.upgrading import Unsaved, read_up_to_date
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
decode_entry = partial(decoded, kind=Entry)


@dataclass
class StoredLog:
    """The token is shown at each reading of the head. The operator needs none, and no `right`."""

    store: Store
    games: Mapping[str, Game[Any]]
    states: States
    id: str
    token_hash: str
    right: Right | None
    workload: Workload
    _game: Game[Any] = field(init=False)
    _epoch: str = field(init=False)
    _source: Store | Unsaved = field(init=False)

    def head(self) -> Head:
        self._source, found = read_up_to_date(
            self.store, self.id, self.token_hash, self.workload, saves=bool(self.right)
        )
        # A stranger is not told whether the table exists.
        if found is None or (self.right and found.device is None):
            raise Failure(404, "no_such_table")
        if found.game not in self.games:
            raise NewerFormat
        device, self._game, self._epoch = found.device or "", self.games[found.game], found.epoch
        if self.right and not has_right(device, self.right):
            raise Failure(403, "creator_only" if self.right == "create" else "watching_only")
        self.workload.work_on(found.state)
        known = self.states.decoded(self.id, found.state, self._game.state_type)
        return Head(self._game, found.epoch, found.revision, known.state, device)

    def opening(self) -> State:
        opening = self._source.opening(self.id)
        if opening is None:
            raise Failure(404, "no_such_table")
        return decoded(opening, self._game.state_type)

    def entries(self, after: int, count: int) -> list[Entry]:
        self.workload.wait_to_read(self.id, count)
        found = self._source.entries(self.id, after, count)
        if len(found) < count:
            raise Failure(404, "no_such_table")
        self.workload.take_in(sum(map(len, found)))
        return self.workload.run(lambda: [decode_entry(entry) for entry in found])

    def revision_of(self, entry_id: str) -> int | None:
        return self._source.revision_of(self.id, entry_id)

    def imported(self) -> int:
        return int(self._source.notes(self.id).get(IMPORTED, 0))

    def append(self, epoch: str, entry: Entry, state: State) -> bool:
        known = KnownState(encode(state), state)
        if len(known.json) > MOST_STATE_BYTES:
            raise Failure(409, "table_full")
        content = entry.id, encode(entry), known.json, self.token_hash
        try:
            is_stored = self._source.append(self.id, epoch, entry.revision, *content)
        except TableFull:
            raise Failure(409, "table_full") from None
        if is_stored:
            self.states.keep(self.id, known)
        return is_stored

    def transfer_state(self) -> TransferState:
        return read_transfer_state(self.store.notes(self.id), self._epoch)

    def update_transfer_state(self, change: Callable[[TransferState], TransferState]) -> None:
        update_transfer_state(self.store, self.id, change)
