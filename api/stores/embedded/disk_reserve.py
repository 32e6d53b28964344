"""A file that reserves disk space, since SQLite needs some even to open a file or to delete."""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from api.stores.base import StoreDown

T = TypeVar("T")

RESERVE_BYTES = 8 * 1024 * 1024
STEP_BYTES = 256 * 1024
# A journal's index that cannot grow is reported as an I/O error.
DISK_FULL_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR")


class DiskReserve:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "spare"

    def fill(self) -> None:
        """Never fills the disk. The bytes are random, since a disk may compress."""
        missing = RESERVE_BYTES - self._size()
        if missing > 0 and shutil.disk_usage(self._file.parent).free > missing + RESERVE_BYTES:
            self._file.touch(mode=0o600)
            with suppress(OSError), self._file.open("ab") as file:
                file.write(os.urandom(missing))

    def run_with_space(self, work: Callable[[], T]) -> T:
        """Run `work`, and shrink the reserve step by step while it fails for lack of space."""
        while True:
            try:
                return work()
            except StoreDown as error:
                if not (_is_disk_full(error.__cause__) and (size := self._size())):
                    raise
                os.truncate(self._file, max(size - STEP_BYTES, 0))

    def _size(self) -> int:
        return self._file.stat().st_size if self._file.exists() else 0


def _is_disk_full(error: BaseException | None) -> bool:
    return isinstance(error, sqlite3.Error) and error.sqlite_errorname.startswith(DISK_FULL_ERRORS)
