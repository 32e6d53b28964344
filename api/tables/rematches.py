"""Stores a rematch: the one table that follows a finished one.

It starts with a copy of the old table's devices, so their tokens open it. A device that was removed
earlier, or that joins the old table later, is not copied.
"""

from collections.abc import Iterator, Mapping

from api.stores.base import CREATOR, FIRST_EPOCH, MAX_STATE_BYTES, WholeTable
from api.tables import access
from api.tables.log_store import encode
from api.tables.manager import MAKER_NOTE, SEAT_NOTE, Tables
from trackers.core.model.state import State
from trackers.service.operations.rematches import match_seats
from trackers.service.problems import Failure
from trackers.service.table import Table

# The old table's note of the new table's id. It remains if the new table is deleted.
REMATCH_NOTE = "rematch"
# The new table's note of the highest device number that it copied.
LAST_COPIED_NOTE = "brought"


def find_rematch(tables: Tables, table: str) -> str | None:
    id = tables.store.notes(table).get(REMATCH_NOTE)
    return id if id and tables.store.invitation(id) else None


def start(tables: Tables, old: Table, opening: State) -> tuple[str, bool]:
    store, state = tables.store, encode(opening)
    if len(state) > MAX_STATE_BYTES:
        raise Failure(409, "table_full")
    previous_id, devices = store.notes(old.id).get(REMATCH_NOTE, ""), store.devices_by_token(old.id)
    if not devices:
        raise Failure(404, "no_such_table")
    if previous_id and store.invitation(previous_id):
        return previous_id, False
    id, seats = _derive_id(old.id, devices, previous_id), match_seats(old.state, opening)
    joined = max(map(access.device_number, devices.values()))
    notes = _copy_notes(tables, old.id, seats) | {LAST_COPIED_NOTE: str(joined)}
    content = id, old.game.id, state, state, ()
    is_created = False
    while not (is_created or store.invitation(id)):
        invitation = access.new_invitation()
        if not store.find_invited_table(invitation.code):
            new = WholeTable(*content, invitation, devices, joined, notes=notes)
            is_created = store.restore(new, FIRST_EPOCH, None)
    store.set_note(old.id, REMATCH_NOTE, id)
    # A removal from the old table during the copy could not reach this table, so repeat it.
    for device in set(store.devices(id)) - {CREATOR, *store.devices(old.id)}:
        if _was_copied(tables, id, device):
            tables.remove(id, device)
    return id, is_created


def remove_device_everywhere(tables: Tables, table: str, device: str) -> None:
    """Remove a device from a table, and from the rematches that it was copied to.

    The rematches come first in case of a crash, and again last in case one was just started.
    """
    for id in (*_rematches_with(tables, table, device), table):
        tables.remove(id, device)
    for id in _rematches_with(tables, table, device):
        tables.remove(id, device)


def _derive_id(old: str, devices: Mapping[str, str], deleted: str) -> str:
    """All requests derive the same id, so the store accepts only one. Guests cannot derive it."""
    secret = min(token_hash for token_hash, device in devices.items() if device == CREATOR)
    return access.sha256(f"{secret} {old} {deleted}")[:16]


def _copy_notes(tables: Tables, old: str, seats: Mapping[str, str]) -> dict[str, str]:
    notes = {MAKER_NOTE + link: maker for link, maker in tables.makers(old).items()}
    for device, players in tables.seats(old).items():
        new_seats = sorted(seats[seat] for seat in players if seat in seats)
        notes[SEAT_NOTE + device] = " ".join(new_seats)
    return notes


def _was_copied(tables: Tables, table: str, device: str) -> bool:
    """Devices that join later are numbered per table, so the same id may be another device."""
    return access.device_number(device) <= int(tables.store.notes(table).get(LAST_COPIED_NOTE, 0))


def _rematches_with(tables: Tables, table: str, device: str) -> Iterator[str]:
    while (id := find_rematch(tables, table)) and _was_copied(tables, id, device):
        yield (table := id)
