"""A nearly full store, which accepts a small write but not a table or a move."""

import shutil
from contextlib import closing

import pytest

from api.stores.base import StoreDown, WholeTable
from api.stores.embedded import EmbeddedStore
from api.stores.redis import RedisStore
from api.tables.access import new_invitation
from tests.processes import RedisServer

LARGE = b"0" * 200_000


def new_table(id, state=b"{}"):
    return WholeTable(id, "mars", state, state, [], new_invitation(), {"hash": "d1"})


def test_a_nearly_full_redis_stores_no_part_of_a_rejected_table_and_fails_its_ping(tmp_path):
    with RedisServer(tmp_path) as server, closing(RedisStore(server.url)) as store:
        assert store.create(new_table("first"))
        store.ping()
        keys = set(store.redis.keys())
        store.redis.config_set("maxmemory", store.redis.info()["used_memory"] + 160_000)
        store.set_note("first", "small", "write")
        with pytest.raises(StoreDown):
            store.create(new_table("second", LARGE))
        assert set(store.redis.keys()) == keys
        with pytest.raises(StoreDown):
            store.append("first", "0", 1, "id", LARGE, LARGE)
        with pytest.raises(StoreDown):
            store.ping()
        store.redis.config_set("maxmemory", 0)
        store.ping()
        assert set(store.redis.keys()) == keys


def test_the_embedded_store_fails_its_ping_on_a_nearly_full_disk(tmp_path, monkeypatch):
    with closing(EmbeddedStore(tmp_path)) as store:
        store.ping()
        usage = shutil.disk_usage(tmp_path)._replace(free=4096)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
        with pytest.raises(StoreDown, match="full"):
            store.ping()
