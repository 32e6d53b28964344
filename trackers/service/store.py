"""The storage interface that a host implements for one table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from trackers.core.game import Game
from trackers.core.history.log import Entry
from trackers.core.model.state import State
from trackers.service.transfer_state import TransferState

MAX_ENTRIES = 20_000
# The epoch of a table that is closed for a transfer. The new epoch fails any append in progress.
MOVED = "moved"


@dataclass(frozen=True)
class Head:
    """A table's newest state, and the device that made the request."""

    game: Game[Any]
    epoch: str
    revision: int
    state: State
    device: str


class LogStore(Protocol):
    """One table's log, in the current format. Any method may raise Failure."""

    def head(self) -> Head: ...

    def opening(self) -> State: ...

    def entries(self, after: int, count: int) -> Sequence[Entry]:
        """The service never asks for entries past the head."""

    def revision_of(self, entry_id: str) -> int | None: ...

    def imported(self) -> int:
        """How many entries the table started with."""

    def append(self, epoch: str, entry: Entry, state: State) -> bool:
        """Atomically, and only if the entry is the epoch's next and its id is new."""

    def transfer_state(self) -> TransferState: ...

    def update_transfer_state(self, change: Callable[[TransferState], TransferState]) -> None:
        """Atomically. While the table is closed, its epoch is MOVED."""
