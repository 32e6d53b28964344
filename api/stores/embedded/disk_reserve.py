"""Room that the embedded store holds back, since SQLite needs some to open a file or to delete."""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from api.stores.base import StoreDown

T = TypeVar("T")

SPARE_BYTES = 8 * 1024 * 1024
STEP_BYTES = 256 * 1024
# A journal's index that cannot grow is reported as an I/O error.
NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR")


class Spare:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "spare"

    def fill(self) -> None:
        """It never takes the last of the disk. Its bytes are random, as a disk may compress."""
        lacking = SPARE_BYTES - self._size()
        if lacking > 0 and shutil.disk_usage(self._file.parent).free > lacking + SPARE_BYTES:
            self._file.touch(mode=0o600)
            with suppress(OSError), self._file.open("ab") as file:
                file.write(os.urandom(lacking))

    def spend_on(self, work: Callable[[], T]) -> T:
        """Give up only as much as the work needs."""
        while True:
            try:
                return work()
            except StoreDown as error:
                if not (_lacks_room(error.__cause__) and (size := self._size())):
                    raise
                os.truncate(self._file, max(size - STEP_BYTES, 0))

    def _size(self) -> int:
        return self._file.stat().st_size if self._file.exists() else 0


def _lacks_room(error: BaseException | None) -> bool:
    return isinstance(error, sqlite3.Error) and error.sqlite_errorname.startswith(NO_ROOM)
