"""The same tests for the embedded store and the Redis store."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from queue import Queue

import pytest
from redis import Redis

from api.stores.base import (
    CREATOR,
    FIRST_EPOCH,
    MAX_LOG_BYTES,
    Invitation,
    Notice,
    Snapshot,
    TableFull,
    WholeTable,
)
from api.stores.redis import RedisStore
from tests.faults.tcp_proxy import proxy_to
from tests.processes import RedisServer
from trackers.core.formats import FORMAT, NewerFormat
from trackers.service.store import MAX_ENTRIES

INVITATION = Invitation("CODE", "SECRET")
TABLE = WholeTable("t1", "mars", b"opening", b"state 0", (), INVITATION, {"creator": "d1"})
OTHER = replace(TABLE, id="t2", invitation=Invitation("CODE2", "SECRET2"), devices={"other": "d1"})


@pytest.fixture
def store(store):
    assert store.create(TABLE)
    return store


def append(store, revision, id=None, table="t1"):
    entry, state = b"entry %d" % revision, b"state %d" % revision
    return store.append(table, FIRST_EPOCH, revision, id or f"e{revision}", entry, state)


def test_a_new_table_is_read_back_with_its_creator(store):
    assert store.read("t1", "creator") == Snapshot("mars", 0, b"state 0", CREATOR)
    assert store.opening("t1") == b"opening"
    assert store.invitation("t1") == INVITATION


def test_a_token_is_valid_only_for_its_own_table(store):
    store.create(OTHER)
    assert store.read("t1", "other").device is None
    assert sorted(store.tables()) == ["t1", "t2"]


def test_a_table_may_start_with_entries(store):
    store.create(replace(OTHER, entries=[("a", b"first"), ("b", b"second")]))
    assert store.read("t2", "other").revision == store.revision_of("t2", "b") == 2
    assert store.entries("t2", 0, 9) == [b"first", b"second"]
    assert append(store, 3, table="t2")


def test_a_code_leads_to_one_table_only(store):
    assert not store.create(replace(OTHER, invitation=Invitation("CODE", "SECRET2")))
    assert store.read("t2", "other") is None
    assert store.find_invited_table("CODE") == store.find_invited_table("SECRET") == "t1"
    assert store.find_invited_table("SECRET2") is None


def test_a_new_invitation_replaces_the_old_one(store):
    assert store.set_invitation("t1", Invitation("NEW", "NEW SECRET"))
    found = [store.find_invited_table(code) for code in ("CODE", "SECRET", "NEW", "NEW SECRET")]
    assert found == [None, None, "t1", "t1"]


def test_another_tables_invitation_cannot_be_taken(store):
    store.create(OTHER)
    assert not store.set_invitation("t2", INVITATION)
    assert (store.find_invited_table("CODE"), store.find_invited_table("CODE2")) == ("t1", "t2")


def test_devices_are_numbered_as_they_join(store):
    assert [store.add_device("t1", token) for token in "ab"] == ["d2", "d3"]
    assert store.read("t1", "a").device == "d2"


@pytest.mark.parametrize(("revision", "id"), [(1, "new"), (3, "new"), (2, "e1")])
def test_only_the_next_revision_with_a_new_id_is_appended(store, revision, id):
    assert append(store, 1)
    assert not append(store, revision, id)
    assert store.read("t1", "creator") == Snapshot("mars", 1, b"state 1", CREATOR)
    assert store.entries("t1", 0, 9) == [b"entry 1"]
    assert (store.revision_of("t1", "e1"), store.revision_of("t1", "new")) == (1, None)


def test_an_append_with_the_epoch_from_before_a_restore_fails(store):
    dump = store.dump("t1")
    assert not store.restore(dump, "later", replacing=None)
    assert not store.restore(dump, "later", replacing=1)
    assert store.restore(dump, "later", replacing=0)
    assert not append(store, 1)
    assert store.append("t1", "later", 1, "e1", b"entry", b"state")


def test_a_log_grows_up_to_its_byte_limit(store):
    store.create(replace(OTHER, entries=[("a", b"x" * (MAX_LOG_BYTES - len(b"entry 2")))]))
    with pytest.raises(TableFull):
        store.append("t2", FIRST_EPOCH, 2, "e2", b"entry 2!", b"state")
    assert append(store, 2, table="t2")
    with pytest.raises(TableFull):
        append(store, 3, table="t2")
    assert store.read("t2", "other") == Snapshot("mars", 2, b"state 2", CREATOR)
    assert store.revision_of("t2", "e3") is None


def test_a_log_grows_up_to_its_entry_limit(store):
    store.create(replace(OTHER, entries=[(str(number), b"x") for number in range(MAX_ENTRIES - 1)]))
    assert append(store, MAX_ENTRIES, table="t2")
    with pytest.raises(TableFull):
        append(store, MAX_ENTRIES + 1, table="t2")


def test_one_of_many_simultaneous_appends_wins(store):
    with ThreadPoolExecutor(8) as threads:
        results = list(threads.map(lambda number: append(store, 1, f"racer {number}"), range(16)))
    assert results.count(True) == 1
    assert len(store.entries("t1", 0, 99)) == 1


def test_simultaneous_readers_each_get_their_own_table(store):
    store.create(replace(OTHER, state=b"another state"))
    reads = [("t1", "creator"), ("t2", "other"), ("t1", "other")] * 100
    with ThreadPoolExecutor(16) as threads:
        snapshots = list(threads.map(lambda read: store.read(*read), reads))
    expected = [(b"state 0", CREATOR), (b"another state", CREATOR), (b"state 0", None)] * 100
    assert [(snapshot.state, snapshot.device) for snapshot in snapshots] == expected


def test_entries_come_in_pages(store):
    for revision in range(1, 5):
        append(store, revision)
    assert store.entries("t1", 1, 2) == [b"entry 2", b"entry 3"]
    assert store.entries("t1", 3, 9) == [b"entry 4"]
    assert store.entries("t1", 4, 9) == store.entries("t1", 0, 0) == []


def test_a_deleted_table_leaves_no_data_and_rejects_writes(store):
    store.create(OTHER)
    append(store, 1)
    store.delete("t1")
    assert not append(store, 1, "late")
    assert not append(store, 2, "late")
    assert not store.set_invitation("t1", Invitation("NEW", "NEW SECRET"))
    assert store.add_device("t1", "late") is None
    assert store.read("t1", "creator") is store.opening("t1") is store.invitation("t1") is None
    assert store.find_invited_table("CODE") is store.revision_of("t1", "e1") is None
    assert store.entries("t1", 0, 9) == []
    assert list(store.tables()) == ["t2"]


def test_listeners_are_notified_of_appends_and_deletions(store, store_location):
    notices = Queue()
    store.listen(notices.put)
    if "redis" in store_location:
        assert notices.get(timeout=10) is None, "A new subscription may have missed something."
    append(store, 1)
    store.delete("t1")
    appended = Notice("t1", FIRST_EPOCH, b"entry 1")
    assert [notices.get(timeout=10), notices.get(timeout=10)] == [appended, Notice("t1")]


def test_a_store_from_a_later_release_is_refused(store, store_location, open_store):
    if "redis" in store_location:
        with Redis.from_url(store_location["redis"]) as redis:
            redis.hset("tablekeeper:{t1}:table", "format", FORMAT + 1)
    else:
        with closing(sqlite3.connect(store_location["data"] / "tables.sqlite3")) as db:
            db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    with pytest.raises(NewerFormat), closing(open_store()) as reopened:
        reopened.read("t1", "creator")


def test_a_move_finds_the_new_primary_after_a_failover(redis_server, redis_url, tmp_path):
    with (
        RedisServer(tmp_path) as old,
        proxy_to(old) as proxy,
        closing(RedisStore(f"redis://127.0.0.1:{proxy.port}")) as store,
        closing(RedisStore(redis_url)) as promoted,
        Redis.from_url(old.url) as demoted,
    ):
        for primary in store, promoted:
            assert primary.create(TABLE)
            assert append(primary, 1)
        demoted.replicaof("127.0.0.1", redis_server.port)
        proxy.target = redis_server
        assert append(store, 2)
        assert promoted.read("t1", "creator").revision == 2
