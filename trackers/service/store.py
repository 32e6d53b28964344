"""What the service needs of the place where a table is kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from trackers.core.game import Game
from trackers.core.history.log import Entry
from trackers.core.model.state import State
from trackers.service.transfer_state import TransferState

MOST_ENTRIES = 20_000
# The epoch of a table whose game goes on elsewhere. As an epoch, it fails any append under way.
MOVED = "moved"


@dataclass(frozen=True)
class Head:
    """A table as it now stands, and the device that is asking."""

    game: Game[Any]
    epoch: str
    revision: int
    state: State
    device: str


class LogStore(Protocol):
    """One table's log, in the current format. A method may raise Failure, as for a table gone."""

    def head(self) -> Head: ...

    def opening(self) -> State: ...

    def entries(self, after: int, count: int) -> Sequence[Entry]:
        """Never asked for any that lie past the head."""

    def revision_of(self, entry_id: str) -> int | None: ...

    def imported(self) -> int:
        """How many entries the table started with."""

    def append(self, epoch: str, entry: Entry, state: State) -> bool:
        """Atomically, and only if the entry is the epoch's next and its id is new."""

    def transfer_state(self) -> TransferState: ...

    def update_transfer_state(self, change: Callable[[TransferState], TransferState]) -> None:
        """Atomically. While the table is closed, its epoch is MOVED."""
