"""Plays a format's fixture games in its release, and writes out every stored form of them.

Tables and phone files that the fixtures already have are left unchanged.
"""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from importlib import import_module
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from redis import Redis

from api.app import create_app
from api.stores.embedded import EmbeddedStore
from tests import client
from tests.processes import RedisServer, run_command


def record_of(phone):
    views = {path: phone.get(f"/{path}").json for path in ("export", "score", "history")}
    code = phone.get("/invitation").json["code"]
    return {"id": phone.table, "token": phone.token, "code": code, **views}


def keys_in(url):
    with Redis.from_url(url, decode_responses=True) as redis:
        readers = {
            "hash": redis.hgetall,
            "list": lambda key: redis.lrange(key, 0, -1),
            "set": lambda key: sorted(redis.smembers(key)),
            "string": redis.get,
        }
        return [(key, redis.type(key), readers[redis.type(key)](key)) for key in redis.scan_iter()]


def main(files, scratch):
    def read(name):
        return gzip.decompress((files / f"{name}.gz").read_bytes()).decode()

    def write(name, text):
        (files / f"{name}.gz").write_bytes(gzip.compress(text.encode()))

    release, tables = import_module(files.name), {}
    # The test client numbers entry ids from 1, and a reused id would count as a retry.
    client._ids = count(10**6 * int(files.name.removeprefix("format_")))
    data, backup = scratch / "games", scratch / "backup.gz"
    if (files / "tables.json.gz").exists():
        tables = json.loads(read("tables.json"))
        data.mkdir()
        with closing(sqlite3.connect(data / "tables.sqlite3")) as db:
            db.executescript(read("embedded.sql") + "PRAGMA journal_mode = WAL;")
    with closing(EmbeddedStore(data)) as store:
        for name, make in release.recipes(store, create_app(store).test_client(), tables):
            if name not in tables:
                tables[name] = record_of(make())
    if not (files / "phone.json.gz").exists():
        for name, content in release.phone_files(data).items():
            write(name, json.dumps(content))
    write("tables.json", json.dumps(tables))
    with closing(sqlite3.connect(data / "tables.sqlite3")) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        write("embedded.sql", "\n".join([*db.iterdump(), f"PRAGMA user_version = {version};"]))
    run_command("backup", backup, data=data).check_returncode()
    (files / "backup.gz").write_bytes(backup.read_bytes())
    with RedisServer(scratch) as redis:
        run_command("restore", backup, redis=redis.url).check_returncode()
        write("redis.json", json.dumps(keys_in(redis.url)))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
