"""Tables in a store: starting, joining, opening and writing to them."""

import hashlib
import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, cast

import msgspec

from api.http.problems import Failure
from api.stores.base import (
    CREATOR,
    FIRST_EPOCH,
    MOST_LOG_BYTES,
    Invitation,
    NewTable,
    Snapshot,
    Store,
    TableFull,
    log_bytes,
)
from api.tables import access
from api.tables.decoding import decoded
from api.tables.state_cache import KnownState, States
from api.tables.upgrading import IMPORTED, read_up_to_date
from trackers.core.amending import Past
from trackers.core.formats import NewerFormat
from trackers.core.game import Game
from trackers.core.log import Entry, Log, NothingTo, Refused, Stamp, Step
from trackers.core.shapes import Malformed
from trackers.core.state import State
from trackers.core.timeline import Timeline, timeline_of
from trackers.service.replies import CreatedTable, GameId, Joined

PAGE = 200
# The names of a table's notes.
SEAT_OF = "seat:"

encode = msgspec.json.Encoder().encode
decode_entry = partial(decoded, kind=Entry)


@dataclass
class Table:
    """A table as one device found it."""

    store: Store
    id: str
    token_hash: str
    device: str
    game: Game[Any]
    epoch: str
    revision: int
    known: KnownState
    _entries: dict[int, Entry] = field(default_factory=dict)

    @property
    def state(self) -> State:
        return self.known.state

    @property
    def encoded_state(self) -> State:
        """Stands in a reply for a state that was just written, which saves encoding it again."""
        return cast(State, msgspec.Raw(self.known.json))

    @property
    def log(self) -> Log[Any]:
        return Log(self.game, self.state, self.revision, self.entry)

    @cached_property
    def imported(self) -> int:
        """How many entries came by import. Their devices were another table's, even d1."""
        return int(self.store.notes(self.id).get(IMPORTED, 0))

    def is_own(self, entry: Entry) -> bool:
        return entry.device == self.device and entry.revision > self.imported

    def seats(self) -> dict[str, tuple[str, ...]]:
        """The players that each device has said it is for."""
        return {
            name.removeprefix(SEAT_OF): tuple(players.split())
            for name, players in self.store.notes(self.id).items()
            if name.startswith(SEAT_OF)
        }

    def sit(self, players: tuple[str, ...]) -> None:
        if self.seats().get(self.device) != players:
            self.store.note(self.id, SEAT_OF + self.device, " ".join(players))

    def require_epoch(self, epoch: str | None) -> None:
        if epoch not in (None, self.epoch):
            raise Failure(409, "restored")

    def entry(self, revision: int) -> Entry:
        if revision not in self._entries:
            self._entries[revision] = self.page(revision - 1, 1)[0]
        return self._entries[revision]

    def page(self, after: int, limit: int) -> list[Entry]:
        """Never past this table's revision, so that entries and state agree."""
        count = max(min(limit, self.revision - after), 0)
        found = self.store.entries(self.id, after, count) if count else []
        if len(found) < count:
            raise Failure(404, "no_such_table")
        return [decode_entry(entry) for entry in found]

    def entries(self, after: int = 0) -> Iterator[Entry]:
        for start in range(after, self.revision, PAGE):
            yield from self.page(start, PAGE)

    def opening(self) -> State:
        opening = self.store.opening(self.id)
        if opening is None:
            raise Failure(404, "no_such_table")
        return decoded(opening, self.game.state_type)

    def timeline(self) -> Timeline:
        return timeline_of(list(self.entries()))

    def steps(self) -> list[Step]:
        return self.timeline().worked_out(self.opening(), self.state)

    def past(self) -> Past[Any]:
        return Past(self.log, self.opening(), self.timeline())

    def state_before(self, move: int | None) -> State:
        """With no move named, the newest state."""
        state: State = self.state if move is None else self.past().state_before(move, "before")
        return state


Write = Callable[[Table, Stamp], tuple[Entry, State]]


class Tables:
    def __init__(self, store: Store, games: Iterable[Game[Any]]) -> None:
        self.store = store
        self.games = {game.id: game for game in games}
        self._states = States()

    def create(
        self, game: Game[Any], opening: State, entries: Sequence[Entry], state: State
    ) -> CreatedTable:
        token = access.new_token()
        log = [(entry.id, encode(entry)) for entry in entries]
        if log_bytes(log) > MOST_LOG_BYTES:
            raise TableFull
        content = game.id, encode(opening), encode(state), log
        joined = access.highest_number(entry.device for entry in entries)
        devices = access.hashed(token), joined, {IMPORTED: str(len(log))} if log else {}
        while True:
            id, invitation = secrets.token_hex(8), access.new_invitation()
            if self.store.create(NewTable(id, *content, invitation, *devices)):
                code = access.as_shown(invitation.code)
                view = id, GameId(game.id), FIRST_EPOCH, len(entries), state, CREATOR
                return CreatedTable(*view, code, token)

    def join(self, code: str, tokens: Mapping[str, str]) -> Joined:
        """A device that is at the table already stays the device that it is."""
        table = self.store.invited_to(code)
        if table is None:
            raise Failure(404, "no_such_code")
        # The upgrade comes first, since it may change how devices are numbered.
        _, found = read_up_to_date(self.store, table, access.hashed(tokens.get(table, "")))
        if found and found.device and access.has_right(found.device, "play"):
            return Joined(table, tokens[table])
        return Joined(table, self.admit(table, access.PLAYER)[1])

    def admit(self, table: str, kind: str) -> tuple[str, str]:
        """A new device's id and its token."""
        token = access.new_token()
        device = self.store.add_device(table, access.hashed(token), kind)
        if device is None:
            raise Failure(404, "no_such_table")
        return device, token

    def invite_afresh(self, table: str) -> Invitation:
        """The old code and link stop working. Devices that have joined stay."""
        while self.store.invitation(table):
            invitation = access.new_invitation()
            if self.store.invite(table, invitation):
                return invitation
        raise Failure(404, "no_such_table")

    def open(self, id: str, token_hash: str) -> Table:
        store, found = read_up_to_date(self.store, id, token_hash)
        # A stranger is not told whether the table exists.
        if found is None or found.device is None:
            raise Failure(404, "no_such_table")
        return self._table(store, id, token_hash, found)

    def all(self) -> Iterator[Table]:
        """For the operator, who needs no token."""
        for id in self.store.tables():
            store, found = read_up_to_date(self.store, id, "", saves=False)
            if found:
                yield self._table(store, id, "", found)

    def write(
        self, table: Table, id: str, epoch: str | None, request: object, act: Write
    ) -> tuple[Table, Entry, bool]:
        """Append what `act` makes of the newest state, once. False if it was there already."""
        digest = hashlib.sha256(msgspec.json.encode(request, order="sorted")).hexdigest()[:24]
        now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        stamp = Stamp(id=id, device=table.device, at=now, digest=digest)
        # A repeated id is rare and the store refuses it, so it is looked for only after a failure.
        earlier = None
        while earlier is None:
            try:
                table.require_epoch(epoch)
                if entry := self._append(table, *act(table, stamp)):
                    return table, entry, True
                earlier = self.store.revision_of(table.id, id)
            except (Failure, Malformed, NothingTo, Refused, TableFull):
                if (earlier := self.store.revision_of(table.id, id)) is None:
                    raise
            table = self.open(table.id, table.token_hash)
        if table.entry(earlier).digest != digest:
            raise Failure(409, "id_reused")
        return table, table.entry(earlier), False

    def _append(self, table: Table, entry: Entry, state: State) -> Entry | None:
        known = KnownState(encode(state), state)
        content = entry.id, encode(entry), known.json
        if not table.store.append(table.id, table.epoch, entry.revision, *content):
            return None
        table.revision, table.known = entry.revision, self._states.keep(table.id, known)
        return entry

    def _table(self, store: Store, id: str, token_hash: str, found: Snapshot) -> Table:
        game = self.games.get(found.game)
        if game is None:
            raise NewerFormat
        known = self._states.decoded(id, found.state, game.state_type)
        device = found.device or ""
        return Table(store, id, token_hash, device, game, found.epoch, found.revision, known)
