"""Decoding a state costs more than judging a move in it, so each process keeps the recent ones."""

from dataclasses import dataclass

from cachetools import LRUCache

from api.tables.decoding import decoded
from trackers.core.model.state import State

# As JSON: some 1,500 games of Mars. Decoded, they take about four times the room.
MOST_BYTES = 12_000_000


@dataclass(frozen=True)
class KnownState:
    json: bytes
    state: State


class States:
    """The store's bytes are always read and compared, so what is kept here is never stale."""

    def __init__(self) -> None:
        self._known = LRUCache[str, KnownState](MOST_BYTES, lambda known: len(known.json))

    def decoded(self, table: str, json: bytes, kind: type[State]) -> KnownState:
        known = self._known.get(table)
        if known and known.json == json:
            return known
        return self.keep(table, KnownState(json, decoded(json, kind)))

    def keep(self, table: str, known: KnownState) -> KnownState:
        if len(known.json) <= MOST_BYTES:
            self._known[table] = known
        return known
