"""Stores a table's TransferState, in a note and in the table's epoch."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace

import msgspec

from api.stores.base import FIRST_EPOCH, NoteChange, Store, WholeTable
from trackers.service.store import MOVED
from trackers.service.transfer_state import TransferState

STATE_NOTE, OPEN_EPOCH_NOTE = "departure", "epoch_before_moving"


def read_transfer_state(notes: Mapping[str, str], epoch: str) -> TransferState:
    """Read the epoch before the notes. The epoch counts only if the table has no such note."""
    if STATE_NOTE in notes:
        return msgspec.json.decode(notes[STATE_NOTE], type=TransferState)
    return TransferState(moved=epoch == MOVED)


def update_transfer_state(
    store: Store, table: str, change: Callable[[TransferState], TransferState]
) -> None:
    """A reopened table gets its old epoch back, since its log has not changed."""
    while snapshot := store.read(table, ""):
        epoch, notes = snapshot.epoch, store.notes(table)
        new = change(read_transfer_state(notes, epoch))
        open_epoch = notes.get(OPEN_EPOCH_NOTE, FIRST_EPOCH) if epoch == MOVED else epoch
        if new.moved and epoch != MOVED:
            store.set_note(table, OPEN_EPOCH_NOTE, open_epoch)
        note = NoteChange(STATE_NOTE, notes.get(STATE_NOTE, ""), msgspec.json.encode(new).decode())
        if store.change_epoch(table, epoch, MOVED if new.moved else open_epoch, note):
            return


def with_new_epoch(table: WholeTable) -> tuple[WholeTable, str]:
    """For a restore. A closed table stays closed, and gets its new epoch if it is reopened."""
    epoch = secrets.token_hex(8)
    if not read_transfer_state(table.notes, epoch).moved:
        return table, epoch
    return replace(table, notes={**table.notes, OPEN_EPOCH_NOTE: epoch}), MOVED
