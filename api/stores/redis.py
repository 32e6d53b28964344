"""The store for deployments: any number of server processes on one Redis.

A table is a hash and a list, which share a hash slot. Two more keys lead to it from its invitation,
and one set counts the tables.

A table's revision is its `head`. Format 1 calls that `revision`, and its release appends without a
look at the format: finding no such field is what stops a move that it began before an upgrade.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.client import Pipeline
from redis.exceptions import ConnectionError as Disconnected
from redis.exceptions import NoPermissionError, ReadOnlyError
from redis.retry import Retry

from api.stores.base import (
    FIRST_EPOCH,
    MOST_DEVICES,
    MOST_LOG_BYTES,
    Invitation,
    Listener,
    NewTable,
    Notice,
    Snapshot,
    Store,
    StoreDown,
    TableFull,
    TooManyDevices,
    WholeTable,
    log_bytes,
)
from trackers.core.formats import FORMAT, NewerFormat
from trackers.service.store import MOST_ENTRIES

CHANNEL = "tablekeeper:changed"
EVERY_TABLE = "tablekeeper:tables"
TIMEOUT_SECONDS = 3
FULL = -1
DURABLE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}

# A script decides before it writes. A full Redis refuses its first write and no later one.
APPEND = f"""
local epoch, revision, id, entry, state, now, name, token = unpack(ARGV)
local stored = redis.call('HMGET', KEYS[1], 'format', 'epoch', 'head', 'bytes', 'token:' .. token)
if token ~= '' and not stored[5] then return 0 end
if stored[1] ~= '{FORMAT}' then return 0 end
if stored[2] ~= epoch or stored[3] ~= tostring(revision - 1) then return 0 end
local bytes = #entry + stored[4]
if bytes > {MOST_LOG_BYTES} or tonumber(revision) > {MOST_ENTRIES} then return {FULL} end
if redis.call('HSETNX', KEYS[1], id, revision) == 0 then return 0 end
redis.call('RPUSH', KEYS[2], entry)
redis.call('HSET', KEYS[1], 'head', revision, 'state', state, 'bytes', bytes, 'touched', now)
redis.call('PUBLISH', '{CHANNEL}', name .. ' ' .. epoch .. ' ' .. entry)
return 1
"""
UPGRADE = """
local format, epoch, revision, joined = ARGV[1], ARGV[2], tonumber(ARGV[3]), ARGV[4]
local stored = redis.call('HMGET', KEYS[1], 'format', 'epoch', 'joined')
if stored[1] ~= format or stored[2] ~= epoch then return 0 end
if redis.call('LLEN', KEYS[2]) ~= revision then return 0 end
redis.call('HSET', KEYS[1], 'joined', math.max(joined, stored[3]), unpack(ARGV, revision + 5))
redis.call('HDEL', KEYS[1], 'revision')
for at = 1, revision do redis.call('LSET', KEYS[2], at - 1, ARGV[at + 4]) end
return 1
"""
ADD_DEVICE = f"""
if redis.call('EXISTS', KEYS[1]) == 0 then return false end
local seated = 0
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
    if field:sub(1, 6) == 'token:' then seated = seated + 1 end
end
if seated >= {MOST_DEVICES} then return {FULL} end
local device = ARGV[2] .. redis.call('HINCRBY', KEYS[1], 'joined', 1)
redis.call('HSET', KEYS[1], ARGV[1], device)
return device
"""
REMOVE_DEVICE = f"""
redis.call('HDEL', KEYS[1], ARGV[1])
redis.call('PUBLISH', '{CHANNEL}', ARGV[2])
"""
UPDATE = """
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call('HSET', KEYS[1], unpack(ARGV))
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
        # One retry gets past a connection that Redis has closed, or to a primary that a failover
        # has made a replica. A repeated append is harmless: it fails on the revision, and the
        # caller then finds the entry by its id.
        # A timeout is not retried, so that a Redis that hangs is reported soon.
        self.pool = BlockingConnectionPool.from_url(
            url,
            timeout=TIMEOUT_SECONDS,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 1, (Disconnected, ReadOnlyError)),
            **({} if url.startswith("unix:") else {"socket_keepalive": True}),
        )
        try:
            # The URL's options are not looked at any sooner than this.
            self.pool.connection_class(**self.pool.connection_kwargs)
        except TypeError as error:
            raise ValueError(error) from error
        self._redis = Redis(connection_pool=self.pool)
        self._append = self._redis.register_script(APPEND)
        self._upgrade = self._redis.register_script(UPGRADE)
        self._add_device = self._redis.register_script(ADD_DEVICE)
        self._remove_device = self._redis.register_script(REMOVE_DEVICE)
        self._update = self._redis.register_script(UPDATE)
        self._closed = threading.Event()

    def create(self, table: NewTable) -> bool:
        if not self._reserve(table.id, table.invitation):
            return False
        together = self._redis.pipeline()
        _put(together, WholeTable.of(table), FIRST_EPOCH)
        _call(together.execute)
        return True

    def read(self, table: str, token_hash: str) -> Snapshot | None:
        fields = "format", "game", "head", "revision", "state", f"token:{token_hash}", "epoch"
        format, game, head, revision, state, device, epoch = self._fields(table, *fields)
        if format is None:
            return None
        content = game.decode(), int(head or revision), state
        return Snapshot(*content, device and device.decode(), epoch.decode(), int(format))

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

    def append(
        self,
        table: str,
        epoch: str,
        revision: int,
        entry_id: str,
        entry: bytes,
        state: bytes,
        token_hash: str = "",
    ) -> bool:
        values = epoch, revision, f"id:{entry_id}", entry, state, int(time.time()), table
        outcome = _call(self._append, [_table(table), _log(table)], (*values, token_hash))
        if outcome == FULL:
            raise TableFull
        return bool(outcome)

    def invitation(self, table: str) -> Invitation | None:
        code, secret = self._fields(table, "code", "secret")
        return Invitation(code.decode(), secret.decode()) if code else None

    def invite(self, table: str, invitation: Invitation) -> bool:
        old = self.invitation(table)
        if old is None or not self._reserve(table, invitation):
            return False
        fields = ["code", invitation.code, "secret", invitation.secret]
        replaced = _call(self._update, [_table(table)], fields)
        self._release(old if replaced else invitation)
        return bool(replaced)

    def invited_to(self, code_or_secret: str) -> str | None:
        table = _call(self._redis.get, _signpost(code_or_secret))
        # A signpost that a crash left behind must not outlive its invitation.
        current = self.invitation(table.decode()) if table else None
        return table.decode() if current and code_or_secret in vars(current).values() else None

    def add_device(self, table: str, token_hash: str, kind: str = "d") -> str | None:
        device = _call(self._add_device, [_table(table)], [f"token:{token_hash}", kind])
        if device == FULL:
            raise TooManyDevices
        return device.decode() if device else None

    def devices(self, table: str) -> list[str]:
        return [device.decode() for device in self._starting(table, "token:").values()]

    def remove_device(self, table: str, device: str) -> None:
        for token, holder in self._starting(table, "token:").items():
            if holder.decode() == device:
                _call(self._remove_device, [_table(table)], [token, table])

    def notes(self, table: str) -> dict[str, str]:
        found = self._starting(table, "note:")
        return _prefixed({name.decode(): text for name, text in found.items()}, "note:")

    def note(self, table: str, name: str, text: str) -> None:
        _call(self._update, [_table(table)], [f"note:{name}", text])

    def delete(self, table: str) -> None:
        invitation = self.invitation(table)
        # Not a transaction, which a full Redis would refuse: deleting is how room is made.
        _call(self._redis.delete, _table(table), _log(table))
        _call(self._redis.srem, EVERY_TABLE, table)
        _call(self._redis.publish, CHANNEL, table)
        if invitation:
            self._release(invitation)

    def tables(self) -> Iterator[str]:
        keys = _call(set, self._redis.scan_iter(_table("*"), count=1000))
        return (key.decode().partition("{")[2].partition("}")[0] for key in keys)

    def count(self) -> int:
        return int(_call(self._redis.scard, EVERY_TABLE))

    def touched(self, table: str) -> int | None:
        (touched,) = self._fields(table, "touched")
        return int(touched) if touched else None

    def dump(self, table: str) -> WholeTable | None:
        stored = _call(self._redis.hgetall, _table(table))
        if not stored:
            return None
        record = {name.decode(): value for name, value in stored.items()}
        format = _known(record["format"])
        # No transaction, so that a full Redis can be backed up. Within an epoch a log only grows.
        log = self.entries(table, 0, int(record.get("head") or record["revision"]))
        if self._fields(table, "format", "epoch") != [record["format"], record["epoch"]]:
            return self.dump(table)
        revisions = _prefixed(record, "id:")
        return WholeTable(
            table,
            record["game"].decode(),
            record["opening"],
            record["state"],
            list(zip(sorted(revisions, key=lambda id: int(revisions[id])), log, strict=True)),
            Invitation(record["code"].decode(), record["secret"].decode()),
            _prefixed(record, "token:"),
            int(record["joined"]),
            int(record["touched"]),
            _prefixed(record, "note:"),
            format,
        )

    def restore(self, table: WholeTable, epoch: str, replacing: int | None) -> bool:
        def replace(together: Pipeline) -> bool:
            revision = together.llen(_log(table.id)) if together.exists(watched) else None
            if revision != replacing:
                return False
            together.multi()
            _put(together, table, epoch)
            for each in vars(table.invitation).values():
                together.set(_signpost(each), table.id)
            together.publish(CHANNEL, table.id)
            return True

        watched = _table(table.id)
        return bool(_call(self._redis.transaction, replace, watched, value_from_callable=True))

    def upgrade(self, table: WholeTable, was: Snapshot) -> bool:
        expected = was.format, was.epoch, len(table.entries)
        entries = (entry for _, entry in table.entries)
        values = *expected, table.joined, *entries, *chain(*_game(table).items())
        return bool(_call(self._upgrade, [_table(table.id), _log(table.id)], values))

    def listen(self, changed: Listener) -> None:
        threading.Thread(target=self._relay, args=(changed,), daemon=True).start()

    def ping(self) -> None:
        # A write that changes nothing. A replica would answer a PING, and take no move.
        _call(self._redis.srem, EVERY_TABLE, "")

    def may_use_channel(self) -> bool:
        """Redis 7 gives a new user no channel. An append would then fail after it has written."""

        def attempt() -> bool:
            try:
                self._redis.publish(CHANNEL, "")
                with self._redis.pubsub() as news:
                    news.subscribe(CHANNEL)
                    news.get_message(timeout=TIMEOUT_SECONDS)
            except NoPermissionError:
                return False
            return True

        return bool(_call(attempt))

    def settings_to_change(self) -> list[str] | None:
        """What Redis needs so as never to lose a move. None if it will not say, as some hosts'."""
        with suppress(StoreDown, KeyError):
            found = {name: _call(self._redis.config_get, name)[name] for name in DURABLE}
            return [f"{name} {value}" for name, value in DURABLE.items() if found[name] != value]
        with suppress(StoreDown):
            info = _call(self._redis.info)
            shown = {
                "appendonly": "no" if info.get("aof_enabled") == 0 else "yes",
                "maxmemory-policy": info.get("maxmemory_policy", "noeviction"),
            }
            wrong = [name for name in shown if shown[name] != DURABLE[name]]
            return [f"{name} {DURABLE[name]}" for name in wrong] or None
        return None

    def close(self) -> None:
        self._closed.set()
        self.pool.disconnect(inuse_connections=False)

    def _relay(self, changed: Listener) -> None:
        while not self._closed.is_set():
            with suppress(RedisError, OSError), self._redis.pubsub() as news:
                news.subscribe(CHANNEL)
                for message in news.listen():  # type: ignore[no-untyped-call]
                    if self._closed.is_set():
                        return
                    # Each new subscription means that something may have been missed.
                    changed(_notice(message["data"]) if message["type"] == "message" else None)
            self._closed.wait(0.5)

    def _fields(self, table: str, *fields: str) -> list[Any]:
        format, *values = _call(self._redis.hmget, _table(table), ["format", *fields])
        if format:
            _known(format)
        return list(values)

    def _starting(self, table: str, prefix: str) -> dict[bytes, bytes]:
        return dict(_call(list, self._redis.hscan_iter(_table(table), f"{prefix}*", count=1000)))

    def _reserve(self, table: str, invitation: Invitation) -> bool:
        keys = map(_signpost, vars(invitation).values())
        return all(_call(self._redis.set, key, table, nx=True) for key in keys)

    def _release(self, invitation: Invitation) -> None:
        for each in vars(invitation).values():
            _call(self._redis.delete, _signpost(each))


def _known(format: bytes) -> int:
    if int(format) > FORMAT:
        raise NewerFormat
    return int(format)


def _game(table: WholeTable) -> dict[str, Any]:
    """The fields that an upgrade rewrites."""
    return {
        "format": table.format,
        "opening": table.opening,
        "state": table.state,
        "head": len(table.entries),
        "bytes": log_bytes(table.entries),
        **{f"note:{name}": text for name, text in table.notes.items()},
    }


def _put(together: Pipeline, table: WholeTable, epoch: str) -> None:
    record: dict[Any, Any] = {
        **_game(table),
        "game": table.game,
        "epoch": epoch,
        "touched": table.touched,
        "joined": table.joined,
        **vars(table.invitation),
        **{f"token:{token_hash}": device for token_hash, device in table.devices.items()},
        **{f"id:{id}": at for at, (id, _) in enumerate(table.entries, 1)},
    }
    together.delete(_table(table.id), _log(table.id))
    together.hset(_table(table.id), mapping=record)
    if table.entries:
        together.rpush(_log(table.id), *(entry for _, entry in table.entries))
    together.sadd(EVERY_TABLE, table.id)


def _notice(message: bytes) -> Notice:
    table, _, appended = message.partition(b" ")
    epoch, _, entry = appended.partition(b" ")
    return Notice(table.decode(), epoch.decode(), entry)


def _prefixed(record: dict[str, bytes], prefix: str) -> dict[str, str]:
    named = (name for name in record if name.startswith(prefix))
    return {name.removeprefix(prefix): record[name].decode() for name in named}


def _call(command: Callable[..., Any], *args: object, **options: object) -> Any:
    try:
        return command(*args, **options)
    except RedisError as error:
        raise StoreDown(str(error)) from error
