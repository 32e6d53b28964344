"""Reads and writes tables in Redis.

A table is a hash and a list, in one hash slot. Two more keys map its invitation to its id, and one
set counts the tables.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import Any

from redis import Redis, RedisError
from redis.client import Pipeline

from api.stores.base import (
    FIRST_EPOCH,
    FREE_BYTES_NEEDED,
    Invitation,
    Listener,
    NoteChange,
    Notice,
    Snapshot,
    Store,
    TableFull,
    TooManyDevices,
    WholeTable,
    log_bytes,
)
from api.stores.formats import OLD_REDIS_HEAD, require_known_format
from api.stores.redis import scripts
from api.stores.redis.connection import call, pool_for
from api.stores.redis.scripts import CHANNEL, FULL

TABLES_KEY = "tablekeeper:tables"


def _table_key(table: str) -> str:
    return f"tablekeeper:{{{table}}}:table"


def _log_key(table: str) -> str:
    return f"tablekeeper:{{{table}}}:log"


def _invitation_key(code_or_secret: str) -> str:
    return f"tablekeeper:invitation:{code_or_secret}"


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        self.pool = pool_for(url)
        self.redis = Redis(connection_pool=self.pool)
        self._script = cache(self.redis.register_script)
        self._closed = threading.Event()

    def create(self, table: WholeTable) -> bool:
        return self._with_invitation(
            table.id, table.invitation, lambda pipeline: _write_table(pipeline, table, FIRST_EPOCH)
        )

    def read(self, table: str, token_hash: str) -> Snapshot | None:
        fields = "format", "game", "head", OLD_REDIS_HEAD, "state", f"token:{token_hash}", "epoch"
        format, game, head, revision, state, device, epoch = self._fields(table, *fields)
        if format is None:
            return None
        content = game.decode(), int(head or revision), state
        return Snapshot(*content, device and device.decode(), epoch.decode(), int(format))

    def opening(self, table: str) -> bytes | None:
        opening: bytes | None = self._fields(table, "opening")[0]
        return opening

    def entries(self, table: str, after: int, limit: int) -> list[bytes]:
        last = after + limit - 1
        return list(call(self.redis.lrange, _log_key(table), after, last)) if limit else []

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
        outcome = self._run(scripts.APPEND, table, *values, token_hash)
        if outcome == FULL:
            raise TableFull
        return bool(outcome)

    def invitation(self, table: str) -> Invitation | None:
        code, secret = self._fields(table, "code", "secret")
        return Invitation(code.decode(), secret.decode()) if code else None

    def set_invitation(self, table: str, invitation: Invitation) -> bool:
        old = self.invitation(table)
        fields = ["code", invitation.code, "secret", invitation.secret]
        if old is None or not self._with_invitation(
            table,
            invitation,
            lambda pipeline: self._run(scripts.UPDATE, table, *fields, via=pipeline),
        ):
            return False
        replaced = self.invitation(table) is not None
        self._delete_invitation(old if replaced else invitation)
        return replaced

    def find_invited_table(self, code_or_secret: str) -> str | None:
        table = call(self.redis.get, _invitation_key(code_or_secret))
        # A crash may leave the key of an old invitation behind, so check the table's current one.
        current = self.invitation(table.decode()) if table else None
        return table.decode() if current and code_or_secret in vars(current).values() else None

    def add_device(self, table: str, token_hash: str, kind: str = "d") -> str | None:
        device = self._run(scripts.ADD_DEVICE, table, f"token:{token_hash}", kind)
        if device == FULL:
            raise TooManyDevices
        return device.decode() if device else None

    def devices_by_token(self, table: str) -> dict[str, str]:
        return self._fields_with_prefix(table, "token:")

    def move_tokens(self, table: str, device: str, to: str) -> None:
        self._run(scripts.MOVE_TOKENS, table, device, to)

    def remove_device(self, table: str, device: str) -> None:
        for token, holder in self._fields_matching(table, "token:*").items():
            if holder.decode() == device:
                notes = self._fields_matching(table, f"note:*:{device}")
                self._run(scripts.REMOVE_DEVICE, table, table, token, *notes)

    def notes(self, table: str) -> dict[str, str]:
        return self._fields_with_prefix(table, "note:")

    def set_note(self, table: str, name: str, text: str) -> None:
        self._run(scripts.UPDATE, table, f"note:{name}", text)

    def change_epoch(self, table: str, expected: str, epoch: str, note: NoteChange) -> bool:
        values = [table, expected, epoch, f"note:{note.name}", note.expected, note.text]
        return bool(self._run(scripts.RENAME_EPOCH, table, *values))

    def delete(self, table: str) -> None:
        invitation = self.invitation(table)
        # Not a transaction, which a full Redis would reject: deleting must work then.
        call(self.redis.delete, _table_key(table), _log_key(table))
        call(self.redis.srem, TABLES_KEY, table)
        call(self.redis.publish, CHANNEL, table)
        if invitation:
            self._delete_invitation(invitation)

    def tables(self) -> Iterator[str]:
        keys = call(set, self.redis.scan_iter(_table_key("*"), count=1000))
        return (key.decode().partition("{")[2].partition("}")[0] for key in keys)

    def count(self) -> int:
        return int(call(self.redis.scard, TABLES_KEY))

    def touched(self, table: str) -> int | None:
        (touched,) = self._fields(table, "touched")
        return int(touched) if touched else None

    def dump(self, table: str) -> WholeTable | None:
        stored = call(self.redis.hgetall, _table_key(table))
        if not stored:
            return None
        record = {name.decode(): value for name, value in stored.items()}
        format = require_known_format(record["format"])
        # No transaction, so that a full Redis can be backed up. Within an epoch a log only grows.
        log = self.entries(table, 0, int(record.get("head") or record[OLD_REDIS_HEAD]))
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
        def replace(pipeline: Pipeline) -> bool:
            revision = pipeline.llen(_log_key(table.id)) if pipeline.exists(watched) else None
            if revision != replacing:
                return False
            pipeline.multi()
            _write_table(pipeline, table, epoch)
            for each in vars(table.invitation).values():
                pipeline.set(_invitation_key(each), table.id)
            pipeline.publish(CHANNEL, table.id)
            return True

        watched = _table_key(table.id)
        return bool(call(self.redis.transaction, replace, watched, value_from_callable=True))

    def upgrade(self, table: WholeTable, expected: Snapshot) -> bool:
        condition = expected.format, expected.epoch, len(table.entries)
        entries = (entry for _, entry in table.entries)
        values = *condition, table.joined, *entries, *chain(*_game_fields(table).items())
        return bool(self._run(scripts.UPGRADE, table.id, *values))

    def listen(self, listener: Listener) -> None:
        threading.Thread(target=self._forward_notices, args=(listener,), daemon=True).start()

    def ping(self) -> None:
        # A replica would answer a PING, and a nearly full Redis would take a small write.
        # This one changes nothing, since the key never exists.
        call(self.redis.set, "tablekeeper:ping", bytes(FREE_BYTES_NEEDED), xx=True)

    def close(self) -> None:
        self._closed.set()
        self.pool.disconnect(inuse_connections=False)

    def _run(self, script: str, table: str, *values: object, via: Pipeline | None = None) -> Any:
        return call(self._script(script), [_table_key(table), _log_key(table)], values, via)

    def _forward_notices(self, listener: Listener) -> None:
        while not self._closed.is_set():
            with suppress(RedisError, OSError), self.redis.pubsub() as pubsub:
                pubsub.subscribe(CHANNEL)
                for message in pubsub.listen():  # type: ignore[no-untyped-call]
                    if self._closed.is_set():
                        return
                    # Each new subscription means that something may have been missed.
                    listener(
                        _parse_notice(message["data"]) if message["type"] == "message" else None
                    )
            self._closed.wait(0.5)

    def _fields(self, table: str, *fields: str) -> list[Any]:
        format, *values = call(self.redis.hmget, _table_key(table), ["format", *fields])
        if format:
            require_known_format(format)
        return list(values)

    def _fields_matching(self, table: str, pattern: str) -> dict[bytes, bytes]:
        return dict(call(list, self.redis.hscan_iter(_table_key(table), pattern, count=1000)))

    def _fields_with_prefix(self, table: str, prefix: str) -> dict[str, str]:
        found = self._fields_matching(table, f"{prefix}*")
        return _prefixed({name.decode(): text for name, text in found.items()}, prefix)

    def _with_invitation(
        self, table: str, invitation: Invitation, write: Callable[[Pipeline], object]
    ) -> bool:
        """Atomic, so a rejected write leaves no key. False if another table has the invitation."""
        keys = [_invitation_key(each) for each in vars(invitation).values()]

        def attempt(pipeline: Pipeline) -> bool:
            if {pipeline.get(key) for key in keys} - {None, table.encode()}:
                return False
            pipeline.multi()
            write(pipeline)
            for key in keys:
                pipeline.set(key, table)
            return True

        return bool(call(self.redis.transaction, attempt, *keys, value_from_callable=True))

    def _delete_invitation(self, invitation: Invitation) -> None:
        for each in vars(invitation).values():
            call(self.redis.delete, _invitation_key(each))


def _game_fields(table: WholeTable) -> dict[str, Any]:
    """The hash fields that an upgrade rewrites."""
    return {
        "format": table.format,
        "opening": table.opening,
        "state": table.state,
        "head": len(table.entries),
        "bytes": log_bytes(table.entries),
        **{f"note:{name}": text for name, text in table.notes.items()},
    }


def _write_table(pipeline: Pipeline, table: WholeTable, epoch: str) -> None:
    record: dict[Any, Any] = {
        **_game_fields(table),
        "game": table.game,
        "epoch": epoch,
        "touched": table.touched,
        "joined": table.joined,
        **vars(table.invitation),
        **{f"token:{token_hash}": device for token_hash, device in table.devices.items()},
        **{f"id:{id}": revision for revision, (id, _) in enumerate(table.entries, 1)},
    }
    pipeline.delete(_table_key(table.id), _log_key(table.id))
    pipeline.hset(_table_key(table.id), mapping=record)
    if table.entries:
        pipeline.rpush(_log_key(table.id), *(entry for _, entry in table.entries))
    pipeline.sadd(TABLES_KEY, table.id)


def _parse_notice(message: bytes) -> Notice:
    table, _, appended = message.partition(b" ")
    epoch, _, entry = appended.partition(b" ")
    return Notice(table.decode(), epoch.decode(), entry)


def _prefixed(record: dict[str, bytes], prefix: str) -> dict[str, str]:
    named = (name for name in record if name.startswith(prefix))
    return {name.removeprefix(prefix): record[name].decode() for name in named}
