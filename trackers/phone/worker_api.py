"""The worker's entry point. It takes and returns JSON, typed in web/src/phone/python.ts."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from trackers.core.game import Game
from trackers.core.history.log import Entry
from trackers.core.languages import LANGUAGES
from trackers.core.model.shapes import Json
from trackers.core.model.state import State
from trackers.phone.memory_log import DEVICE, EPOCH, MemoryLog, dump_json
from trackers.phone.mirror import Mirror
from trackers.registry import GAMES
from trackers.service.host import Host
from trackers.service.language import words_for
from trackers.service.problems import Failure
from trackers.service.replies import CreatedTable, GameId
from trackers.service.router import answer
from trackers.service.store import LogStore

BY_ID = {game.id: game for game in GAMES}


@dataclass
class PhoneHost(Host):
    request: Json
    log: MemoryLog | None = None
    log_id: str | None = None

    def now(self) -> str:
        return str(self.request["now"])

    def open(self, table: str) -> LogStore:
        if view := self.request.get("mirror"):
            return Mirror(self.games, view)
        # A rematch opens the table that it has just created.
        if self.log_id != table and (stored := self.request.get("stored")):
            self.log = MemoryLog.read(self.games, stored)
        if not self.log:
            raise Failure(404, "no_such_table")
        self.log_id = table
        return self.log

    def create(
        self, game: Game[Any], opening: State, entries: Sequence[Entry], state: State
    ) -> CreatedTable:
        self.log = MemoryLog(game, opening, list(entries), state, imported_count=len(entries))
        self.log.is_changed, self.log_id = True, str(self.request["newId"])
        view = self.log_id, GameId(game.id), EPOCH, len(entries), state, DEVICE
        return CreatedTable(*view, game.status(state), code="", token="")


class RequestHandler:
    """Caches the last table, so that a move need not read the whole game."""

    def __init__(self) -> None:
        self._cached: MemoryLog | None = None

    def ask(self, text: str, body: bytes) -> str:
        request = json.loads(text)
        host = PhoneHost(BY_ID, request["language"], request)
        if request.get("held"):
            host.log = self._cached
        reply = answer(host, request["method"], request["url"], bytes(body))
        self._cached = host.log or self._cached
        return dump_json(
            {
                "status": reply.status,
                "media": reply.media,
                "body": reply.body().decode(),
                "table": host.log_id,
                "write": host.log.take_unsaved() if host.log and host.log.is_changed else None,
            }
        )


def warm_up() -> None:
    """Load the texts now, so that they are in the worker's snapshot and later starts are fast."""
    for language in LANGUAGES:
        for game in BY_ID:
            words_for(language, game)
