"""The store that needs no set-up: one SQLite file, for one server process."""

import fcntl
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from typing import IO, Any, TypeVar

from api.stores.base import (
    FIRST_EPOCH,
    MOST_DEVICES,
    MOST_LOG_BYTES,
    ROOM_FOR_A_MOVE,
    Invitation,
    Listener,
    NewTable,
    NoteChange,
    Notice,
    Snapshot,
    Store,
    StoreDown,
    TableFull,
    TooManyDevices,
    WholeTable,
    log_bytes,
)
from api.stores.spare import Spare
from trackers.core.formats import FORMAT, NewerFormat
from trackers.service.store import MOST_ENTRIES

T = TypeVar("T")

# What each format added to the file. A file's `user_version` is the latest format in it.
LAYOUT = {
    1: """
        CREATE TABLE tables (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            code TEXT NOT NULL UNIQUE,
            secret TEXT NOT NULL UNIQUE,
            joined INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            opening BLOB NOT NULL,
            state BLOB NOT NULL,
            epoch TEXT NOT NULL,
            bytes INTEGER NOT NULL,
            touched INTEGER NOT NULL
        );
        CREATE TABLE devices (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            token_hash TEXT NOT NULL,
            device TEXT NOT NULL,
            PRIMARY KEY (table_id, token_hash)
        );
        CREATE TABLE entries (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            id TEXT NOT NULL,
            entry BLOB NOT NULL,
            PRIMARY KEY (table_id, revision),
            UNIQUE (table_id, id)
        )""",
    2: """
        ALTER TABLE tables ADD format INTEGER NOT NULL DEFAULT 1;
        CREATE TABLE notes (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            name TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (table_id, name)
        )""",
}


def lock_folder(folder: Path) -> IO[bytes]:
    """Raises BlockingIOError if another server has the folder. The lock lasts until closed."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / "server.lock").touch(mode=0o600)
    lock = (folder / "server.lock").open("wb")
    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    return lock


class EmbeddedStore(Store):
    def __init__(self, folder: Path, thread: Executor | None = None) -> None:
        """SQLite runs on one thread of its own, so that waiting for the disk stalls no stream."""
        self._thread = thread or ThreadPoolExecutor(1)
        self._listeners: list[Listener] = []
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._spare = Spare(folder)
        self._path = folder / "tables.sqlite3"
        if not self._path.exists():
            self._path.touch(mode=0o600)
        try:
            self._db = sqlite3.connect(self._path, check_same_thread=False)
        except sqlite3.Error as error:
            raise StoreDown(f"{self._path}: {error}") from error
        try:
            is_new = not self._spare.spend_on(lambda: self._run(_version))
        except NewerFormat:
            self.close()
            raise
        settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        # On macOS only a full fsync reaches the disk.
        self._run(lambda db: db.executescript(f"{settings} PRAGMA fullfsync = ON;"))
        if is_new:
            self._write(lambda db: None)

    def create(self, table: NewTable) -> bool:
        return bool(self._write(lambda db: _insert(db, WholeTable.of(table), FIRST_EPOCH)))

    def read(self, table: str, token_hash: str) -> Snapshot | None:
        def select(db: sqlite3.Connection) -> Snapshot | None:
            row = db.execute(
                f"SELECT game, revision, state, device, epoch, {_format_column(db)} FROM tables"
                " LEFT JOIN devices ON table_id = id AND token_hash = ? WHERE id = ?",
                (token_hash, table),
            ).fetchone()
            return Snapshot(*row) if row else None

        return self._read(select)

    def opening(self, table: str) -> bytes | None:
        opening: bytes | None = self._value("SELECT opening FROM tables WHERE id = ?", table)
        return opening

    def entries(self, table: str, after: int, limit: int) -> list[bytes]:
        query = "SELECT entry FROM entries WHERE table_id = ? AND revision > ? ORDER BY revision"
        return [entry for (entry,) in self._rows(f"{query} LIMIT ?", table, after, limit)]

    def revision_of(self, table: str, entry_id: str) -> int | None:
        query = "SELECT revision FROM entries WHERE table_id = ? AND id = ?"
        revision: int | None = self._value(query, table, entry_id)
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
            if size > MOST_LOG_BYTES or revision > MOST_ENTRIES:
                raise TableFull
            db.execute(
                "INSERT INTO entries VALUES (?, ?, ?, ?)", (table, revision, entry_id, entry)
            )
            return True

        stored = bool(self._write(insert))
        if stored:
            self._announce(Notice(table, epoch, entry))
        return stored

    def invitation(self, table: str) -> Invitation | None:
        rows = self._rows("SELECT code, secret FROM tables WHERE id = ?", table)
        return Invitation(*rows[0]) if rows else None

    def invite(self, table: str, invitation: Invitation) -> bool:
        update = "UPDATE tables SET code = ?, secret = ? WHERE id = ?"
        values = invitation.code, invitation.secret, table
        return bool(self._write(lambda db: db.execute(update, values).rowcount))

    def invited_to(self, code_or_secret: str) -> str | None:
        query = "SELECT id FROM tables WHERE code = ? OR secret = ?"
        table: str | None = self._value(query, code_or_secret, code_or_secret)
        return table

    def add_device(self, table: str, token_hash: str, kind: str = "d") -> str | None:
        def insert(db: sqlite3.Connection) -> str | None:
            db.execute("UPDATE tables SET joined = joined + 1 WHERE id = ?", (table,))
            seated = db.execute("SELECT count(*) FROM devices WHERE table_id = ?", (table,))
            if seated.fetchone()[0] >= MOST_DEVICES:
                raise TooManyDevices
            row = db.execute("SELECT joined FROM tables WHERE id = ?", (table,)).fetchone()
            if row is None:
                return None
            device = f"{kind}{row[0]}"
            db.execute("INSERT INTO devices VALUES (?, ?, ?)", (table, token_hash, device))
            return device

        return self._write(insert)

    def holders(self, table: str) -> dict[str, str]:
        return dict(self._rows("SELECT token_hash, device FROM devices WHERE table_id = ?", table))

    def move_tokens(self, table: str, device: str, to: str) -> None:
        update = (
            "UPDATE devices SET device = ? WHERE table_id = ? AND device = ?"
            " AND ? IN (SELECT device FROM devices WHERE table_id = ?)"
        )
        self._change(update, to, table, device, to, table)

    def remove_device(self, table: str, device: str) -> None:
        its = table, device

        def delete(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM devices WHERE table_id = ? AND device = ?", its)
            db.execute("DELETE FROM notes WHERE table_id = ? AND name GLOB '*:' || ?", its)

        self._write(delete)
        self._announce(Notice(table))

    def notes(self, table: str) -> dict[str, str]:
        return self._read(lambda db: _notes(db, table)) or {}

    def note(self, table: str, name: str, text: str) -> None:
        self._change("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", table, name, text)

    def rename_epoch(self, table: str, was: str, epoch: str, note: NoteChange) -> bool:
        def rename(db: sqlite3.Connection) -> bool:
            if _notes(db, table).get(note.name, "") != note.was:
                return False
            update = "UPDATE tables SET epoch = ? WHERE id = ? AND epoch = ?"
            if not db.execute(update, (epoch, table, was)).rowcount:
                return False
            values = table, note.name, note.text
            db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", values)
            return True

        renamed = bool(self._write(rename))
        self._announce(Notice(table))
        return renamed

    def delete(self, table: str) -> None:
        self._spare.spend_on(lambda: self._change("DELETE FROM tables WHERE id = ?", table))
        self._announce(Notice(table))

    def tables(self) -> Iterator[str]:
        return (table for (table,) in self._rows("SELECT id FROM tables"))

    def count(self) -> int:
        return int(self._value("SELECT count(*) FROM tables"))

    def touched(self, table: str) -> int | None:
        touched: int | None = self._value("SELECT touched FROM tables WHERE id = ?", table)
        return touched

    def dump(self, table: str) -> WholeTable | None:
        def select(db: sqlite3.Connection) -> WholeTable | None:
            def rows(query: str) -> list[Any]:
                return db.execute(query, (table,)).fetchall()

            found = rows(
                f"SELECT game, opening, state, code, secret, joined, touched, {_format_column(db)}"
                " FROM tables WHERE id = ?"
            )
            if not found:
                return None
            game, opening, state, code, secret, joined, touched, format = found[0]
            entries = rows("SELECT id, entry FROM entries WHERE table_id = ? ORDER BY revision")
            devices = dict(rows("SELECT token_hash, device FROM devices WHERE table_id = ?"))
            access = Invitation(code, secret), devices, joined
            notes = _notes(db, table)
            return WholeTable(table, game, opening, state, entries, *access, touched, notes, format)

        return self._read(select)

    def restore(self, table: WholeTable, epoch: str, replacing: int | None) -> bool:
        def replace(db: sqlite3.Connection) -> bool:
            delete = "DELETE FROM tables WHERE id = ? AND revision = ?"
            deleted = db.execute(delete, (table.id, replacing)).rowcount
            return bool(deleted or replacing is None) and _insert(db, table, epoch)

        restored = bool(self._write(replace))
        self._announce(Notice(table.id))
        return restored

    def upgrade(self, table: WholeTable, was: Snapshot) -> bool:
        def rewrite(db: sqlite3.Connection) -> bool:
            game = table.format, table.opening, table.state, log_bytes(table.entries)
            updated = db.execute(
                "UPDATE tables SET format = ?, opening = ?, state = ?, bytes = ?,"
                " joined = max(joined, ?) WHERE id = ? AND format = ? AND epoch = ?"
                " AND revision = ?",
                (*game, table.joined, table.id, was.format, was.epoch, len(table.entries)),
            )
            if updated.rowcount:
                _put_log_and_notes(db, table)
            return bool(updated.rowcount)

        return bool(self._write(rewrite))

    def listen(self, changed: Listener) -> None:
        self._listeners.append(changed)

    def ping(self) -> None:
        self._rows("SELECT 1 FROM tables LIMIT 1")
        try:
            free = shutil.disk_usage(self._path.parent).free
        except OSError as error:
            raise StoreDown(str(error)) from error
        if free < ROOM_FOR_A_MOVE:
            raise StoreDown(f"{self._path}: the disk is full")

    def fold_journal(self) -> None:
        """After this, a copy of the database file alone holds every game."""
        self._run(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

    def close(self) -> None:
        self._thread.submit(self._db.close).result()
        self._thread.shutdown()

    def _announce(self, notice: Notice) -> None:
        for changed in self._listeners:
            changed(notice)

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._read(lambda db: db.execute(query, values).fetchall()) or []

    def _value(self, query: str, *values: object) -> Any:
        rows = self._rows(query, *values)
        return rows[0][0] if rows else None

    def _change(self, statement: str, *values: object) -> None:
        self._write(lambda db: db.execute(statement, values).rowcount)

    def _read(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        def read(db: sqlite3.Connection) -> T:
            db.execute("BEGIN")
            _version(db)
            return work(db)

        return self._run(read)

    def _write(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """An older file is laid out anew only by a write, so that it is read on a full disk."""

        def write(db: sqlite3.Connection) -> T:
            db.execute("BEGIN IMMEDIATE")
            for format in range(_version(db) + 1, FORMAT + 1):
                for statement in LAYOUT.get(format, "").split(";"):
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {format}")
            return work(db)

        return self._run(write)

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        """Do the work as one transaction. None if it would have repeated a unique value."""

        # Errors are handed back as values, since gevent prints any that a thread raises.
        def transaction() -> T | Exception | None:
            try:
                with self._db:
                    return work(self._db)
            except sqlite3.IntegrityError:
                return None
            except (sqlite3.Error, NewerFormat, TableFull, TooManyDevices) as error:
                return error

        outcome = self._thread.submit(transaction).result()
        if isinstance(outcome, sqlite3.Error):
            raise StoreDown(f"{self._path}: {outcome}") from outcome
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def _version(db: sqlite3.Connection) -> int:
    """Asked in every transaction, since another release's command may have written meanwhile."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise NewerFormat
    return version


def _format_column(db: sqlite3.Connection) -> str:
    return "format" if _version(db) > 1 else "1"


def _notes(db: sqlite3.Connection, table: str) -> dict[str, str]:
    query = "SELECT name, text FROM notes WHERE table_id = ?"
    return dict(db.execute(query, (table,))) if _version(db) > 1 else {}


def _insert(db: sqlite3.Connection, table: WholeTable, epoch: str) -> bool:
    heading = table.id, table.game, table.invitation.code, table.invitation.secret, table.joined
    content = len(table.entries), table.opening, table.state
    db.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*heading, *content, epoch, log_bytes(table.entries), table.touched, table.format),
    )
    devices = ((table.id, *device) for device in table.devices.items())
    db.executemany("INSERT INTO devices VALUES (?, ?, ?)", devices)
    _put_log_and_notes(db, table)
    return True


def _put_log_and_notes(db: sqlite3.Connection, table: WholeTable) -> None:
    db.execute("DELETE FROM entries WHERE table_id = ?", (table.id,))
    entries = ((table.id, at, *entry) for at, entry in enumerate(table.entries, 1))
    db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", entries)
    notes = ((table.id, *note) for note in table.notes.items())
    db.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", notes)
