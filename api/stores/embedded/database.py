"""Opens the SQLite file and runs transactions on it."""

import fcntl
import shutil
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path
from typing import IO, Any, TypeVar, cast

from api.stores.base import FREE_BYTES_NEEDED, StoreDown, TableFull, TooManyDevices
from api.stores.embedded.disk_reserve import DiskReserve
from api.stores.formats import sqlite_format, upgrade_sqlite
from trackers.core.formats import NewerFormat

T = TypeVar("T")
Step = Callable[[sqlite3.Connection], Any]


def lock_folder(folder: Path) -> IO[bytes]:
    """Raises BlockingIOError if another server has the folder. The lock lasts until closed."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / "server.lock").touch(mode=0o600)
    lock = (folder / "server.lock").open("wb")
    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    return lock


class Database:
    """Runs one transaction at a time, on a thread, so that waiting for the disk stalls no stream.

    A `short` transaction runs inline, all but a write's commit. On the thread, each of its calls
    to SQLite would wait for the GIL, and a busy server would fall behind.
    """

    def __init__(self, folder: Path, thread: Executor) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.reserve, self._thread = DiskReserve(folder), thread
        self._lock = threading.Lock()
        self._path = folder / "tables.sqlite3"
        if not self._path.exists():
            self._path.touch(mode=0o600)
        try:
            self._db = sqlite3.connect(self._path, check_same_thread=False)
        except sqlite3.Error as error:
            raise StoreDown(f"{self._path}: {error}") from error
        try:
            is_new = not self.reserve.run_with_space(lambda: self._run(sqlite_format))
        except NewerFormat:
            self.close()
            raise
        settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        # On macOS only a full fsync reaches the disk.
        self._run(lambda db: db.executescript(f"{settings} PRAGMA fullfsync = ON;"))
        if is_new:
            self.write(lambda db: None)

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda db: db.execute(query, values).fetchall()) or []

    def value(self, query: str, *values: object) -> Any:
        rows = self.rows(query, *values)
        return rows[0][0] if rows else None

    def execute(self, statement: str, *values: object) -> bool:
        """Whether any row changed."""
        return bool(self.write(lambda db: db.execute(statement, values).rowcount))

    def read(self, work: Callable[[sqlite3.Connection], T], *, short: bool = False) -> T | None:
        return cast(T, self._run(lambda db: db.execute("BEGIN"), sqlite_format, work, short=short))

    def write(self, work: Callable[[sqlite3.Connection], T], *, short: bool = False) -> T | None:
        """Only a write upgrades an older file, so that the file can be read on a full disk."""
        steps = (lambda db: db.execute("BEGIN IMMEDIATE")), upgrade_sqlite, work
        return cast(T, self._run(*steps, short=short))

    def require_free_space(self) -> None:
        try:
            free = shutil.disk_usage(self._path.parent).free
        except OSError as error:
            raise StoreDown(str(error)) from error
        if free < FREE_BYTES_NEEDED:
            raise StoreDown(f"{self._path}: the disk is full")

    def checkpoint(self) -> None:
        """After this, a copy of the database file alone holds every game."""
        self._run(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

    def close(self) -> None:
        with self._lock:
            self._thread.submit(self._db.close).result()
        self._thread.shutdown()

    def _run(self, *steps: Step, short: bool = False) -> Any:
        """Run one transaction. Returns the last step's result, or None if a constraint failed."""

        def run_steps() -> Any:
            return [step(self._db) for step in steps][-1]

        try:
            with self._lock, self._db:
                changes = self._db.total_changes
                result = run_steps() if short else self._on_thread(run_steps)
                if self._db.total_changes != changes:
                    self._on_thread(self._db.commit)
                return result
        except sqlite3.IntegrityError:
            return None
        except sqlite3.Error as error:
            raise StoreDown(f"{self._path}: {error}") from error

    def _on_thread(self, work: Callable[[], T]) -> T:
        # Errors are returned, since gevent prints any that a thread raises.
        def attempt() -> T | Exception:
            try:
                return work()
            except (sqlite3.Error, NewerFormat, TableFull, TooManyDevices) as error:
                return error

        if isinstance(result := self._thread.submit(attempt).result(), Exception):
            raise result
        return result
