"""What a server or a phone provides to the service, for one request."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from trackers.core.game import Game
from trackers.core.history.log import Entry
from trackers.core.model.shapes import shape_of
from trackers.core.model.state import State
from trackers.service.replies import CreatedTable, WordedEntry
from trackers.service.store import LogStore
from trackers.service.table import Table
from trackers.service.validation import require_object, validator_for

T = TypeVar("T")


@dataclass
class Host(ABC):
    games: Mapping[str, Game[Any]]
    language: str

    @abstractmethod
    def now(self) -> str:
        """In UTC, as 2026-01-31T19:30:00Z."""

    @abstractmethod
    def open(self, table: str) -> LogStore:
        """Raises Failure if this device may not open the table."""

    @abstractmethod
    def create(
        self, game: Game[Any], opening: State, entries: Sequence[Entry], state: State
    ) -> CreatedTable: ...

    def require_right_to_start(self, key: str) -> None:
        """Raise Failure if this device may not start a table. By default, any may."""
        return

    def find_rematch(self, table: Table) -> str | None:
        """The rematch's id. A phone stores none here: the app has it in its list of tables."""
        return None

    def create_rematch(self, table: Table, opening: State) -> tuple[str, bool]:
        """The rematch's id, and False if another request created it first."""
        return self.create(table.game, opening, (), opening).id, True

    def on_written(self, table: Table, entry: WordedEntry) -> None:
        """Called with each new entry once it is stored, in the request's language."""
        return

    def load(self, game: Game[Any] | None, record: type, value: object) -> Any:
        """Validate a body or a query. The server does this through marshmallow."""
        return validator_for(game).read(shape_of(record), require_object(value))

    def run_long(self, work: Callable[[], T]) -> T:
        """Run work that grows with the input, without stalling other tables.

        The work may not use the store.
        """
        return work()
