"""What the two stores have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

# The version of everything that is stored or exported. Raising it calls for a migration.
FORMAT = 1
CREATOR = "d1"


class StoreDown(Exception):
    """The store did not answer. A write may or may not have happened."""


class NewerFormat(Exception):
    """The data was stored by a later release, and must not be touched by this one."""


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


@dataclass(frozen=True)
class NewTable:
    """`entries` are pairs of an id and an entry; `state` is the state after them."""

    id: str
    game: str
    opening: bytes
    state: bytes
    entries: Sequence[tuple[str, bytes]]
    invitation: Invitation
    token_hash: str


class Store(ABC):
    """Every method that writes has made its change durable by the time it returns."""

    @abstractmethod
    def create(self, table: NewTable) -> bool:
        """False, with nothing stored, if another table has that invitation."""

    @abstractmethod
    def read(self, table: str, token_hash: str) -> Snapshot | None: ...

    @abstractmethod
    def opening(self, table: str) -> bytes | None: ...

    @abstractmethod
    def entries(self, table: str, after: int, limit: int) -> list[bytes]: ...

    @abstractmethod
    def revision_of(self, table: str, entry_id: str) -> int | None: ...

    @abstractmethod
    def append(self, table: str, revision: int, entry_id: str, entry: bytes, state: bytes) -> bool:
        """Store the entry if it is the next one and its id is new, and tell the listeners."""

    @abstractmethod
    def invitation(self, table: str) -> Invitation | None: ...

    @abstractmethod
    def invite(self, table: str, invitation: Invitation) -> bool:
        """Replace a table's invitation. False if the table is gone or the invitation is taken."""

    @abstractmethod
    def invited_to(self, code_or_secret: str) -> str | None: ...

    @abstractmethod
    def add_device(self, table: str, token_hash: str, kind: str = "d") -> str | None:
        """The new device's id, which is its kind and a number. None if the table is gone."""

    @abstractmethod
    def devices(self, table: str) -> list[str]: ...

    @abstractmethod
    def remove_device(self, table: str, device: str) -> None:
        """Listeners are told, so that the device's stream ends."""

    @abstractmethod
    def delete(self, table: str) -> None: ...

    @abstractmethod
    def tables(self) -> Iterator[str]: ...

    @abstractmethod
    def listen(self, changed: Callable[[str | None], None]) -> None:
        """Call `changed` with each table that anyone changes, or with None if some were missed."""

    @abstractmethod
    def ping(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...
