"""A phone's tokens as the value of a cookie, which outlives a browser's clearing of storage.

Only the phone keeps it. A token in it is worth what the store says of its hash at that moment.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import islice

from api.stores.base import CREATOR
from api.tables import access
from api.tables.stored import Tables
from api.tables.workload import Workload
from trackers.core.formats import NewerFormat
from trackers.service.problems import Failure
from trackers.service.replies import GameId

# A browser drops a cookie of more than 4,096 bytes with its attributes, and a table takes up to 67.
MOST_TABLES = 58
WATCH = ".watch"
PAIR = re.compile(rf"({access.TABLE_ID.pattern}(?:\{WATCH})?):([\w-]{{43}})", re.ASCII)


@dataclass(frozen=True)
class RecoveredTable:
    """`seat` has the players that the device said it is for. `touched` is in Unix time."""

    token: str
    game: GameId
    names: tuple[str, ...]
    seat: tuple[str, ...]
    touched: int


def tokens_in(cookie: str) -> dict[str, str]:
    pairs = (PAIR.fullmatch(each) for each in cookie.split("|")[:MOST_TABLES])
    return {pair[1]: pair[2] for pair in pairs if pair}


def cookie_of(tokens: Mapping[str, str]) -> str:
    pairs = (f"{key}:{token}" for key, token in tokens.items())
    return "|".join(islice(filter(PAIR.fullmatch, pairs), MOST_TABLES))


def exchange(
    tables: Tables, cookie: str, held: Mapping[str, str], removed: Collection[str]
) -> tuple[str, dict[str, RecoveredTable]]:
    """The next cookie, and the tables in this one that the phone has lost."""
    kept = {key: token for key, token in tokens_in(cookie).items() if key not in removed}
    lost = {}
    for key, token in kept.items():
        id = key.removesuffix(WATCH)
        if token == held.get(key):
            continue
        try:
            table = tables.open(id, access.hashed(token), Workload())
        except (Failure, NewerFormat):
            continue
        # A phone that joined afresh goes on as that device, unless it used to be the creator.
        if key not in held or table.device == CREATOR:
            names = tuple(player.name for player in table.state.players.values())
            seat, touched = tables.seats(id).get(table.device, ()), tables.store.touched(id) or 0
            lost[key] = RecoveredTable(token, GameId(table.game.id), names, seat, touched)
    # Tokens that this store does not know stay, last in line: a backup may bring their tables back.
    others = {key: token for key, token in kept.items() if key not in held}
    return cookie_of({**held, **others} | {key: each.token for key, each in lost.items()}), lost
