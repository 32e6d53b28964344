"""Plays a few games with every kind of correction, and writes out all that holds them."""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from phone import local_storage
from redis import Redis

from api import access
from api.app import create_app
from api.stores.base import Invitation, NewTable
from api.stores.embedded import EmbeddedStore
from tests import client
from tests.client import Phone
from tests.contract.meddler import Meddler
from tests.processes import ROOT, RedisServer, run_command
from tests.trackers.guardians.scenario import position, side, terrain

STEPS = 70
PROMO = {"name": "Promo", "kind": "automated", "cost": 3, "tags": ["science"], "points": 1}
OGRE = {"name": "鬼", "kind": "creature", "colour": "mortal", "vitality": 9}
# With no vitality.
WISP = {"name": "Wisp", "kind": "creature", "colour": "external"}
TABLES = {
    "mars": ("mars", 2, {"board": "hellas"}),
    "prelude": ("mars", 3, {"prelude": True}),
    "guardians": ("guardians", 2, {"box": {"cards": {"own_ogre": OGRE}}}),
    "insecta": ("insecta", 3, {}),
    "godzilla": ("godzilla", 2, {}),
}


def play(http, name, game, seats, options):
    phone = Phone.start(http, game, ["Ada", "Ben", "千代"][:seats], options=options)
    meddler = Meddler(phone, f"{name} stored")
    if game == "guardians":
        edit = {"op": "set", "key": "box.cards.own_wisp", "value": WISP}
        meddler.enter("adjust", {"type": "adjust", "edits": [edit]})
    while game == "mars" and phone.state()["phase"] != "action":
        meddler.move()
    if game == "mars":
        player = phone.state()["active_player"]
        meddler.enter("promo", {"type": "play_unknown_card", "player": player, "face": PROMO})
    meddler.phone = phone.friend()
    meddler.play(STEPS)
    assert {"move", "adjust", "house_rule", "overrule", "undo", "amend"} <= set(meddler.done)
    # So that there is something to redo.
    phone.undo()
    return phone


def fight(http):
    """Random play takes hundreds of moves to reach a combat."""
    lands = terrain("p1", "face_down", "b2") | terrain("p2", "face_down", "b3")
    start = position(side("b2"), side("b3"), terrain=lands)
    box = {"cards": {"own_ogre": OGRE, "own_wisp": WISP}}
    phone = Phone.start(http, "guardians", options={"box": box}, position=start)
    meddler = Meddler(phone, "combat stored")
    for move in (
        {"type": "march", "path": ["b2", "b3"]},
        {"type": "match_up", "creatures": {"p1": "own_ogre", "p2": "own_wisp"}},
        {"type": "match_up", "creatures": {"p1": "own_wisp", "p2": "own_ogre"}},
        {"type": "end_combat"},
    ):
        meddler.enter(move["type"], move | {"player": "p1"})
    assert meddler.done["end_combat"]
    return phone


def store_as_it_is(store, export):
    """The short game that is kept as export.json, under credentials that tests know."""

    def encoded(value):
        return json.dumps(value, separators=(",", ":")).encode()

    entries = [(entry["id"], encoded(entry)) for entry in export["entries"]]
    content = encoded(export["opening"]), encoded(export["state"]), entries
    credentials = Invitation("7GQ4M2XD", "0" * 32), access.hashed("format-1")
    assert store.create(NewTable("0123456789abcdef", "mars", *content, *credentials))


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
    def write(name, text):
        (files / name).write_bytes(gzip.compress(text.encode()))

    # Tests number their entries from 1, and an id counts once.
    client._ids = count(10**6)
    data, backup = scratch / "games", scratch / "backup.gz"
    with closing(EmbeddedStore(data)) as store:
        http = create_app(store).test_client()
        phones = {name: play(http, name, *table) for name, table in TABLES.items()}
        phones["combat"] = fight(http)
        phones["imported"] = Phone.importing(http, phones["godzilla"].get("/export").data)
        phones["imported"].redo()
        store_as_it_is(store, json.loads((ROOT / "tests/stored/format_1/export.json").read_bytes()))
        write("tables.json.gz", json.dumps({name: record_of(p) for name, p in phones.items()}))
    write("phone.json.gz", json.dumps(local_storage(data, {"cards": {"own_ogre": OGRE}})))
    with closing(sqlite3.connect(data / "tables.sqlite3")) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        write("embedded.sql.gz", "\n".join([*db.iterdump(), f"PRAGMA user_version = {version};"]))
    run_command("backup", backup, data=data).check_returncode()
    (files / "backup.gz").write_bytes(backup.read_bytes())
    with RedisServer(scratch) as redis:
        run_command("restore", backup, redis=redis.url).check_returncode()
        write("redis.json.gz", json.dumps(keys_in(redis.url)))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
