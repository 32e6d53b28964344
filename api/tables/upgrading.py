"""Upgrades a whole table of an earlier format when a phone first opens it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NoReturn

from api.stores.base import Snapshot, Store, StoreDown, WholeTable, log_bytes
from api.tables.formats import upgrade_stored_table
from api.tables.workload import Workload
from trackers.core.formats import FORMAT


@dataclass(frozen=True)
class UnsavedUpgrade:
    """Serves an upgraded table from memory when it was not saved, as on a full disk."""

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


def read_and_upgrade(
    store: Store, id: str, token_hash: str, workload: Workload, *, save: bool = True
) -> tuple[Store | UnsavedUpgrade, Snapshot | None]:
    """The table in FORMAT, and where to read the rest of it."""
    while snapshot := store.read(id, token_hash):
        if snapshot.format == FORMAT:
            return store, snapshot
        with workload:
            workload.lock_table(id, snapshot.revision)
            # Another phone may have upgraded it meanwhile.
            stored = store.dump(id) if store.read(id, token_hash) == snapshot else None
            if stored is None or store.read(id, token_hash) != snapshot:
                continue
            workload.add_input(log_bytes(stored.entries))
            table = workload.run(partial(upgrade_stored_table, stored))
            try:
                if save:
                    store.upgrade(table, snapshot)
                    continue
            except StoreDown as error:
                copy = UnsavedUpgrade(store, table, str(error))
            else:
                copy = UnsavedUpgrade(store, table, "The table was opened only to be read.")
        return copy, replace(snapshot, state=table.state, format=FORMAT)
    return store, None
