"""A game that has moved house leaves a copy that can be read, and takes nothing."""

from api.cli import backups
from api.tables.transfers import read_transfer_state, update_transfer_state
from tests.api.samples import problem, project, under_way


def test_a_departed_table_takes_no_entry_until_its_creator_reopens_it(http):
    phone = under_way(http)
    friend = phone.friend()
    assert phone.move(project(), id="early").status_code == 201
    export = phone.get("/export").json
    assert problem(friend.send("PUT", "/departure")) == (403, "creator_only")

    assert [phone.send("PUT", "/departure").status_code for _ in range(2)] == [204, 204]
    assert friend.get().json["epoch"] == "moved"
    for reply in friend.move(project()), friend.move(project(), epoch="0"), friend.undo():
        assert problem(reply) == (409, "moved")
    assert phone.move(project(), id="early").status_code == 200
    assert friend.get("/export").json == export

    assert problem(friend.send("DELETE", "/departure")) == (403, "creator_only")
    assert phone.send("DELETE", "/departure").status_code == 204
    assert friend.move(project(), epoch="0").status_code == 201


def test_reopening_a_table_that_never_left_changes_nothing(http):
    phone = under_way(http)
    before = phone.get().json
    assert phone.send("DELETE", "/departure").status_code == 204
    assert phone.get().json == before


def status(phone):
    return phone.get("/departure").json["status"]


def test_a_transfer_is_under_way_until_it_is_confirmed(http):
    phone = under_way(http)
    friend = phone.friend()
    assert status(friend) == "open"
    for _ in range(2):
        assert phone.send("PUT", "/departure?transfer=a").status_code == 204
    assert (status(friend), friend.get().json["epoch"]) == ("under_way", "moved")
    assert problem(phone.send("PUT", "/departure?transfer=b")) == (409, "moved")

    for _ in range(2):
        assert phone.send("PUT", "/departure?transfer=a&confirmed=true").status_code == 204
    assert phone.send("DELETE", "/departure?transfer=a").status_code == 204
    assert (status(friend), friend.get().json["epoch"]) == ("confirmed", "moved")


def test_late_requests_of_a_rolled_back_transfer_change_nothing(http):
    phone = under_way(http)
    for transfer in "ab":
        assert phone.send("DELETE", f"/departure?transfer={transfer}").status_code == 204
    for late in "transfer=a", "transfer=a&confirmed=true":
        assert problem(phone.send("PUT", f"/departure?{late}")) == (409, "transfer_ended")
    assert phone.move(project(), epoch="0").status_code == 201

    phone.send("PUT", "/departure?transfer=c")
    phone.send("DELETE", "/departure?transfer=a")
    assert status(phone) == "under_way"
    phone.send("DELETE", "/departure?transfer=c")
    assert (status(phone), phone.get().json["epoch"]) == ("open", "0")


def test_a_rollback_that_overtakes_a_close_inside_the_server_wins(http, store, monkeypatch):
    phone = under_way(http)
    rename = store.rename_epoch

    def roll_back_first(*arguments):
        monkeypatch.setattr(store, "rename_epoch", rename)
        update_transfer_state(store, phone.table, lambda old: old.reopen("a"))
        return rename(*arguments)

    monkeypatch.setattr(store, "rename_epoch", roll_back_first)
    assert problem(phone.send("PUT", "/departure?transfer=a")) == (409, "transfer_ended")
    assert phone.get().json["epoch"] == "0"


def test_a_table_closed_without_a_transfer_has_gone():
    assert read_transfer_state({}, "moved").status == "confirmed"


def test_a_closed_table_stays_closed_when_it_is_restored(http, store, tmp_path):
    phone = under_way(http)
    phone.send("PUT", "/departure")
    backups.back_up(store, tmp_path / "backup")
    store.delete(phone.table)
    backups.restore(store, tmp_path / "backup", overwrite=False)
    assert (status(phone), phone.get().json["epoch"]) == ("confirmed", "moved")
    phone.send("DELETE", "/departure")
    assert phone.get().json["epoch"] not in ("0", "moved")
