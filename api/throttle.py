"""Rate limits, by the address that a request comes from."""

import math
import time

from flask import request
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from api.stores.base import Store, StoreDown
from api.stores.redis import RedisStore

JOIN_ATTEMPTS = RateLimitItemPerMinute(60, namespace="join")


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
        """Count an attempt before it is made, so that simultaneous ones cannot slip past."""
        address = request.remote_addr or ""
        try:
            if not self._limiter.hit(limit, address):
                wait = self._limiter.get_window_stats(limit, address).reset_time - time.time()
                raise TooManyRequests(retry_after=max(math.ceil(wait), 1))
        except StorageError as error:
            raise StoreDown(str(error.storage_error)) from error
