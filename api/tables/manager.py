"""Creates, joins and opens the tables in a store, and manages their devices."""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from api.stores.base import (
    CREATOR,
    FIRST_EPOCH,
    MAX_LOG_BYTES,
    MAX_STATE_BYTES,
    Invitation,
    Store,
    WholeTable,
    log_bytes,
)
from api.tables import access
from api.tables.formats import IMPORTED_NOTE
from api.tables.log_store import StoredLog, encode
from api.tables.state_cache import StateCache
from api.tables.upgrading import read_and_upgrade
from api.tables.workload import Workload
from trackers.core.game import Game
from trackers.core.history.log import Entry
from trackers.core.model.state import State
from trackers.service.calls import Right
from trackers.service.problems import Failure
from trackers.service.replies import CreatedTable, GameId
from trackers.service.table import Table

# Prefixes of notes. A device's id follows the first, and a watch link's id the second.
SEAT_NOTE = "seat:"
MAKER_NOTE = "maker:"


class Tables:
    def __init__(self, store: Store, games: Iterable[Game[Any]]) -> None:
        self.store = store
        self.games = {game.id: game for game in games}
        self._states = StateCache()

    def create(
        self,
        game: Game[Any],
        opening: State,
        entries: Sequence[Entry],
        state: State,
        workload: Workload,
    ) -> CreatedTable:
        token = access.new_token()
        log = workload.run(lambda: [(entry.id, encode(entry)) for entry in entries])
        first, newest = encode(opening), encode(state)
        if log_bytes(log) > MAX_LOG_BYTES or max(len(first), len(newest)) > MAX_STATE_BYTES:
            raise Failure(409, "table_full")
        content = game.id, first, newest, log
        joined = workload.run(lambda: access.highest_number(entry.device for entry in entries))
        devices = {access.sha256(token): CREATOR}
        notes = {IMPORTED_NOTE: str(len(log))} if log else {}
        while True:
            id, invitation = secrets.token_hex(8), access.new_invitation()
            table = WholeTable(id, *content, invitation, devices, joined, notes=notes)
            if self.store.create(table):
                code = access.format_code(invitation.code)
                view = id, GameId(game.id), FIRST_EPOCH, len(entries), state, CREATOR
                return CreatedTable(*view, game.status(state), code, token)

    def join(self, code: str, tokens: Mapping[str, str]) -> tuple[str, str]:
        """The table's id and a token. A device that has already joined gets its own token back."""
        table = self.store.find_invited_table(code)
        if table is None:
            raise Failure(404, "no_such_code")
        # Upgrade first, since that may change how devices are numbered.
        token_hash = access.sha256(tokens.get(table, ""))
        _, found = read_and_upgrade(self.store, table, token_hash, Workload())
        if found and found.device and access.has_right(found.device, "play"):
            return table, tokens[table]
        return table, self.add_device(table, access.PLAYER)[1]

    def add_device(self, table: str, kind: str) -> tuple[str, str]:
        """A new device's id and its token."""
        token = access.new_token()
        device = self.store.add_device(table, access.sha256(token), kind)
        if device is None:
            raise Failure(404, "no_such_table")
        return device, token

    def add_watcher(self, table: str, maker: str) -> tuple[str, str]:
        """Return the token only once it is certain that removing the maker removes the link."""
        watcher, token = self.add_device(table, access.WATCHER)
        self.store.set_note(table, MAKER_NOTE + watcher, maker)
        if maker not in self.store.devices(table):
            self.store.remove_device(table, watcher)
            raise Failure(404, "no_such_table")
        return watcher, token

    def makers(self, table: str) -> dict[str, str]:
        """The device that made each watch link."""
        notes, devices = self.store.notes(table), self.store.devices(table)
        return {id: notes[MAKER_NOTE + id] for id in devices if MAKER_NOTE + id in notes}

    def merge_device(self, table: str, device: str, *, into: str) -> None:
        """`into` takes over its tokens and its watch links."""
        self.store.move_tokens(table, device, into)
        if device not in self.store.devices(table):
            for watcher, maker in self.makers(table).items():
                if maker == device:
                    self.store.set_note(table, MAKER_NOTE + watcher, into)

    def remove(self, table: str, device: str) -> None:
        """Remove its watch links first in case of a crash, and again last in case it made more."""
        self._remove_links(table, device)
        self.store.remove_device(table, device)
        self._remove_links(table, device)

    def _remove_links(self, table: str, device: str) -> None:
        for watcher, maker in self.makers(table).items():
            if maker == device:
                self.store.remove_device(table, watcher)

    def replace_invitation(self, table: str) -> Invitation:
        """The old code and link stop working. Devices that have joined stay."""
        while self.store.invitation(table):
            invitation = access.new_invitation()
            if self.store.set_invitation(table, invitation):
                return invitation
        raise Failure(404, "no_such_table")

    def seats(self, table: str) -> dict[str, tuple[str, ...]]:
        """The players that each device has said it is for."""
        return {
            name.removeprefix(SEAT_NOTE): tuple(players.split())
            for name, players in self.store.notes(table).items()
            if name.startswith(SEAT_NOTE)
        }

    def set_seats(self, table: str, device: str, players: tuple[str, ...]) -> None:
        if self.seats(table).get(device) != players:
            self.store.set_note(table, SEAT_NOTE + device, " ".join(players))

    def log(self, id: str, token_hash: str, right: Right | None, workload: Workload) -> StoredLog:
        return StoredLog(self.store, self.games, self._states, id, token_hash, right, workload)

    def open(self, id: str, token_hash: str, workload: Workload) -> Table:
        return Table(id, self.log(id, token_hash, "watch", workload), workload.run)

    def all(self) -> Iterator[Table]:
        """For the operator's commands, which need no token. Skips a table deleted meanwhile."""
        for id in self.store.tables():
            with suppress(Failure), Workload() as workload:
                yield Table(id, self.log(id, "", None, workload), workload.run)
