"""The store for deployments: any number of server processes on one Redis.

A table is a hash and a list, which share a hash slot. Two more keys lead to it from its invitation.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from api.stores.base import (
    CREATOR,
    FORMAT,
    Invitation,
    NewerFormat,
    NewTable,
    Snapshot,
    Store,
    StoreDown,
)

CHANNEL = "tablekeeper:changed"
TIMEOUT_SECONDS = 3
DURABLE = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}

APPEND = """
if redis.call('HGET', KEYS[1], 'revision') ~= tostring(ARGV[1] - 1) then return 0 end
if redis.call('HSETNX', KEYS[1], ARGV[2], ARGV[1]) == 0 then return 0 end
redis.call('RPUSH', KEYS[2], ARGV[3])
redis.call('HSET', KEYS[1], 'revision', ARGV[1], 'state', ARGV[4])
redis.call('PUBLISH', ARGV[5], ARGV[6])
return 1
"""
ADD_DEVICE = """
if redis.call('EXISTS', KEYS[1]) == 0 then return false end
local device = ARGV[2] .. redis.call('HINCRBY', KEYS[1], 'joined', 1)
redis.call('HSET', KEYS[1], ARGV[1], device)
return device
"""
INVITE = """
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call('HSET', KEYS[1], 'code', ARGV[1], 'secret', ARGV[2])
return 1
"""


def _table(table: str) -> str:
    return f"tablekeeper:{{{table}}}:table"


def _log(table: str) -> str:
    return f"tablekeeper:{{{table}}}:log"


def _signpost(code_or_secret: str) -> str:
    return f"tablekeeper:invitation:{code_or_secret}"


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        # One retry gets past a connection that Redis has closed. A repeated append is harmless:
        # it fails on the revision, and the caller then finds the entry by its id.
        self.pool = BlockingConnectionPool.from_url(
            url,
            timeout=TIMEOUT_SECONDS,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            socket_keepalive=True,
            retry=Retry(NoBackoff(), 1),
        )
        try:
            # This opens nothing. The URL's options are not looked at any sooner.
            self.pool.connection_class(**self.pool.connection_kwargs)
        except TypeError as error:
            raise ValueError(error) from error
        self._redis = Redis(connection_pool=self.pool)
        self._append = self._redis.register_script(APPEND)
        self._add_device = self._redis.register_script(ADD_DEVICE)
        self._invite = self._redis.register_script(INVITE)
        self._closed = threading.Event()

    def create(self, table: NewTable) -> bool:
        if not self._reserve(table.id, table.invitation):
            return False
        record: dict[Any, Any] = {
            "format": FORMAT,
            "game": table.game,
            "opening": table.opening,
            "state": table.state,
            "revision": len(table.entries),
            "joined": 1,
            f"token:{table.token_hash}": CREATOR,
            **vars(table.invitation),
            **{f"id:{id}": at for at, (id, _) in enumerate(table.entries, 1)},
        }
        both = self._redis.pipeline()
        both.delete(_log(table.id))
        both.hset(_table(table.id), mapping=record)
        if table.entries:
            both.rpush(_log(table.id), *(entry for _, entry in table.entries))
        _call(both.execute)
        return True

    def read(self, table: str, token_hash: str) -> Snapshot | None:
        fields = "format", "game", "revision", "state", f"token:{token_hash}"
        format, game, revision, state, device = self._fields(table, *fields)
        if format is None:
            return None
        if int(format) > FORMAT:
            raise NewerFormat
        return Snapshot(game.decode(), int(revision), state, device and device.decode())

    def opening(self, table: str) -> bytes | None:
        opening: bytes | None = self._fields(table, "opening")[0]
        return opening

    def entries(self, table: str, after: int, limit: int) -> list[bytes]:
        return (
            list(_call(self._redis.lrange, _log(table), after, after + limit - 1)) if limit else []
        )

    def revision_of(self, table: str, entry_id: str) -> int | None:
        (revision,) = self._fields(table, f"id:{entry_id}")
        return int(revision) if revision else None

    def append(self, table: str, revision: int, entry_id: str, entry: bytes, state: bytes) -> bool:
        values = revision, f"id:{entry_id}", entry, state, CHANNEL, table
        return bool(_call(self._append, (_table(table), _log(table)), values))

    def invitation(self, table: str) -> Invitation | None:
        code, secret = self._fields(table, "code", "secret")
        return Invitation(code.decode(), secret.decode()) if code else None

    def invite(self, table: str, invitation: Invitation) -> bool:
        old = self.invitation(table)
        if old is None or not self._reserve(table, invitation):
            return False
        replaced = _call(self._invite, [_table(table)], [invitation.code, invitation.secret])
        self._release(old if replaced else invitation)
        return bool(replaced)

    def invited_to(self, code_or_secret: str) -> str | None:
        table = _call(self._redis.get, _signpost(code_or_secret))
        # A signpost that a crash left behind must not outlive its invitation.
        current = self.invitation(table.decode()) if table else None
        return table.decode() if current and code_or_secret in vars(current).values() else None

    def add_device(self, table: str, token_hash: str, kind: str = "d") -> str | None:
        device = _call(self._add_device, [_table(table)], [f"token:{token_hash}", kind])
        return device.decode() if device else None

    def devices(self, table: str) -> list[str]:
        return [device.decode() for device in self._tokens(table).values()]

    def remove_device(self, table: str, device: str) -> None:
        for token, holder in self._tokens(table).items():
            if holder.decode() == device:
                _call(self._redis.hdel, _table(table), token)
        _call(self._redis.publish, CHANNEL, table)

    def delete(self, table: str) -> None:
        invitation = self.invitation(table)
        _call(self._redis.delete, _table(table), _log(table))
        _call(self._redis.publish, CHANNEL, table)
        if invitation:
            self._release(invitation)

    def tables(self) -> Iterator[str]:
        keys = _call(set, self._redis.scan_iter(_table("*"), count=1000))
        return (key.decode().partition("{")[2].partition("}")[0] for key in keys)

    def listen(self, changed: Callable[[str | None], None]) -> None:
        threading.Thread(target=self._relay, args=(changed,), daemon=True).start()

    def ping(self) -> None:
        _call(self._redis.ping)

    def settings_to_change(self) -> list[str]:
        """What Redis needs so as never to lose a move. A hosted one may refuse to say."""
        with suppress(StoreDown):
            found = {name: _call(self._redis.config_get, name).get(name) for name in DURABLE}
            return [f"{name} {value}" for name, value in DURABLE.items() if found[name] != value]
        return []

    def close(self) -> None:
        self._closed.set()
        self.pool.disconnect(inuse_connections=False)

    def _relay(self, changed: Callable[[str | None], None]) -> None:
        while not self._closed.is_set():
            with suppress(RedisError, OSError), self._redis.pubsub() as news:
                news.subscribe(CHANNEL)
                while not self._closed.is_set():
                    if message := news.get_message(timeout=1):
                        # Each new subscription means that something may have been missed.
                        changed(message["data"].decode() if message["type"] == "message" else None)
            self._closed.wait(0.5)

    def _fields(self, table: str, *fields: str) -> list[Any]:
        return list(_call(self._redis.hmget, _table(table), fields))

    def _tokens(self, table: str) -> dict[bytes, bytes]:
        return dict(_call(list, self._redis.hscan_iter(_table(table), "token:*", count=1000)))

    def _reserve(self, table: str, invitation: Invitation) -> bool:
        keys = map(_signpost, vars(invitation).values())
        return all(_call(self._redis.set, key, table, nx=True) for key in keys)

    def _release(self, invitation: Invitation) -> None:
        for each in vars(invitation).values():
            _call(self._redis.delete, _signpost(each))


def _call(command: Callable[..., Any], *args: object, **options: object) -> Any:
    try:
        return command(*args, **options)
    except RedisError as error:
        raise StoreDown(str(error)) from error
