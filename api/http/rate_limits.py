"""Rate limits, by the address that a request comes from."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Network

from flask import request
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from api.http.addresses import parse_address
from api.stores.base import Store, StoreDown
from api.stores.redis import RedisStore

# The limits are high, since a whole convention hall may share one address.
WRONG_CODES = RateLimitItemPerMinute(300, namespace="join")
WRONG_KEYS = RateLimitItemPerMinute(300, namespace="key")
NEW_TABLES = RateLimitItemPerMinute(3000, namespace="table")
IMPORTS = RateLimitItemPerMinute(600, namespace="import")


class Throttle:
    def __init__(self, store: Store) -> None:
        """Processes that share a Redis share the counts too."""
        counts = (
            RedisStorage("redis://", store.pool, "tablekeeper:limit", wrap_exceptions=True)
            if isinstance(store, RedisStore)
            else MemoryStorage()
        )
        self._limiter = FixedWindowRateLimiter(counts)

    def count(self, limit: RateLimitItem) -> None:
        """Count an attempt before it is made, so that simultaneous ones cannot exceed the limit."""
        address = _client_address()
        try:
            if not self._limiter.hit(limit, address):
                wait = self._limiter.get_window_stats(limit, address).reset_time - time.time()
                raise TooManyRequests(retry_after=max(math.ceil(wait), 1))
        except StorageError as error:
            raise StoreDown(str(error.storage_error)) from error

    @contextmanager
    def guess(self, limit: RateLimitItem) -> Iterator[None]:
        """Count an attempt, and subtract it again if it succeeds."""
        self.count(limit)
        yield
        with suppress(StorageError):
            self._limiter.hit(limit, _client_address(), cost=-1)


def _client_address() -> str:
    """In IPv6, one household has a whole /64."""
    address = parse_address(request.remote_addr or "")
    if address and address.version == 6:
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)
