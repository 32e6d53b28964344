"""A transferred table can still be read at its old host, but not written to."""

from api.cli import backups
from api.tables.transfers import read_transfer_state, update_transfer_state
from tests.api.problems import status_and_code
from tests.api.samples import project, start_with_corporations


def test_a_closed_table_rejects_entries_until_its_creator_reopens_it(http):
    client = start_with_corporations(http)
    friend = client.friend()
    assert client.move(project(), id="early").status_code == 201
    export = client.get("/export").json
    assert status_and_code(friend.send("PUT", "/departure")) == (403, "creator_only")

    assert [client.send("PUT", "/departure").status_code for _ in range(2)] == [204, 204]
    assert friend.get().json["epoch"] == "moved"
    for reply in friend.move(project()), friend.move(project(), epoch="0"), friend.undo():
        assert status_and_code(reply) == (409, "moved")
    assert client.move(project(), id="early").status_code == 200
    assert friend.get("/export").json == export

    assert status_and_code(friend.send("DELETE", "/departure")) == (403, "creator_only")
    assert client.send("DELETE", "/departure").status_code == 204
    assert friend.move(project(), epoch="0").status_code == 201


def test_reopening_an_open_table_changes_nothing(http):
    client = start_with_corporations(http)
    before = client.get().json
    assert client.send("DELETE", "/departure").status_code == 204
    assert client.get().json == before


def status(client):
    return client.get("/departure").json["status"]


def test_a_transfer_is_under_way_until_it_is_confirmed(http):
    client = start_with_corporations(http)
    friend = client.friend()
    assert status(friend) == "open"
    for _ in range(2):
        assert client.send("PUT", "/departure?transfer=a").status_code == 204
    assert (status(friend), friend.get().json["epoch"]) == ("under_way", "moved")
    assert status_and_code(client.send("PUT", "/departure?transfer=b")) == (409, "moved")

    for _ in range(2):
        assert client.send("PUT", "/departure?transfer=a&confirmed=true").status_code == 204
    assert client.send("DELETE", "/departure?transfer=a").status_code == 204
    assert (status(friend), friend.get().json["epoch"]) == ("confirmed", "moved")


def test_late_requests_of_a_rolled_back_transfer_change_nothing(http):
    client = start_with_corporations(http)
    for transfer in "ab":
        assert client.send("DELETE", f"/departure?transfer={transfer}").status_code == 204
    for late in "transfer=a", "transfer=a&confirmed=true":
        assert status_and_code(client.send("PUT", f"/departure?{late}")) == (409, "transfer_ended")
    assert client.move(project(), epoch="0").status_code == 201

    client.send("PUT", "/departure?transfer=c")
    client.send("DELETE", "/departure?transfer=a")
    assert status(client) == "under_way"
    client.send("DELETE", "/departure?transfer=c")
    assert (status(client), client.get().json["epoch"]) == ("open", "0")


def test_a_rollback_wins_a_race_with_a_close(http, store, monkeypatch):
    client = start_with_corporations(http)
    rename = store.change_epoch

    def roll_back_first(*arguments):
        monkeypatch.setattr(store, "change_epoch", rename)
        update_transfer_state(store, client.table, lambda old: old.reopen("a"))
        return rename(*arguments)

    monkeypatch.setattr(store, "change_epoch", roll_back_first)
    assert status_and_code(client.send("PUT", "/departure?transfer=a")) == (409, "transfer_ended")
    assert client.get().json["epoch"] == "0"


def test_a_table_closed_without_a_transfer_id_counts_as_confirmed():
    assert read_transfer_state({}, "moved").status == "confirmed"


def test_a_closed_table_stays_closed_when_it_is_restored(http, store, tmp_path):
    client = start_with_corporations(http)
    client.send("PUT", "/departure")
    backups.back_up(store, tmp_path / "backup")
    store.delete(client.table)
    backups.restore(store, tmp_path / "backup", overwrite=False)
    assert (status(client), client.get().json["epoch"]) == ("confirmed", "moved")
    client.send("DELETE", "/departure")
    assert client.get().json["epoch"] not in ("0", "moved")
