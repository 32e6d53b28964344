"""Watch links, and what a table's creator can do about other devices."""

import pytest

from api.cli.backups import back_up, restore
from tests.api.remote import Remote, events
from tests.api.resources.test_tables import TABLE_ROUTES, join
from tests.api.samples import faults, problem, project, under_way
from tests.client import API, Phone
from tests.processes import Server

READS = (
    "",
    "/log",
    "/events",
    "/history",
    "/steps",
    "/score",
    "/score.csv",
    "/earnings",
    "/standings",
    "/forecasts",
    "/export",
    "/options",
    "/rematch",
    "/departure",
)
OPEN_TO_WATCHERS = {("POST", "/checks"), *(("GET", path) for path in READS)}


def watcher(phone):
    return Phone(phone.http, phone.table, phone.post("/watchers").json["token"])


@pytest.mark.parametrize(("method", "path"), TABLE_ROUTES)
def test_a_watcher_reads_and_never_writes_or_sees_the_code(http, method, path):
    phone = under_way(http)
    code = phone.get("/invitation").json["code"]
    body = {"move": project()} if path == "/checks" else {"id": "a", "seen": 2}
    reply = watcher(phone).send(method, path, json=body, query_string={"player": "p1"})
    assert reply.status_code == (200 if (method, path) in OPEN_TO_WATCHERS else 403)
    if path != "/events":
        assert code.replace("-", "") not in reply.text.replace("-", "")
    reply.close()
    assert phone.revision() == 2


@pytest.mark.parametrize(("method", "path"), TABLE_ROUTES)
def test_a_removed_device_is_a_stranger(http, method, path):
    phone = under_way(http)
    friend = phone.friend()
    assert phone.send("DELETE", "/devices/d2").status_code == 204
    assert problem(friend.send(method, path)) == (404, "no_such_table")


def test_a_move_begun_before_its_device_was_removed_is_not_stored(http, store, monkeypatch):
    phone = under_way(http)
    friend, append = phone.friend(), store.append

    def overtaken(*entry):
        store.remove_device(phone.table, "d2")
        return append(*entry)

    monkeypatch.setattr(store, "append", overtaken)
    assert problem(friend.move(project())) == (404, "no_such_table")
    assert phone.revision() == 2


def test_a_watch_link_ends_with_the_device_that_made_it(http, store):
    phone = under_way(http)
    links = watcher(phone.friend()), watcher(phone)
    assert phone.get("/devices").json["makers"] == {"w3": "d2", "w4": "d1"}
    phone.send("DELETE", "/devices/d2")
    assert [link.get().status_code for link in links] == [404, 200]
    assert store.notes(phone.table) == {"maker:w4": "d1"}


def test_a_device_gets_no_watch_link_as_it_is_being_removed(http, store, monkeypatch):
    phone = under_way(http)
    friend, add_device = phone.friend(), store.add_device

    def overtaken(*device):
        store.remove_device(phone.table, "d2")
        return add_device(*device)

    monkeypatch.setattr(store, "add_device", overtaken)
    assert problem(friend.post("/watchers")) == (404, "no_such_table")
    assert store.devices(phone.table) == ["d1"]


def test_a_removed_devices_stream_ends(place):
    with Server(**place) as server:
        phone = under_way(Remote(server))
        with events(watcher(phone), "?after=1") as stream:
            assert next(stream)["revision"] == 2
            phone.send("DELETE", "/devices/w2")
            phone.move(project())
            assert list(stream) == []


def test_only_the_creator_removes_a_device_and_never_itself(http):
    phone = under_way(http)
    friend = phone.friend()
    watcher(phone)
    assert friend.get("/devices").json["devices"] == ["d1", "d2", "w3"]
    assert problem(friend.send("DELETE", "/devices/w3")) == (403, "creator_only")
    assert problem(phone.send("DELETE", "/devices/d1")) == (409, "creator_stays")
    assert problem(phone.send("DELETE", "/devices/d9")) == (404, "no_such_device")


def test_a_new_code_shuts_the_old_one_and_keeps_those_who_joined(http):
    phone = under_way(http)
    friend, old = phone.friend(), phone.get("/invitation").json["code"]
    assert problem(friend.post("/invitation")) == (403, "creator_only")
    new = phone.post("/invitation").json["code"]
    assert problem(join(http, old)) == (404, "no_such_code")
    assert join(http, new).status_code == 201
    assert friend.revision() == 2


def test_a_device_that_joins_again_stays_the_device_that_it_is(http):
    phone = under_way(http)
    code = phone.get("/invitation").json["code"]

    def token_for(held):
        body = {"code": code, "tokens": {phone.table: held}}
        return http.post(f"{API}/joins", json=body).json["token"]

    assert (token_for(phone.token), phone.get("/devices").json["devices"]) == (phone.token, ["d1"])
    for held in (watcher(phone).token, "removed"):
        assert token_for(held) != held
    assert phone.get("/devices").json["devices"] == ["d1", "w2", "d3", "d4"]


def test_a_device_says_whose_it_is(http):
    phone = under_way(http)
    friend = phone.friend()
    for each, players in ((phone, ["p2", "p1"]), (friend, ["p1"]), (friend, ["p2"])):
        assert each.send("PUT", "/seat", json={"players": players}).status_code == 204
    assert phone.get("/devices").json["seats"] == {"d1": ["p1", "p2"], "d2": ["p2"]}
    assert faults(phone.send("PUT", "/seat", json={"players": ["p3"]})) == {
        "players.0": "not_one_of"
    }
    phone.send("DELETE", "/devices/d2")
    assert (list(phone.get("/devices").json["seats"]), phone.revision()) == (["d1"], 2)


def test_an_imported_logs_devices_are_nobody_at_the_new_table(http):
    old = under_way(http)
    old.friend().move(project())
    phone = Phone.importing(http, old.get("/export").data)
    assert [each.get().json["device"] for each in (phone, phone.friend())] == ["d1", "d3"]
    assert [each.get("/history").json["imported"] for each in (old, phone)] == [0, 3]
    # The old table's d1 chose Ben's corporation.
    assert old.check(project(player="p2"), seen=1).status_code == 200
    assert problem(phone.check(project(player="p2"), seen=1)) == (409, "stale")


def test_seats_and_the_point_of_import_are_in_a_backup(http, store, tmp_path):
    phone = Phone.importing(http, under_way(http).get("/export").data)
    phone.send("PUT", "/seat", json={"players": ["p2"]})
    back_up(store, tmp_path / "backup")
    store.delete(phone.table)
    restore(store, tmp_path / "backup", overwrite=False)
    assert phone.get("/devices").json["seats"] == {"d1": ["p2"]}
    assert phone.get("/history").json["imported"] == 2
