"""Watch links, and what a table's creator can do about other devices."""

import pytest

from api.cli.backups import back_up, restore
from tests.api.access import TABLE_ROUTES, join, watcher
from tests.api.problems import field_errors, status_and_code
from tests.api.samples import project, start_with_corporations
from tests.api.server_client import ServerClient, open_stream
from tests.client import API, TableClient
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
    "/time",
    "/standings",
    "/forecasts",
    "/export",
    "/options",
    "/rematch",
    "/departure",
)
OPEN_TO_WATCHERS = {("POST", "/checks"), *(("GET", path) for path in READS)}


@pytest.mark.parametrize(("method", "path"), TABLE_ROUTES)
def test_a_watcher_can_read_but_cannot_write_or_see_the_code(http, method, path):
    client = start_with_corporations(http)
    code = client.get("/invitation").json["code"]
    body = {"move": project()} if path == "/checks" else {"id": "a", "seen": 2}
    reply = watcher(client).send(method, path, json=body, query_string={"player": "p1"})
    assert reply.status_code == (200 if (method, path) in OPEN_TO_WATCHERS else 403)
    if path != "/events":
        assert code.replace("-", "") not in reply.text.replace("-", "")
    reply.close()
    assert client.revision() == 2


@pytest.mark.parametrize(("method", "path"), TABLE_ROUTES)
def test_a_removed_device_gets_404_on_every_route(http, method, path):
    client = start_with_corporations(http)
    friend = client.friend()
    assert client.send("DELETE", "/devices/d2").status_code == 204
    assert status_and_code(friend.send(method, path)) == (404, "no_such_table")


def test_a_move_begun_before_its_device_was_removed_is_not_stored(http, store, monkeypatch):
    client = start_with_corporations(http)
    friend, append = client.friend(), store.append

    def remove_device_first(*entry):
        store.remove_device(client.table, "d2")
        return append(*entry)

    monkeypatch.setattr(store, "append", remove_device_first)
    assert status_and_code(friend.move(project())) == (404, "no_such_table")
    assert client.revision() == 2


def test_a_watch_link_is_revoked_with_the_device_that_made_it(http, store):
    client = start_with_corporations(http)
    links = watcher(client.friend()), watcher(client)
    assert client.get("/devices").json["makers"] == {"w3": "d2", "w4": "d1"}
    client.send("DELETE", "/devices/d2")
    assert [link.get().status_code for link in links] == [404, 200]
    assert store.notes(client.table) == {"maker:w4": "d1"}


def test_a_device_gets_no_watch_link_as_it_is_being_removed(http, store, monkeypatch):
    client = start_with_corporations(http)
    friend, add_device = client.friend(), store.add_device

    def remove_device_first(*device):
        store.remove_device(client.table, "d2")
        return add_device(*device)

    monkeypatch.setattr(store, "add_device", remove_device_first)
    assert status_and_code(friend.post("/watchers")) == (404, "no_such_table")
    assert store.devices(client.table) == ["d1"]


@pytest.mark.slow
def test_a_removed_devices_stream_ends(store_location):
    with Server(**store_location) as server:
        client = start_with_corporations(ServerClient(server))
        with open_stream(watcher(client), "?after=1") as stream:
            assert next(stream)["revision"] == 2
            client.send("DELETE", "/devices/w2")
            client.move(project())
            assert list(stream) == []


def test_only_the_creator_removes_a_device_and_never_itself(http):
    client = start_with_corporations(http)
    friend = client.friend()
    watcher(client)
    assert friend.get("/devices").json["devices"] == ["d1", "d2", "w3"]
    assert status_and_code(friend.send("DELETE", "/devices/w3")) == (403, "creator_only")
    assert status_and_code(client.send("DELETE", "/devices/d1")) == (409, "creator_stays")
    assert status_and_code(client.send("DELETE", "/devices/d9")) == (404, "no_such_device")


def test_a_new_code_revokes_the_old_one_and_keeps_the_devices(http):
    client = start_with_corporations(http)
    friend, old = client.friend(), client.get("/invitation").json["code"]
    assert status_and_code(friend.post("/invitation")) == (403, "creator_only")
    new = client.post("/invitation").json["code"]
    assert status_and_code(join(http, old)) == (404, "no_such_code")
    assert join(http, new).status_code == 201
    assert friend.revision() == 2


def test_a_device_that_joins_again_with_its_token_keeps_its_id(http):
    client = start_with_corporations(http)
    code = client.get("/invitation").json["code"]

    def token_for(token):
        body = {"code": code, "tokens": {client.table: token}}
        return http.post(f"{API}/joins", json=body).json["token"]

    assert (token_for(client.token), client.get("/devices").json["devices"]) == (
        client.token,
        ["d1"],
    )
    for token in (watcher(client).token, "removed"):
        assert token_for(token) != token
    assert client.get("/devices").json["devices"] == ["d1", "w2", "d3", "d4"]


def test_a_device_sets_its_players(http):
    client = start_with_corporations(http)
    friend = client.friend()
    for device, players in ((client, ["p2", "p1"]), (friend, ["p1"]), (friend, ["p2"])):
        assert device.send("PUT", "/seat", json={"players": players}).status_code == 204
    assert client.get("/devices").json["seats"] == {"d1": ["p1", "p2"], "d2": ["p2"]}
    assert field_errors(client.send("PUT", "/seat", json={"players": ["p3"]})) == {
        "players.0": "not_one_of"
    }
    client.send("DELETE", "/devices/d2")
    assert (list(client.get("/devices").json["seats"]), client.revision()) == (["d1"], 2)


def test_devices_in_an_imported_log_are_not_confused_with_new_devices(http):
    old = start_with_corporations(http)
    old.friend().move(project())
    client = TableClient.importing(http, old.get("/export").data)
    assert [device.get().json["device"] for device in (client, client.friend())] == ["d1", "d3"]
    assert [device.get("/history").json["imported"] for device in (old, client)] == [0, 3]
    # The old table's d1 chose Ben's corporation.
    assert old.check(project(player="p2"), seen=1).status_code == 200
    assert status_and_code(client.check(project(player="p2"), seen=1)) == (409, "stale")


def test_a_backup_keeps_seats_and_the_count_of_imported_entries(http, store, tmp_path):
    client = TableClient.importing(http, start_with_corporations(http).get("/export").data)
    client.send("PUT", "/seat", json={"players": ["p2"]})
    back_up(store, tmp_path / "backup")
    store.delete(client.table)
    restore(store, tmp_path / "backup", overwrite=False)
    assert client.get("/devices").json["seats"] == {"d1": ["p2"]}
    assert client.get("/history").json["imported"] == 2
