"""Caches recent states, since decoding a state costs more than judging a move."""

from dataclasses import dataclass

from cachetools import LRUCache

from api.tables.decoding import decode_stored
from trackers.core.model.state import State

# Measured as JSON: about 2,500 states of the largest game. Decoded, they are four times as large.
MAX_BYTES = 20_000_000


@dataclass(frozen=True)
class CachedState:
    json: bytes
    state: State


class StateCache:
    """Callers pass the stored bytes for comparison, so the cache is never stale."""

    def __init__(self) -> None:
        self._cache = LRUCache[str, CachedState](MAX_BYTES, lambda cached: len(cached.json))

    def get(self, table: str, json: bytes, kind: type[State]) -> CachedState:
        cached = self._cache.get(table)
        if cached and cached.json == json:
            return cached
        return self.put(table, CachedState(json, decode_stored(json, kind)))

    def put(self, table: str, cached: CachedState) -> CachedState:
        if len(cached.json) <= MAX_BYTES:
            self._cache[table] = cached
        return cached
