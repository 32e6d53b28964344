"""An upgrade loses nothing, and data that this release does not know is left unchanged."""

import json
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest
from redis import Redis

from api.app import create_app
from api.tables.formats import upgrade_stored_table
from tests.api.problems import field_errors, status_and_code
from tests.api.samples import enter, project, start_with_corporations
from tests.client import API, TableClient
from tests.stored.in_release.shapes import stored_shapes
from tests.stored.releases import RELEASES, load_store, read_fixture
from tests.stored.support import TABLES, assert_intact, phone_at
from trackers.core.formats import FORMAT, NewerFormat, Upgrade, upgrade_table
from trackers.core.model.state import State

GUARDIANS = TABLES[1]["guardians"]
WAIVER = {"type": "house_rule", "code": "wrong_phase"}


@pytest.fixture
def old_store(store_location, open_store):
    load_store(store_location, 1)
    with closing(open_store()) as store:
        yield store


@pytest.fixture
def old_http(old_store):
    return create_app(old_store).test_client()


@contextmanager
def failing_writes(store_location):
    """Redis runs out of memory. SQLite fails halfway through rewriting the log."""
    if "redis" in store_location:
        with Redis.from_url(store_location["redis"]) as redis:
            redis.config_set("maxmemory", 1)
            try:
                yield
            finally:
                redis.config_set("maxmemory", 0)
        return
    with closing(sqlite3.connect(store_location["data"] / "tables.sqlite3")) as db:
        when = "BEFORE INSERT ON entries WHEN new.revision > 30"
        db.execute(f"CREATE TRIGGER cut {when} BEGIN SELECT json('cut short'); END")
        yield
        db.execute("DROP TRIGGER cut")


def test_changing_a_stored_shape_requires_a_higher_format():
    last = max(RELEASES)
    differences = stored_shapes() ^ set(read_fixture(last, "shapes.txt").splitlines())
    assert FORMAT in (last, last + 1)
    assert not differences or last < FORMAT, sorted(differences)[:20]


def test_an_upgrade_applies_to_states_changes_adjustments_fixes_and_revised_moves():
    class Renaming(Upgrade):
        def state(self, state):
            return {"air": state["oxygen"]}

        def key(self, key):
            return "air"

        def move(self, move):
            return {"type": "rest"}

    def table(key, move):
        step = {"changes": [{"key": key, "after": 1}], "move": {"type": move}}
        adjustment = {"type": "adjust", "edits": [{"key": key}]}
        breaches = [{"fix": {"key": key, "value": 2}}, {"fix": None}]
        entry = step | {"move": adjustment, "breaches": breaches, "revised": [step]}
        return {"opening": {key: 0}, "entries": [entry], "state": {key: 1}}

    old, steps = table("oxygen", "pass"), {FORMAT: Renaming()}
    assert upgrade_table(old, FORMAT - 1, steps, State) == table("air", "rest")
    assert upgrade_table(old, FORMAT, steps, State) == old == table("oxygen", "pass")
    with pytest.raises(NewerFormat):
        upgrade_table(old, FORMAT + 1, steps, State)


def test_a_table_whose_upgrade_cannot_be_saved_is_readable_and_unchanged(
    old_store, old_http, store_location
):
    phone, before = phone_at(old_http, GUARDIANS), old_store.dump(GUARDIANS["id"])
    with failing_writes(store_location):
        assert_intact(phone, GUARDIANS)
        assert status_and_code(phone.move(WAIVER)) == (503, "store_down")
    assert old_store.dump(phone.table) == before
    enter(phone, WAIVER)


def test_an_upgrade_is_saved_once_and_preserves_a_device_that_joined_meanwhile(old_store):
    id = GUARDIANS["id"]
    snapshot, table = old_store.read(id, ""), upgrade_stored_table(old_store.dump(id))
    assert not old_store.append(id, snapshot.epoch, snapshot.revision + 1, "early", b"{}", b"{}")
    device = old_store.add_device(id, "late")
    assert not old_store.upgrade(table, replace(snapshot, epoch="another"))
    assert not old_store.upgrade(replace(table, entries=table.entries[:-1]), snapshot)
    assert [old_store.upgrade(table, snapshot) for _ in range(2)] == [True, False]
    devices = {**table.devices, "late": device}
    assert old_store.dump(id) == replace(table, devices=devices, joined=table.joined + 1)


def test_new_phones_do_not_reuse_device_ids_from_a_format_1_import(old_http):
    table = TABLES[1]["imported"]
    joined = old_http.post(f"{API}/joins", json={"code": table["code"]}).json
    phone, entries = phone_at(old_http, joined), table["export"]["entries"]
    assert phone.get().json["device"] == "d3"
    last = max(each["revision"] for each in entries if each["device"] == "d2")
    assert phone.get("/history").json["imported"] == last
    assert phone_at(old_http, GUARDIANS).get("/history").json["imported"] == 0


def test_a_table_written_long_after_its_newest_entry_counts_as_imported(old_store):
    table = old_store.dump(GUARDIANS["id"])
    later = replace(table, touched=table.touched + 3600)
    assert upgrade_stored_table(later).notes == {"imported": str(len(table.entries))}


def test_a_retried_move_is_recognised_after_its_type_gained_a_field(old_http):
    table = TABLES[1]["godzilla"]
    entries = (each for each in table["export"]["entries"] if each["kind"] == "move")
    entry = next(each for each in entries if each["move"]["type"] == "resolve_event")
    sent = {name: entry["move"][name] for name in ("type", "player", "event", "choices")}
    again = phone_at(old_http, table).move(sent, id=entry["id"])
    assert (again.status_code, again.json["entry"]["revision"]) == (200, entry["revision"])


@pytest.mark.parametrize(
    ("part", "known", "unknown"),
    [
        ("state", b'{"players"', b'{"ozone":12,"players"'),
        ("state", b'"name":"Ben"', b'"name":"Ben","moons":[]'),
        ("state", b'"phase":"action"', b'"phase":"eclipse"'),
        ("entries", b'"why":', b'"witness":"p2","why":'),
    ],
)
def test_unknown_stored_data_is_refused_and_not_erased(http, store, part, known, unknown):
    phone = start_with_corporations(http)
    table = store.dump(phone.table)
    later = {
        "state": table.state.replace(known, unknown),
        "entries": [(id, entry.replace(known, unknown)) for id, entry in table.entries],
    }
    table = replace(table, **{part: later[part]})
    assert store.restore(table, "0", 2)
    write = phone.move(project()) if part == "state" else phone.undo()
    assert status_and_code(write) == status_and_code(phone.get("/export")) == (503, "newer_format")
    assert store.dump(phone.table) == table


def test_a_damaged_old_export_is_rejected(embedded_http):
    export = GUARDIANS["export"] | {"entries": [7]}
    assert field_errors(embedded_http.post(f"{API}/imports", json=export))


def test_an_unparsable_move_blocks_an_amendment_but_can_be_imported(embedded_http, embedded_store):
    phone = enter(start_with_corporations(embedded_http), project())
    table = embedded_store.dump(phone.table)
    id, entry = table.entries[2]
    entries = [*table.entries[:2], (id, entry.replace(b'"project":', b'"scheme":'))]
    assert embedded_store.restore(replace(table, entries=entries), "0", 3)

    first = phone.history()[0]["move"]
    obstacle = phone.preview("replace", 1, first).json["obstacle"]
    assert (obstacle["target"], obstacle["breaches"][0]["code"]) == (3, "no_longer_fits")
    assert obstacle["move"] == json.loads(entries[2][1])["move"]
    assert phone.amend("replace", 1, first).status_code == 422
    copy = TableClient.importing(embedded_http, phone.get("/export").data)
    settle = [{"op": "replace", "target": 3, "move": project()}]
    assert copy.amend("replace", 1, first, settle=settle).json["state"] == phone.state()
