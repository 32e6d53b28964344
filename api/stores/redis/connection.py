"""Connects to Redis, and checks that its settings are safe for storing games."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from redis import BlockingConnectionPool, Connection, Redis, RedisError
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError as Disconnected
from redis.exceptions import NoPermissionError, ReadOnlyError
from redis.retry import Retry

from api.stores.base import StoreDown
from api.stores.redis.scripts import CHANNEL

TIMEOUT_SECONDS = 3
DURABLE_SETTINGS = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}


class Pool(BlockingConnectionPool):
    def ensure_connection(self, connection: Connection) -> None:
        """Skip redis-py's poll for a closed socket: it is slow, and the retry covers that case."""
        connection.connect()  # type: ignore[no-untyped-call]


def pool_for(url: str) -> BlockingConnectionPool:
    """Raises ValueError for a URL that cannot be used."""
    # One retry gets past a connection that Redis has closed, or to a primary that a failover
    # has made a replica. A repeated append is harmless: it fails on the revision, and the
    # caller then finds the entry by its id.
    # A timeout is not retried, so that a Redis that hangs is reported soon.
    pool = Pool.from_url(
        url,
        timeout=TIMEOUT_SECONDS,
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 1, (Disconnected, ReadOnlyError)),
        **({} if url.startswith("unix:") else {"socket_keepalive": True}),
    )
    try:
        # Build a connection now, since only that validates the URL's options.
        pool.connection_class(**pool.connection_kwargs)
    except TypeError as error:
        raise ValueError(error) from error
    return pool


def call(command: Callable[..., Any], *args: object, **options: object) -> Any:
    try:
        return command(*args, **options)
    except RedisError as error:
        raise StoreDown(str(error)) from error


def may_use_channel(redis: Redis) -> bool:
    """Redis 7 gives a new user no channel. An append would then fail after it has written."""

    def attempt() -> bool:
        try:
            redis.publish(CHANNEL, "")
            with redis.pubsub() as pubsub:
                pubsub.subscribe(CHANNEL)
                pubsub.get_message(timeout=TIMEOUT_SECONDS)
        except NoPermissionError:
            return False
        return True

    return bool(call(attempt))


def settings_to_change(redis: Redis) -> list[str] | None:
    """The settings that Redis needs so that it never loses a move. None if it hides them."""
    with suppress(StoreDown, KeyError):
        current = {name: call(redis.config_get, name)[name] for name in DURABLE_SETTINGS}
        return [
            f"{name} {value}" for name, value in DURABLE_SETTINGS.items() if current[name] != value
        ]
    with suppress(StoreDown):
        info = call(redis.info)
        reported = {
            "appendonly": "no" if info.get("aof_enabled") == 0 else "yes",
            "maxmemory-policy": info.get("maxmemory_policy", "noeviction"),
        }
        wrong = [name for name in reported if reported[name] != DURABLE_SETTINGS[name]]
        return [f"{name} {DURABLE_SETTINGS[name]}" for name in wrong] or None
    return None
