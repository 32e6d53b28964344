"""Recovers a browser's tables and boxes from its recovery cookie."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from secrets import compare_digest
from typing import Any

from api.stores.base import CREATOR
from api.tables import access
from api.tables.manager import Tables
from api.tables.recovery_cookie import WATCH, Cookie, claim_for
from api.tables.workload import Workload
from trackers.core.formats import NewerFormat
from trackers.core.history.log import Entry, Revision, Timestamp
from trackers.core.model.shapes import to_json
from trackers.core.model.state import Change
from trackers.service.problems import Failure
from trackers.service.replies import GameId

MAX_BOXES_PER_GAME = 5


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
    tables: Tables, old: Cookie, browser_tokens: Mapping[str, str]
) -> tuple[Cookie, dict[str, RecoveredTable]]:
    """The new cookie, and the tables at which the phone gets its old device back."""
    recovered = {}
    for key, token in old.tokens.items():
        if token != browser_tokens.get(key):
            with suppress(Failure, NewerFormat):
                device, table = _look_up(tables, key.removesuffix(WATCH), token)
                # A phone that joined again stays the new device, unless its old one was the
                # creator.
                if key not in browser_tokens or device == CREATOR:
                    recovered[key] = table
    for id, claim in old.claims.items():
        if id in browser_tokens and claim != claim_for(id, access.sha256(browser_tokens[id])):
            with suppress(Failure, NewerFormat):
                if _rejoin(tables, id, claim, browser_tokens[id]):
                    _, recovered[id] = _look_up(tables, id, browser_tokens[id])
    # Keep unknown tokens too, in last place: a backup may bring their tables back.
    others = {key: token for key, token in old.tokens.items() if key not in browser_tokens}
    tokens = {**browser_tokens, **others} | {key: table.token for key, table in recovered.items()}
    return Cookie(tokens, old.claims), recovered


def recover_boxes(tables: Tables, claims: Mapping[str, str]) -> Iterator[RecoveredBox]:
    """The boxes of each game's first few tables. A claim gives access to nothing else."""
    counts: Counter[str] = Counter()
    for id, claim in claims.items():
        with suppress(Failure, NewerFormat), Workload() as workload:
            if claimed := _claimed_device(id, claim, tables.store.devices_by_token(id)):
                table = tables.open(id, claimed[0], workload)
                box = getattr(table.state, "box", None)
                counts[table.game.id] += 1
                if box and counts[table.game.id] <= MAX_BOXES_PER_GAME:
                    entries = table.run_on_log(_box_entries)
                    yield RecoveredBox(GameId(table.game.id), to_json(box), entries)


def _look_up(tables: Tables, id: str, token: str) -> tuple[str, RecoveredTable]:
    table = tables.open(id, access.sha256(token), Workload())
    names = tuple(player.name for player in table.state.players.values())
    seat, touched = tables.seats(id).get(table.device, ()), tables.store.touched(id) or 0
    return table.device, RecoveredTable(token, GameId(table.game.id), names, seat, touched)


def _claimed_device(id: str, claim: str, devices: Mapping[str, str]) -> tuple[str, str] | None:
    """The token hash and the device that a claim identifies, if that is a player's device."""
    for token_hash, device in devices.items():
        if access.has_right(device, "play") and compare_digest(claim, claim_for(id, token_hash)):
            return token_hash, device
    return None


def _rejoin(tables: Tables, id: str, claim: str, token: str) -> bool:
    """Move the token that the phone got by joining again to the device that it claims."""
    devices, token_hash = tables.store.devices_by_token(id), access.sha256(token)
    claimed, new = _claimed_device(id, claim, devices), devices.get(token_hash)
    if not (claimed and new and access.has_right(new, "play")):
        return False
    _, old = claimed
    # Another server on the host can set the cookie, and must not demote a phone that way.
    if access.device_number(old) > access.device_number(new):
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
