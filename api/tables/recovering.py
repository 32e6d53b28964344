"""What a browser gets back for its recovery cookie."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from secrets import compare_digest
from typing import Any

from api.stores.base import CREATOR
from api.tables import access
from api.tables.recovery_cookie import WATCH, Cookie, claim_for
from api.tables.stored import Tables
from api.tables.workload import Workload
from trackers.core.formats import NewerFormat
from trackers.core.history.log import Entry, Revision, Timestamp
from trackers.core.model.shapes import to_json
from trackers.core.model.state import Change
from trackers.service.problems import Failure
from trackers.service.replies import GameId

MOST_BOXES_PER_GAME = 5


@dataclass(frozen=True)
class RecoveredTable:
    """`seat` has the players that the device said it is for. `touched` is in Unix time."""

    token: str
    game: GameId
    names: tuple[str, ...]
    seat: tuple[str, ...]
    touched: int


@dataclass(frozen=True)
class BoxEntry:
    """An entry of a log, with only its changes to the box."""

    revision: Revision
    kind: str
    at: Timestamp
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class RecoveredBox:
    """A table's typed values, and the entries that changed them, which give their dates."""

    game: GameId
    box: Mapping[str, Any]
    entries: tuple[BoxEntry, ...]


def recover_tables(
    tables: Tables, old: Cookie, held: Mapping[str, str]
) -> tuple[Cookie, dict[str, RecoveredTable]]:
    """The next cookie, and the tables at which the phone is its old device again."""
    recovered = {}
    for key, token in old.tokens.items():
        if token != held.get(key):
            with suppress(Failure, NewerFormat):
                device, table = _look_up(tables, key.removesuffix(WATCH), token)
                # A phone that joined afresh goes on as that device, unless it was the creator.
                if key not in held or device == CREATOR:
                    recovered[key] = table
    for id, claim in old.claims.items():
        if id in held and claim != claim_for(id, access.hashed(held[id])):
            with suppress(Failure, NewerFormat):
                if _rejoin(tables, id, claim, held[id]):
                    _, recovered[id] = _look_up(tables, id, held[id])
    # Tokens that this store does not know stay, last in line: a backup may bring their tables back.
    others = {key: token for key, token in old.tokens.items() if key not in held}
    tokens = {**held, **others} | {key: table.token for key, table in recovered.items()}
    return Cookie(tokens, old.claims), recovered


def recover_boxes(tables: Tables, claims: Mapping[str, str]) -> Iterator[RecoveredBox]:
    """The boxes of each game's first few tables. They are all that a claim alone can read."""
    counts: Counter[str] = Counter()
    for id, claim in claims.items():
        with suppress(Failure, NewerFormat), Workload() as workload:
            if claimed := _claimed_device(id, claim, tables.store.holders(id)):
                table = tables.open(id, claimed[0], workload)
                box = getattr(table.state, "box", None)
                counts[table.game.id] += 1
                if box and counts[table.game.id] <= MOST_BOXES_PER_GAME:
                    entries = table.study_log(_box_entries)
                    yield RecoveredBox(GameId(table.game.id), to_json(box), entries)


def _look_up(tables: Tables, id: str, token: str) -> tuple[str, RecoveredTable]:
    table = tables.open(id, access.hashed(token), Workload())
    names = tuple(player.name for player in table.state.players.values())
    seat, touched = tables.seats(id).get(table.device, ()), tables.store.touched(id) or 0
    return table.device, RecoveredTable(token, GameId(table.game.id), names, seat, touched)


def _claimed_device(id: str, claim: str, holders: Mapping[str, str]) -> tuple[str, str] | None:
    """The token's hash and the device that a claim stands for, if it is a player's."""
    for token_hash, device in holders.items():
        if access.has_right(device, "play") and compare_digest(claim, claim_for(id, token_hash)):
            return token_hash, device
    return None


def _rejoin(tables: Tables, id: str, claim: str, token: str) -> bool:
    """Give the claimed device's place to a token that the phone got by joining again."""
    holders, token_hash = tables.store.holders(id), access.hashed(token)
    claimed, new = _claimed_device(id, claim, holders), holders.get(token_hash)
    if not (claimed and new and access.has_right(new, "play")):
        return False
    _, old = claimed
    # Another server on the host can set the cookie, and must not take away a phone's rights.
    if access.number_of(old) > access.number_of(new):
        return False
    if old != new:
        tables.merge_device(id, new, into=old)
    return True


def _box_entries(entries: Sequence[Entry]) -> tuple[BoxEntry, ...]:
    return tuple(
        BoxEntry(entry.revision, entry.kind, entry.at, changes)
        for entry in entries
        if (changes := tuple(each for each in entry.changes if each.key.startswith("box.")))
    )
