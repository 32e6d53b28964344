"""A table that a phone keeps, in memory. The browser's storage is asynchronous, so the worker
hands a table in before a request, and stores what is `unsaved` before it passes the reply on.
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
from trackers.service.store import MOST_ENTRIES, MOVED, Head
from trackers.service.transfer_state import TransferState

# A phone's table is never restored in place, and has one device.
EPOCH, DEVICE = "0", "d1"


def text_of(record: object) -> str:
    return json.dumps(record, default=vars, ensure_ascii=False, separators=(",", ":"))


def decoded(kind: type, stored: Json) -> Any:
    """A field that this release does not know would be erased by its next write."""
    try:
        return from_json(kind, stored)
    except Malformed:
        raise Failure(409, "kept_by_later") from None


@dataclass
class KeptLog:
    """An entry stays JSON until it is asked for. The first `saved` are stored as they are here."""

    game: Game[Any]
    first: State
    log: list[Entry | Json]
    state: State
    started_with: int
    saved: int = 0
    transfer: TransferState = field(default_factory=TransferState)
    is_changed: bool = field(default=False, init=False)

    @classmethod
    def read(cls, games: Mapping[str, Game[Any]], stored: Json) -> "KeptLog":
        """An earlier format is upgraded here, and stored whole with the next entry."""
        table = {name: json.loads(stored[name]) for name in ("opening", "state")}
        table["entries"] = [json.loads(entry) for entry in stored["entries"]]
        try:
            if not (game := games.get(stored["game"])):
                raise NewerFormat
            table = upgrade_table(table, stored["format"], game.upgrades, game.state_type)
        except NewerFormat:
            raise Failure(409, "kept_by_later") from None
        opening, state = (decoded(game.state_type, table[name]) for name in ("opening", "state"))
        saved = len(table["entries"]) if stored["format"] == FORMAT else 0
        transfer = TransferState(
            bool(stored.get("moved")), stored.get("transfer"), tuple(stored.get("ended", ()))
        )
        return cls(game, opening, table["entries"], state, stored["imported"], saved, transfer)

    def unsaved(self) -> Json:
        """The table as it is to be stored, with only its last `entries`."""
        entries, self.saved, self.is_changed = self.log[self.saved :], len(self.log), False
        return {
            "format": FORMAT,
            "game": self.game.id,
            "revision": len(self.log),
            "imported": self.started_with,
            "opening": text_of(self.first),
            "state": text_of(self.state),
            "entries": [text_of(entry) for entry in entries],
            **{name: value for name, value in vars(self.transfer).items() if value},
        }

    def head(self) -> Head:
        epoch = MOVED if self.transfer.moved else EPOCH
        return Head(self.game, epoch, len(self.log), self.state, DEVICE)

    def opening(self) -> State:
        return self.first

    def entries(self, after: int, count: int) -> Sequence[Entry]:
        page = self.log[after : after + count]
        found = [each if isinstance(each, Entry) else decoded(Entry, each) for each in page]
        self.log[after : after + count] = found
        return found

    def revision_of(self, entry_id: str) -> int | None:
        ids = (each.id if isinstance(each, Entry) else each["id"] for each in self.log)
        return next((at for at, id in enumerate(ids, 1) if id == entry_id), None)

    def imported(self) -> int:
        return self.started_with

    def append(self, epoch: str, entry: Entry, state: State) -> bool:
        if self.revision_of(entry.id):
            return False
        if len(self.log) >= MOST_ENTRIES:
            raise Failure(409, "table_full")
        self.log.append(entry)
        self.state, self.is_changed = state, True
        return True

    def transfer_state(self) -> TransferState:
        return self.transfer

    def update_transfer_state(self, change: Callable[[TransferState], TransferState]) -> None:
        if (new := change(self.transfer)) != self.transfer:
            self.transfer, self.is_changed = new, True
