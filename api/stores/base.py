"""The interface that both stores implement."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from trackers.core.formats import FORMAT

CREATOR = "d1"
# A restore gives a table a new epoch, since its revisions may then mean other entries.
FIRST_EPOCH = "0"

# Low enough that a full table's export can be imported.
MAX_LOG_BYTES = 16 * 1024 * 1024
MAX_STATE_BYTES = 4 * 1024 * 1024
MAX_DEVICES = 500
# In bytes: several times the state and entry of a large game.
FREE_BYTES_NEEDED = 256 * 1024


class StoreDown(Exception):
    """The store did not answer. A write may or may not have happened."""


class TableFull(Exception):
    """The log has reached MAX_LOG_BYTES or MAX_ENTRIES."""


class TooManyDevices(Exception):
    """The table has MAX_DEVICES."""


@dataclass(frozen=True)
class Invitation:
    """Two ways to join: a code to read aloud, and a secret for links."""

    code: str
    secret: str


@dataclass(frozen=True)
class Snapshot:
    """`device` is the owner of the given token, if it has one."""

    game: str
    revision: int
    state: bytes
    device: str | None
    epoch: str = FIRST_EPOCH
    format: int = FORMAT


@dataclass(frozen=True)
class Notice:
    """A table has changed. After an append, this has the entry and its epoch."""

    table: str
    epoch: str = ""
    entry: bytes = b""


@dataclass(frozen=True)
class NoteChange:
    """`expected` is empty for a note that does not exist yet."""

    name: str
    expected: str
    text: str


# None means that some notices may have been missed.
Listener = Callable[[Notice | None], None]


@dataclass(frozen=True)
class WholeTable:
    """Everything stored for a table.

    `entries` are pairs of an id and an entry. `devices` maps token hashes to device ids. `joined`
    is the highest device number so far.
    """

    id: str
    game: str
    opening: bytes
    state: bytes
    entries: Sequence[tuple[str, bytes]]
    invitation: Invitation
    devices: Mapping[str, str]
    joined: int = 1
    touched: int = field(default_factory=lambda: int(time.time()))
    notes: Mapping[str, str] = field(default_factory=dict)
    format: int = FORMAT


def log_bytes(entries: Sequence[tuple[str, bytes]]) -> int:
    return sum(len(entry) for _, entry in entries)


class Store(Protocol):
    """A write is durable when its method returns.

    Each table has its own format. A later format than FORMAT raises NewerFormat.
    """

    def create(self, table: WholeTable) -> bool:
        """False, with nothing stored, if another table has that invitation."""

    def read(self, table: str, token_hash: str) -> Snapshot | None: ...

    def opening(self, table: str) -> bytes | None: ...

    def entries(self, table: str, after: int, limit: int) -> list[bytes]: ...

    def revision_of(self, table: str, entry_id: str) -> int | None: ...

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
        """Store the entry if it is the epoch's next and its id is new, and notify the listeners.

        The table must be in FORMAT, and `token_hash`, if given, must be a device's. Raises
        TableFull.
        """

    def invitation(self, table: str) -> Invitation | None: ...

    def set_invitation(self, table: str, invitation: Invitation) -> bool:
        """Replace a table's invitation. False if the table is gone or the invitation is taken."""

    def find_invited_table(self, code_or_secret: str) -> str | None: ...

    def add_device(self, table: str, token_hash: str, kind: str = "d") -> str | None:
        """The new device's id, which is its kind and a number. None if the table is gone.

        Raises TooManyDevices.
        """

    def devices_by_token(self, table: str) -> dict[str, str]:
        """Device ids by token hash. A device that joined again has several tokens."""

    def devices(self, table: str) -> list[str]:
        return list(dict.fromkeys(self.devices_by_token(table).values()))

    def move_tokens(self, table: str, device: str, to: str) -> None:
        """Give one device's tokens to the device `to`, unless that one is gone."""

    def remove_device(self, table: str, device: str) -> None:
        """Listeners are notified before any later entry, so that the device's stream ends.

        The device's notes, whose names end in a colon and its id, are deleted too.
        """

    def notes(self, table: str) -> dict[str, str]:
        """Metadata that is not part of the game, such as a device's seat."""

    def set_note(self, table: str, name: str, text: str) -> None:
        """Does nothing if the table is gone."""

    def change_epoch(self, table: str, expected: str, epoch: str, note: NoteChange) -> bool:
        """Change the epoch and the note atomically, and notify the listeners.

        False, with nothing changed, unless both still have their `expected` values.
        """

    def delete(self, table: str) -> None: ...

    def tables(self) -> Iterator[str]: ...

    def count(self) -> int: ...

    def touched(self, table: str) -> int | None:
        """When the table was made or last written to, in Unix time."""

    def dump(self, table: str) -> WholeTable | None:
        """A consistent copy of the table, even while it is being written to."""

    def restore(self, table: WholeTable, epoch: str, replacing: int | None) -> bool:
        """Write a whole table atomically, and notify the listeners. Its invitation must be free.

        False, with nothing changed, unless the stored revision is `replacing` (None for no table).
        """

    def upgrade(self, table: WholeTable, expected: Snapshot) -> bool:
        """Atomically replace the states, log and notes with upgraded ones, and raise `joined`.

        The epoch, invitation and devices do not change, so phones notice nothing. False, with
        nothing changed, unless the format, epoch and revision are still as `expected`.
        """

    def listen(self, listener: Listener) -> None:
        """Call `listener` after each durable change, whichever process made it."""

    def ping(self) -> None:
        """Raises StoreDown unless the store answers and has FREE_BYTES_NEEDED."""

    def close(self) -> None: ...
