"""A table that an earlier release stored is upgraded, whole, when a phone first opens it."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any, NoReturn

import msgspec

from api.stores.base import Snapshot, Store, StoreDown, WholeTable, log_bytes
from api.tables import access
from api.tables.decoding import decoded
from api.tables.workload import Workload
from trackers.core.formats import FORMAT, NewerFormat, upgrade_table
from trackers.core.history.log import Entry
from trackers.core.model.shapes import Json
from trackers.registry import GAMES

IMPORTED = "imported"
BY_ID = {game.id: game for game in GAMES}
# Far longer than it takes to store an entry once it has been stamped.
MOST_SECONDS_TO_STORE = 120


@dataclass(frozen=True)
class Unsaved:
    """Stands in for a store that does not hold this upgraded table: it may have no room."""

    store: Store
    table: WholeTable
    cause: str

    def opening(self, table: str) -> bytes:
        return self.table.opening

    def entries(self, table: str, after: int, limit: int) -> list[bytes]:
        return [entry for _, entry in self.table.entries[after : after + limit]]

    def notes(self, table: str) -> dict[str, str]:
        return dict(self.table.notes)

    def append(self, *entry: object) -> NoReturn:
        raise StoreDown(self.cause)

    def revision_of(self, table: str, entry_id: str) -> int | None:
        return self.store.revision_of(table, entry_id)


def up_to_date(table: WholeTable) -> WholeTable:
    if table.format == FORMAT:
        return table
    if table.format > FORMAT:
        raise NewerFormat
    decode, game = msgspec.json.decode, BY_ID[table.game]
    entries = [decode(entry) for _, entry in table.entries]
    if table.format == 1:
        table = _with_import_noted(table, entries)
    old = {"opening": decode(table.opening), "entries": entries, "state": decode(table.state)}
    new = upgrade_table(old, table.format, game.upgrades, game.state_type)
    log = [(entry["id"], _in_full(entry, Entry)) for entry in new["entries"]]
    opening, state = (_in_full(new[name], game.state_type) for name in ("opening", "state"))
    return replace(table, opening=opening, entries=log, state=state, format=FORMAT)


def read_up_to_date(
    store: Store, id: str, token_hash: str, workload: Workload, *, saves: bool = True
) -> tuple[Store | Unsaved, Snapshot | None]:
    """The table in FORMAT, and where to read the rest of it."""
    while found := store.read(id, token_hash):
        if found.format == FORMAT:
            return store, found
        with workload:
            workload.wait_to_read(id, found.revision)
            # Another phone may have upgraded it meanwhile.
            stored = store.dump(id) if store.read(id, token_hash) == found else None
            if stored is None or store.read(id, token_hash) != found:
                continue
            workload.take_in(log_bytes(stored.entries))
            table = workload.run(partial(up_to_date, stored))
            try:
                if saves:
                    store.upgrade(table, found)
                    continue
            except StoreDown as error:
                copy = Unsaved(store, table, str(error))
            else:
                copy = Unsaved(store, table, "The table was opened only to be read.")
        return copy, replace(found, state=table.state, format=FORMAT)
    return store, None


def _in_full(json: Json, kind: type[Any]) -> bytes:
    """With every field written out, in order, as for a record that this release has built.

    msgspec leaves a missing field's default on the class, where neither `vars` nor its own encoder
    finds it. So whatever is stored in FORMAT has all its fields, and decoding need not add any.
    """
    encode = msgspec.json.encode
    return encode(asdict(decoded(encode(json), kind)))


def _with_import_noted(table: WholeTable, entries: list[Json]) -> WholeTable:
    """Format 1 did not say which entries came by import, but two things can show that one did.

    Its device never joined this table, or the table was last written long after its newest entry.
    """
    numbers = [access.highest_number([entry["device"]]) for entry in entries]
    imported = max((at for at, number in enumerate(numbers, 1) if number > table.joined), default=0)
    if entries and table.touched > _seconds(entries[-1]["at"]) + MOST_SECONDS_TO_STORE:
        imported = len(entries)
    notes = {IMPORTED: str(imported)} if imported else {}
    return replace(table, joined=max([table.joined, *numbers]), notes={**table.notes, **notes})


def _seconds(moment: str) -> float:
    """An import may have brought a moment that is in no calendar."""
    try:
        return datetime.fromisoformat(moment).timestamp()
    except ValueError:
        return 0
