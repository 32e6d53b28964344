"""The server as the table service's host: its clock, its store and its access checks."""

import secrets
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from flask import request
from limits import RateLimitItem

from api.http.accept_language import request_language
from api.http.context import context
from api.http.rate_limits import NEW_TABLES, WRONG_KEYS
from api.tables import access, rematches
from api.tables.workload import Workload
from trackers.core.game import Game
from trackers.core.history.log import Entry
from trackers.core.model.state import State
from trackers.service.calls import Right
from trackers.service.host import Host
from trackers.service.problems import Failure
from trackers.service.replies import CreatedTable, WordedEntry
from trackers.service.store import LogStore
from trackers.service.table import Table

T = TypeVar("T")


class ServerHost(Host):
    def __init__(self, right: Right, workload: Workload) -> None:
        self._context, self._right, self._workload = context(), right, workload
        super().__init__(self._context.tables.games, request_language())

    def now(self) -> str:
        return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())

    def open(self, table: str) -> LogStore:
        if not (token := bearer_token()):
            raise Failure(401, "no_token")
        if not access.TABLE_ID.fullmatch(table):
            raise Failure(404, "no_such_table")
        return self._context.tables.log(table, access.sha256(token), self._right, self._workload)

    def create(
        self, game: Game[Any], opening: State, entries: Sequence[Entry], state: State
    ) -> CreatedTable:
        return self._context.tables.create(game, opening, entries, state, self._workload)

    def require_right_to_start(self, key: str) -> None:
        require_right_to_start(key, NEW_TABLES)

    def find_rematch(self, table: Table) -> str | None:
        return rematches.find_rematch(self._context.tables, table.id)

    def create_rematch(self, table: Table, opening: State) -> tuple[str, bool]:
        return rematches.start(self._context.tables, table, opening)

    def on_written(self, table: Table, entry: WordedEntry) -> None:
        self._context.streams.reuse_text(table, entry, self.language)

    def load(self, game: Game[Any] | None, record: type, value: object) -> Any:
        return self._context.schemas_for(game).load(record, value)

    def run_long(self, work: Callable[[], T]) -> T:
        return self._workload.run(work)


def require_right_to_start(given_key: str, rate: RateLimitItem) -> None:
    """Check the host's key, the rate limit and the number of tables."""
    app = context()
    if key := app.hosting.key:
        if not given_key:
            raise Failure(401, "key_needed")
        with app.throttle.guess(WRONG_KEYS):
            if not secrets.compare_digest(given_key.encode(), key.encode()):
                raise Failure(401, "key_needed")
    app.throttle.count(rate)
    if app.tables.store.count() >= app.hosting.most_tables:
        raise Failure(409, "too_many_tables", most=app.hosting.most_tables)


def bearer_token() -> str:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
