"""Reads and writes tables in SQLite."""

import sqlite3
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from api.stores.base import (
    FIRST_EPOCH,
    MAX_DEVICES,
    MAX_LOG_BYTES,
    Invitation,
    Listener,
    NoteChange,
    Notice,
    Snapshot,
    Store,
    TableFull,
    TooManyDevices,
    WholeTable,
    log_bytes,
)
from api.stores.embedded.database import Database
from api.stores.formats import format_column, select_notes
from trackers.core.formats import FORMAT
from trackers.service.store import MAX_ENTRIES


class EmbeddedStore(Store):
    def __init__(self, folder: Path, thread: Executor | None = None) -> None:
        self.database = Database(folder, thread or ThreadPoolExecutor(1))
        self._listeners: list[Listener] = []

    def create(self, table: WholeTable) -> bool:
        return bool(self.database.write(lambda db: _insert(db, table, FIRST_EPOCH)))

    def read(self, table: str, token_hash: str) -> Snapshot | None:
        def select(db: sqlite3.Connection) -> Snapshot | None:
            row = db.execute(
                f"SELECT game, revision, state, device, epoch, {format_column(db)} FROM tables"
                " LEFT JOIN devices ON table_id = id AND token_hash = ? WHERE id = ?",
                (token_hash, table),
            ).fetchone()
            return Snapshot(*row) if row else None

        return self.database.read(select, short=True)

    def opening(self, table: str) -> bytes | None:
        opening: bytes | None = self.database.value(
            "SELECT opening FROM tables WHERE id = ?", table
        )
        return opening

    def entries(self, table: str, after: int, limit: int) -> list[bytes]:
        query = "SELECT entry FROM entries WHERE table_id = ? AND revision > ? ORDER BY revision"
        return [entry for (entry,) in self.database.rows(f"{query} LIMIT ?", table, after, limit)]

    def revision_of(self, table: str, entry_id: str) -> int | None:
        query = "SELECT revision FROM entries WHERE table_id = ? AND id = ?"
        revision: int | None = self.database.value(query, table, entry_id)
        return revision

    def append(
        self,
        table: str,
        epoch: str,
        revision: int,
        entry_id: str,
        entry: bytes,
        state: bytes,
        token_hash: str = "",
    ) -> bool:
        expected = table, epoch, revision - 1, token_hash, token_hash

        def insert(db: sqlite3.Connection) -> bool:
            updated = db.execute(
                "UPDATE tables SET revision = ?, state = ?, touched = ?, bytes = bytes + ?"
                f" WHERE id = ? AND epoch = ? AND revision = ? AND format = {FORMAT}"
                " AND (? = '' OR EXISTS"
                " (SELECT 1 FROM devices WHERE table_id = tables.id AND token_hash = ?))",
                (revision, state, int(time.time()), len(entry), *expected),
            )
            if not updated.rowcount:
                return False
            (size,) = db.execute("SELECT bytes FROM tables WHERE id = ?", (table,)).fetchone()
            if size > MAX_LOG_BYTES or revision > MAX_ENTRIES:
                raise TableFull
            db.execute(
                "INSERT INTO entries VALUES (?, ?, ?, ?)", (table, revision, entry_id, entry)
            )
            return True

        stored = bool(self.database.write(insert, short=True))
        if stored:
            self._notify(Notice(table, epoch, entry))
        return stored

    def invitation(self, table: str) -> Invitation | None:
        rows = self.database.rows("SELECT code, secret FROM tables WHERE id = ?", table)
        return Invitation(*rows[0]) if rows else None

    def set_invitation(self, table: str, invitation: Invitation) -> bool:
        update = "UPDATE tables SET code = ?, secret = ? WHERE id = ?"
        return self.database.execute(update, invitation.code, invitation.secret, table)

    def find_invited_table(self, code_or_secret: str) -> str | None:
        query = "SELECT id FROM tables WHERE code = ? OR secret = ?"
        table: str | None = self.database.value(query, code_or_secret, code_or_secret)
        return table

    def add_device(self, table: str, token_hash: str, kind: str = "d") -> str | None:
        def insert(db: sqlite3.Connection) -> str | None:
            db.execute("UPDATE tables SET joined = joined + 1 WHERE id = ?", (table,))
            count = db.execute("SELECT count(*) FROM devices WHERE table_id = ?", (table,))
            if count.fetchone()[0] >= MAX_DEVICES:
                raise TooManyDevices
            row = db.execute("SELECT joined FROM tables WHERE id = ?", (table,)).fetchone()
            if row is None:
                return None
            device = f"{kind}{row[0]}"
            db.execute("INSERT INTO devices VALUES (?, ?, ?)", (table, token_hash, device))
            return device

        return self.database.write(insert)

    def devices_by_token(self, table: str) -> dict[str, str]:
        return dict(
            self.database.rows("SELECT token_hash, device FROM devices WHERE table_id = ?", table)
        )

    def move_tokens(self, table: str, device: str, to: str) -> None:
        update = (
            "UPDATE devices SET device = ? WHERE table_id = ? AND device = ?"
            " AND ? IN (SELECT device FROM devices WHERE table_id = ?)"
        )
        self.database.execute(update, to, table, device, to, table)

    def remove_device(self, table: str, device: str) -> None:
        key = table, device

        def delete(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM devices WHERE table_id = ? AND device = ?", key)
            db.execute("DELETE FROM notes WHERE table_id = ? AND name GLOB '*:' || ?", key)

        self.database.write(delete)
        self._notify(Notice(table))

    def notes(self, table: str) -> dict[str, str]:
        return self.database.read(lambda db: select_notes(db, table)) or {}

    def set_note(self, table: str, name: str, text: str) -> None:
        self.database.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", table, name, text)

    def change_epoch(self, table: str, expected: str, epoch: str, note: NoteChange) -> bool:
        def rename(db: sqlite3.Connection) -> bool:
            if select_notes(db, table).get(note.name, "") != note.expected:
                return False
            update = "UPDATE tables SET epoch = ? WHERE id = ? AND epoch = ?"
            if not db.execute(update, (epoch, table, expected)).rowcount:
                return False
            values = table, note.name, note.text
            db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", values)
            return True

        renamed = bool(self.database.write(rename))
        self._notify(Notice(table))
        return renamed

    def delete(self, table: str) -> None:
        self.database.reserve.run_with_space(
            lambda: self.database.execute("DELETE FROM tables WHERE id = ?", table)
        )
        self._notify(Notice(table))

    def tables(self) -> Iterator[str]:
        return (table for (table,) in self.database.rows("SELECT id FROM tables"))

    def count(self) -> int:
        return int(self.database.value("SELECT count(*) FROM tables"))

    def touched(self, table: str) -> int | None:
        touched: int | None = self.database.value("SELECT touched FROM tables WHERE id = ?", table)
        return touched

    def dump(self, table: str) -> WholeTable | None:
        def select(db: sqlite3.Connection) -> WholeTable | None:
            def rows(query: str) -> list[Any]:
                return db.execute(query, (table,)).fetchall()

            found = rows(
                f"SELECT game, opening, state, code, secret, joined, touched, {format_column(db)}"
                " FROM tables WHERE id = ?"
            )
            if not found:
                return None
            game, opening, state, code, secret, joined, touched, format = found[0]
            entries = rows("SELECT id, entry FROM entries WHERE table_id = ? ORDER BY revision")
            devices = dict(rows("SELECT token_hash, device FROM devices WHERE table_id = ?"))
            access = Invitation(code, secret), devices, joined
            notes = select_notes(db, table)
            return WholeTable(table, game, opening, state, entries, *access, touched, notes, format)

        return self.database.read(select)

    def restore(self, table: WholeTable, epoch: str, replacing: int | None) -> bool:
        def replace(db: sqlite3.Connection) -> bool:
            delete = "DELETE FROM tables WHERE id = ? AND revision = ?"
            deleted = db.execute(delete, (table.id, replacing)).rowcount
            return bool(deleted or replacing is None) and _insert(db, table, epoch)

        restored = bool(self.database.write(replace))
        self._notify(Notice(table.id))
        return restored

    def upgrade(self, table: WholeTable, expected: Snapshot) -> bool:
        def rewrite(db: sqlite3.Connection) -> bool:
            game = table.format, table.opening, table.state, log_bytes(table.entries)
            condition = table.id, expected.format, expected.epoch, len(table.entries)
            updated = db.execute(
                "UPDATE tables SET format = ?, opening = ?, state = ?, bytes = ?,"
                " joined = max(joined, ?) WHERE id = ? AND format = ? AND epoch = ?"
                " AND revision = ?",
                (*game, table.joined, *condition),
            )
            if updated.rowcount:
                _write_log_and_notes(db, table)
            return bool(updated.rowcount)

        return bool(self.database.write(rewrite))

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def ping(self) -> None:
        self.database.rows("SELECT 1 FROM tables LIMIT 1")
        self.database.require_free_space()

    def close(self) -> None:
        self.database.close()

    def _notify(self, notice: Notice) -> None:
        for listener in self._listeners:
            listener(notice)


def _insert(db: sqlite3.Connection, table: WholeTable, epoch: str) -> bool:
    header = table.id, table.game, table.invitation.code, table.invitation.secret, table.joined
    content = len(table.entries), table.opening, table.state
    db.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*header, *content, epoch, log_bytes(table.entries), table.touched, table.format),
    )
    devices = ((table.id, *device) for device in table.devices.items())
    db.executemany("INSERT INTO devices VALUES (?, ?, ?)", devices)
    _write_log_and_notes(db, table)
    return True


def _write_log_and_notes(db: sqlite3.Connection, table: WholeTable) -> None:
    db.execute("DELETE FROM entries WHERE table_id = ?", (table.id,))
    entries = ((table.id, revision, *entry) for revision, entry in enumerate(table.entries, 1))
    db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", entries)
    notes = ((table.id, *note) for note in table.notes.items())
    db.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", notes)
