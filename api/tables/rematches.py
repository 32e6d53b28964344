"""The one table that follows a finished one.

It starts with a copy of that table's devices, so their tokens open it and none is handed out. A
device that was removed before, or that joins the old table later, is simply not among them.
"""

from collections.abc import Iterator, Mapping

from api.stores.base import CREATOR, FIRST_EPOCH, MOST_STATE_BYTES, WholeTable
from api.tables import access
from api.tables.log_store import encode
from api.tables.stored import MAKER_OF, SEAT_OF, Tables
from trackers.core.model.state import State
from trackers.service.operations.rematches import match_seats
from trackers.service.problems import Failure
from trackers.service.table import Table

# The old table's note of the new one's id, which stays if that table is deleted.
REMATCH = "rematch"
# The new table's note of the highest device number that it took over.
BROUGHT = "brought"


def rematch_of(tables: Tables, table: str) -> str | None:
    id = tables.store.notes(table).get(REMATCH)
    return id if id and tables.store.invitation(id) else None


def start(tables: Tables, old: Table, opening: State) -> tuple[str, bool]:
    store, state = tables.store, encode(opening)
    if len(state) > MOST_STATE_BYTES:
        raise Failure(409, "table_full")
    noted, holders = store.notes(old.id).get(REMATCH, ""), store.holders(old.id)
    if not holders:
        raise Failure(404, "no_such_table")
    if noted and store.invitation(noted):
        return noted, False
    id, joined = _next_id(old.id, holders, noted), max(map(access.number_of, holders.values()))
    notes = _notes(tables, old.id, match_seats(old.state, opening)) | {BROUGHT: str(joined)}
    content = id, old.game.id, state, state, ()
    is_made = False
    while not (is_made or store.invitation(id)):
        invitation = access.new_invitation()
        if not store.invited_to(invitation.code):
            new = WholeTable(*content, invitation, holders, joined, notes=notes)
            is_made = store.restore(new, FIRST_EPOCH, None)
    store.note(old.id, REMATCH, id)
    # A device that was removed meanwhile could not yet be followed here.
    for device in set(store.devices(id)) - {CREATOR, *store.devices(old.id)}:
        if _was_brought(tables, id, device):
            tables.remove(id, device)
    return id, is_made


def remove_onwards(tables: Tables, table: str, device: str) -> None:
    """From a table and the rematches that it was brought to.

    Those go first, in case this is cut short, and again last, in case one was started meanwhile.
    """
    for id in (*_brought_to(tables, table, device), table):
        tables.remove(id, device)
    for id in _brought_to(tables, table, device):
        tables.remove(id, device)


def _next_id(old: str, holders: Mapping[str, str], deleted: str) -> str:
    """Every request works out the same id, so the store takes only the first. No guest can."""
    secret = min(hashed for hashed, device in holders.items() if device == CREATOR)
    return access.hashed(f"{secret} {old} {deleted}")[:16]


def _notes(tables: Tables, old: str, seats: Mapping[str, str]) -> dict[str, str]:
    notes = {MAKER_OF + link: maker for link, maker in tables.makers(old).items()}
    for device, players in tables.seats(old).items():
        notes[SEAT_OF + device] = " ".join(sorted(seats[each] for each in players if each in seats))
    return notes


def _was_brought(tables: Tables, table: str, device: str) -> bool:
    """Each table numbers its later devices by itself, so those may share an id and no more."""
    return access.number_of(device) <= int(tables.store.notes(table).get(BROUGHT, 0))


def _brought_to(tables: Tables, table: str, device: str) -> Iterator[str]:
    while (id := rematch_of(tables, table)) and _was_brought(tables, id, device):
        yield (table := id)
