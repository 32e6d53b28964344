"""The releases that users may have games from, what they stored, and running their own code."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from redis import Redis

from tests.processes import ROOT, environment

# The commit that first released each format. `python -m tests.stored.make FORMAT` keeps its games.
RELEASES = {1: "4fabc7c", 2: "a1096aa"}


def files_of(format):
    return Path(__file__).parent / f"format_{format}"


def kept(format, name):
    return gzip.decompress((files_of(format) / f"{name}.gz").read_bytes()).decode()


def put_in(place, format):
    """Leaves the place as that release left it."""
    if "data" in place:
        place["data"].mkdir()
        with closing(sqlite3.connect(place["data"] / "tables.sqlite3")) as db:
            db.executescript(kept(format, "embedded.sql") + "PRAGMA journal_mode = WAL;")
        return
    with Redis.from_url(place["redis"]) as redis:
        for key, kind, value in json.loads(kept(format, "redis.json")):
            if kind == "hash":
                redis.hset(key, mapping=value)
            elif kind == "string":
                redis.set(key, value)
            else:
                (redis.rpush if kind == "list" else redis.sadd)(key, *value)


def check_out(format, folder):
    """False if this copy of the project lacks the history."""
    command = ["git", "archive", RELEASES[format]]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode == 0:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return archive.returncode == 0


def run_in(checkout, script, *words):
    """What one of this folder's scripts prints, with a release's `api`, `trackers` and `tests`."""
    command = [sys.executable, Path(__file__).parent / script, *map(str, words)]
    env = environment(PYTHONPATH=str(checkout))
    options = {"stdout": subprocess.PIPE, "text": True, "check": True}
    return subprocess.run(command, cwd=checkout, env=env, **options).stdout
