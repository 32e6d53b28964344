"""What the two stores have in common."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from trackers.core.formats import FORMAT

CREATOR = "d1"
# Each restore gives a table a new epoch, since its revisions may then stand for other entries.
FIRST_EPOCH = "0"

# A full table's export is within what an import takes.
MOST_LOG_BYTES = 16 * 1024 * 1024
MOST_STATE_BYTES = 4 * 1024 * 1024
MOST_DEVICES = 500
# In bytes: several times the state and entry of a large game.
ROOM_FOR_A_MOVE = 256 * 1024


class StoreDown(Exception):
    """The store did not answer. A write may or may not have happened."""


class TableFull(Exception):
    """The log has reached MOST_LOG_BYTES or MOST_ENTRIES."""


class TooManyDevices(Exception):
    """The table has MOST_DEVICES."""


@dataclass(frozen=True)
class Invitation:
    """Two ways to join: a code to read aloud, and a secret for links."""

    code: str
    secret: str


@dataclass(frozen=True)
class Snapshot:
    """`device` is the holder of the token that was shown, if there is one."""

    game: str
    revision: int
    state: bytes
    device: str | None
    epoch: str = FIRST_EPOCH
    format: int = FORMAT


@dataclass(frozen=True)
class Notice:
    """A table has changed. If that was by an append, this has the entry and its epoch."""

    table: str
    epoch: str = ""
    entry: bytes = b""


@dataclass(frozen=True)
class NoteChange:
    """`was` is empty for a note that does not exist yet."""

    name: str
    was: str
    text: str


# None means that some notices may have been missed.
Listener = Callable[[Notice | None], None]


@dataclass(frozen=True)
class WholeTable:
    """All that is kept of a table. `devices` are by token hash, and `joined` numbers them."""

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
    """Every method that writes has made its change durable by the time it returns.

    Each table is in a format of its own. One in a later format raises NewerFormat.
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
        """Store the entry if it is the epoch's next and its id is new, and tell the listeners.

        Only a table in FORMAT takes one, and only while `token_hash`, if given, is a device's.
        Raises TableFull if it would pass a limit.
        """

    def invitation(self, table: str) -> Invitation | None: ...

    def invite(self, table: str, invitation: Invitation) -> bool:
        """Replace a table's invitation. False if the table is gone or the invitation is taken."""

    def invited_to(self, code_or_secret: str) -> str | None: ...

    def add_device(self, table: str, token_hash: str, kind: str = "d") -> str | None:
        """The new device's id, which is its kind and a number. None if the table is gone.

        Raises TooManyDevices.
        """

    def holders(self, table: str) -> dict[str, str]:
        """Each device, by its token's hash. One that has joined again has several."""

    def devices(self, table: str) -> list[str]:
        return list(dict.fromkeys(self.holders(table).values()))

    def move_tokens(self, table: str, device: str, to: str) -> None:
        """Make one device's tokens those of another. Does nothing if that other is gone."""

    def remove_device(self, table: str, device: str) -> None:
        """Listeners are told before any later entry, so that the device's stream ends.

        Its notes go with it: those whose names end in a colon and its id.
        """

    def notes(self, table: str) -> dict[str, str]:
        """Small facts about a table that are no part of its game, such as a device's seat."""

    def note(self, table: str, name: str, text: str) -> None:
        """Does nothing if the table is gone."""

    def rename_epoch(self, table: str, was: str, epoch: str, note: NoteChange) -> bool:
        """Change the epoch and the note together, and tell the listeners.

        False, with nothing changed, unless both are still as they were.
        """

    def delete(self, table: str) -> None: ...

    def tables(self) -> Iterator[str]: ...

    def count(self) -> int: ...

    def touched(self, table: str) -> int | None:
        """When the table was made or last written to, in Unix time."""

    def dump(self, table: str) -> WholeTable | None:
        """The table at one moment, whoever is writing to it."""

    def restore(self, table: WholeTable, epoch: str, replacing: int | None) -> bool:
        """Put a table in place, whole, and tell the listeners. Its invitation must be free.

        False, with nothing changed, unless the stored revision is `replacing`: None for no table.
        """

    def upgrade(self, table: WholeTable, was: Snapshot) -> bool:
        """Put the table's upgraded game and notes in place, all or none, and raise its `joined`.

        Phones notice nothing: the epoch, the invitation and the devices stay as they are stored.
        False, with nothing changed, unless the format, epoch and revision are still as they `was`.
        """

    def listen(self, changed: Listener) -> None:
        """Tell `changed` of each change that anyone makes, once it is durable."""

    def ping(self) -> None:
        """Raises StoreDown unless the store answers and has ROOM_FOR_A_MOVE."""

    def close(self) -> None: ...
