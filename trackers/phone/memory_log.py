"""A phone's table, in memory.

The browser's storage is asynchronous, so the worker passes the table in before a request, and
stores the unsaved part before it returns the reply.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from trackers.core.formats import FORMAT, NewerFormat, upgrade_table
from trackers.core.game import Game
from trackers.core.history.log import Entry
from trackers.core.model.shapes import Json, Malformed, from_json
from trackers.core.model.state import State
from trackers.service.problems import Failure
from trackers.service.store import MAX_ENTRIES, MOVED, Head
from trackers.service.transfer_state import TransferState

# A phone's table is never restored in place, and has one device.
EPOCH, DEVICE = "0", "d1"


def dump_json(record: object) -> str:
    return json.dumps(record, default=vars, ensure_ascii=False, separators=(",", ":"))


def decode_stored(kind: type, stored: Json) -> Any:
    """Reject an unknown field, since the next write would erase it."""
    try:
        return from_json(kind, stored)
    except Malformed:
        raise Failure(409, "kept_by_later") from None


@dataclass
class MemoryLog:
    """An entry stays JSON until it is needed. The first `saved` entries are already stored."""

    game: Game[Any]
    opening_state: State
    log: list[Entry | Json]
    state: State
    imported_count: int
    saved: int = 0
    transfer: TransferState = field(default_factory=TransferState)
    is_changed: bool = field(default=False, init=False)

    @classmethod
    def read(cls, games: Mapping[str, Game[Any]], stored: Json) -> "MemoryLog":
        """An earlier format is upgraded here, and stored whole with the next entry."""
        table = {name: json.loads(stored[name]) for name in ("opening", "state")}
        table["entries"] = [json.loads(entry) for entry in stored["entries"]]
        try:
            if not (game := games.get(stored["game"])):
                raise NewerFormat
            table = upgrade_table(table, stored["format"], game.upgrades, game.state_type)
        except NewerFormat:
            raise Failure(409, "kept_by_later") from None
        opening, state = (
            decode_stored(game.state_type, table[name]) for name in ("opening", "state")
        )
        saved = len(table["entries"]) if stored["format"] == FORMAT else 0
        transfer = TransferState(
            bool(stored.get("moved")), stored.get("transfer"), tuple(stored.get("ended", ()))
        )
        return cls(game, opening, table["entries"], state, stored["imported"], saved, transfer)

    def take_unsaved(self) -> Json:
        """The table to store, with only the `entries` that are not stored yet."""
        entries, self.saved, self.is_changed = self.log[self.saved :], len(self.log), False
        return {
            "format": FORMAT,
            "game": self.game.id,
            "revision": len(self.log),
            "imported": self.imported_count,
            "opening": dump_json(self.opening_state),
            "state": dump_json(self.state),
            "entries": [dump_json(entry) for entry in entries],
            **{name: value for name, value in vars(self.transfer).items() if value},
        }

    def head(self) -> Head:
        epoch = MOVED if self.transfer.moved else EPOCH
        return Head(self.game, epoch, len(self.log), self.state, DEVICE)

    def opening(self) -> State:
        return self.opening_state

    def entries(self, after: int, count: int) -> Sequence[Entry]:
        page = self.log[after : after + count]
        entries = [each if isinstance(each, Entry) else decode_stored(Entry, each) for each in page]
        self.log[after : after + count] = entries
        return entries

    def revision_of(self, entry_id: str) -> int | None:
        ids = (each.id if isinstance(each, Entry) else each["id"] for each in self.log)
        return next((revision for revision, id in enumerate(ids, 1) if id == entry_id), None)

    def imported(self) -> int:
        return self.imported_count

    def append(self, epoch: str, entry: Entry, state: State) -> bool:
        if self.revision_of(entry.id):
            return False
        if len(self.log) >= MAX_ENTRIES:
            raise Failure(409, "table_full")
        self.log.append(entry)
        self.state, self.is_changed = state, True
        return True

    def transfer_state(self) -> TransferState:
        return self.transfer

    def update_transfer_state(self, change: Callable[[TransferState], TransferState]) -> None:
        if (new := change(self.transfer)) != self.transfer:
            self.transfer, self.is_changed = new, True
