"""Closing a table whose game goes on elsewhere. web/src/phone/departure.ts has the same rules."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import msgspec

from api.stores.base import FIRST_EPOCH, NoteChange, Store, WholeTable
from trackers.service.problems import Failure
from trackers.service.store import MOVED

# The names of two notes.
DEPARTURE, EPOCH_BEFORE = "departure", "epoch_before_moving"
MOST_ENDED = 50

Status = Literal["open", "under_way", "confirmed"]


@dataclass(frozen=True)
class Departure:
    """`transfer` is the one under way. The `ended` ones are kept, to refuse their late requests."""

    moved: bool = False
    transfer: str | None = None
    ended: tuple[str, ...] = ()

    @property
    def status(self) -> Status:
        return "under_way" if self.transfer else "confirmed" if self.moved else "open"

    def close(self, transfer: str) -> "Departure":
        if transfer in self.ended:
            raise Failure(409, "transfer_ended")
        if self.moved and transfer != self.transfer:
            raise Failure(409, "moved")
        return replace(self, moved=True, transfer=transfer)

    def confirm(self, transfer: str | None) -> "Departure":
        if transfer in (None, self.transfer):
            return Departure(True, None, self._ended_with(self.transfer))
        if self.status != "confirmed":
            raise Failure(409, "transfer_ended")
        return self

    def reopen(self, transfer: str | None) -> "Departure":
        if transfer in (None, self.transfer):
            return Departure(False, None, self._ended_with(self.transfer))
        return replace(self, ended=self._ended_with(transfer))

    def _ended_with(self, transfer: str | None) -> tuple[str, ...]:
        if transfer is None or transfer in self.ended:
            return self.ended
        return (*self.ended, transfer)[-MOST_ENDED:]


def departure_in(notes: Mapping[str, str], epoch: str) -> Departure:
    """Read the epoch before the notes. It decides only for a table that has no such note."""
    if DEPARTURE in notes:
        return msgspec.json.decode(notes[DEPARTURE], type=Departure)
    return Departure(moved=epoch == MOVED)


def change_departure(store: Store, table: str, change: Callable[[Departure], Departure]) -> None:
    """A table that is reopened has its old epoch again: its log is as its phones knew it."""
    while found := store.read(table, ""):
        notes = store.notes(table)
        new = change(departure_in(notes, found.epoch))
        open_epoch = notes.get(EPOCH_BEFORE, FIRST_EPOCH) if found.epoch == MOVED else found.epoch
        if new.moved and found.epoch != MOVED:
            store.note(table, EPOCH_BEFORE, open_epoch)
        note = NoteChange(DEPARTURE, notes.get(DEPARTURE, ""), msgspec.json.encode(new).decode())
        if store.rename_epoch(table, found.epoch, MOVED if new.moved else open_epoch, note):
            return


def with_new_epoch(table: WholeTable) -> tuple[WholeTable, str]:
    """For a restore. A closed table stays closed, and gets its new epoch if it is reopened."""
    epoch = secrets.token_hex(8)
    if not departure_in(table.notes, epoch).moved:
        return table, epoch
    return replace(table, notes={**table.notes, EPOCH_BEFORE: epoch}), MOVED
