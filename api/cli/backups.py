"""Backs up all tables to one file, and restores them, with either store.

The file is gzipped JSON lines: a heading, then one line per table. gzip's checksum detects damage.
"""

import gzip
import os
import shutil
import sys
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, BinaryIO, Literal, TypeVar

import msgspec

from api.stores.base import Invitation, Store, WholeTable
from api.stores.formats import FIRST_FORMAT, require_known_format
from api.tables import access
from api.tables.formats import upgrade_stored_table
from api.tables.transfers import with_new_epoch
from trackers.core.formats import FORMAT

T = TypeVar("T")
Outcome = Literal["restored", "same", "newer"]
STANDARD_INPUT = Path("-")


class BadBackup(Exception):
    pass


@dataclass(frozen=True)
class Heading:
    format: Literal["tablekeeper-backup"]
    version: int


class Line(msgspec.Struct, forbid_unknown_fields=True):
    """A WholeTable whose JSON is embedded unchanged, in the format that it was stored in."""

    id: str
    game: str
    opening: msgspec.Raw
    state: msgspec.Raw
    entries: list[tuple[str, msgspec.Raw]]
    invitation: Invitation
    devices: dict[str, str]
    joined: int
    touched: int
    notes: dict[str, str] = msgspec.field(default_factory=dict)
    format: int = FIRST_FORMAT


def back_up(store: Store, file: Path) -> int:
    """The file appears only once it is complete and on disk. Returns the number of tables."""
    if file.exists():
        raise BadBackup(f"{file} exists, and may be the only copy of some games. Name a new file.")
    count = 0
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".tablekeeper-") as folder:
        temporary = Path(folder, file.name)
        temporary.touch(mode=0o600)
        with temporary.open("wb") as disk:
            with gzip.open(disk, "wb", compresslevel=6) as lines:
                lines.write(msgspec.json.encode(Heading("tablekeeper-backup", FORMAT)) + b"\n")
                for table in filter(None, map(store.dump, store.tables())):
                    lines.write(msgspec.json.encode(_convert(table, Line, msgspec.Raw)) + b"\n")
                    count += 1
            disk.flush()
            os.fsync(disk.fileno())
        temporary.rename(file)
    # The rename is durable only once the folder is synced.
    parent = os.open(file.parent, os.O_RDONLY)
    try:
        os.fsync(parent)
    finally:
        os.close(parent)
    return count


def restore(store: Store, file: Path, overwrite: bool) -> dict[Outcome, list[str]]:
    """Each table is restored atomically. A table that is already the same is skipped."""
    results: dict[Outcome, list[str]] = defaultdict(list)
    name = "Standard input" if file == STANDARD_INPUT else str(file)
    with _open_seekable(file) as content:
        # Damage is detected only at the end of the file, so read all of it before any write.
        for _ in _read_tables(content, name):
            pass
        for table in _read_tables(content, name):
            results[_restore_table(store, table, overwrite)].append(table.id)
    return results


@contextmanager
def _open_seekable(file: Path) -> Iterator[BinaryIO]:
    """Standard input is copied, since a pipe can be read only once."""
    if file == STANDARD_INPUT:
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(sys.stdin.buffer, copy)
            yield copy
    else:
        with file.open("rb") as content:
            yield content


def _restore_table(store: Store, table: WholeTable, overwrite: bool) -> Outcome:
    while True:
        found = store.dump(table.id)
        stored = upgrade_stored_table(found) if found else None
        if stored and stored.entries == table.entries:
            return "same"
        if stored and stored.entries != table.entries[: len(stored.entries)] and not overwrite:
            return "newer"
        invited = {store.find_invited_table(each) for each in vars(table.invitation).values()}
        if invited - {None, table.id}:
            table = replace(table, invitation=access.new_invitation())
        if store.restore(*with_new_epoch(table), len(stored.entries) if stored else None):
            return "restored"


def _read_tables(file: BinaryIO, name: str) -> Iterator[WholeTable]:
    file.seek(0)
    try:
        with gzip.open(file) as lines:
            require_known_format(msgspec.json.decode(lines.readline(), type=Heading).version)
            for line in lines:
                yield upgrade_stored_table(
                    _convert(msgspec.json.decode(line, type=Line), WholeTable, bytes)
                )
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
        cause = f"{name} is not a whole Tablekeeper backup ({error})"
        raise BadBackup(f"{cause}. Nothing was restored.") from None


def _convert(table: WholeTable | Line, kind: Callable[..., T], json: Callable[[Any], object]) -> T:
    entries = [(id, json(entry)) for id, entry in table.entries]
    content = {"opening": json(table.opening), "state": json(table.state), "entries": entries}
    return kind(**{each.name: getattr(table, each.name) for each in fields(WholeTable)} | content)
