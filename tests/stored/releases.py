"""Past releases: their commits, their fixtures, and running their code."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from redis import Redis

from tests.processes import ROOT, environment

# The commit that released each format. `python -m tests.stored.make FORMAT` writes its fixtures.
RELEASES = {1: "4fabc7c", 2: "a1096aa"}


def fixture_folder(format):
    return Path(__file__).parent / f"format_{format}"


def read_fixture(format, name):
    return gzip.decompress((fixture_folder(format) / f"{name}.gz").read_bytes()).decode()


def load_store(store_location, format):
    """Fill an SQLite folder or a Redis server with what that release stored."""
    if "data" in store_location:
        store_location["data"].mkdir()
        with closing(sqlite3.connect(store_location["data"] / "tables.sqlite3")) as db:
            db.executescript(read_fixture(format, "embedded.sql") + "PRAGMA journal_mode = WAL;")
        return
    with Redis.from_url(store_location["redis"]) as redis:
        for key, kind, value in json.loads(read_fixture(format, "redis.json")):
            if kind == "hash":
                redis.hset(key, mapping=value)
            elif kind == "string":
                redis.set(key, value)
            else:
                (redis.rpush if kind == "list" else redis.sadd)(key, *value)


def check_out(format, folder):
    """Returns False if this clone lacks the release's commit."""
    command = ["git", "archive", RELEASES[format]]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode == 0:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return archive.returncode == 0


def run_in_release(checkout, script, *args):
    """Run a script from this folder against a release's code, and return its output."""
    command = [sys.executable, Path(__file__).parent / script, *map(str, args)]
    env = environment(PYTHONPATH=str(checkout))
    options = {"stdout": subprocess.PIPE, "text": True, "check": True}
    return subprocess.run(command, cwd=checkout, env=env, **options).stdout
