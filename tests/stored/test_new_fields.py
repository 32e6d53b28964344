"""An upgraded game has all of its new fields, and what release 0.2.0 damaged is repaired."""

import json
from contextlib import ExitStack, closing

import pytest

from api.app import create_app
from api.stores.embedded import EmbeddedStore
from tests.api.samples import enter
from tests.client import Phone
from tests.contract.test_counters import depth
from tests.contract.test_games import without_nulls
from tests.published import assert_as_published
from tests.stored.releases import files_of, kept, put_in
from tests.stored.test_released_games import TABLES, each_format, phone_at
from tests.trackers.phone.phones import OnPhone

VIEWS = "", "/score", "/history", "/steps", "/log", "/export", "/earnings", "/standings"
DAMAGED = [name for name in TABLES[2] if name.startswith("damaged")]


@pytest.fixture
def opened(tmp_path):
    """The tables of a format, by name, on a server that has just been upgraded."""
    with ExitStack() as stack:

        def opened(format):
            put_in({"data": tmp_path / "old"}, format)
            store = stack.enter_context(closing(EmbeddedStore(tmp_path / "old")))
            http = create_app(store).test_client()
            return {name: phone_at(http, table) for name, table in TABLES[format].items()}

        yield opened


def assert_recovers(phone):
    """It undoes to the start, and can then be redone, amended, exported and imported."""
    export = phone.get("/export").json
    while (reply := phone.undo()).status_code == 201:
        pass
    assert (reply.json["code"], phone.state()) == ("nothing_to_undo", export["opening"])
    assert phone.redo().status_code == 201
    assert phone.amend("remove", phone.history()[0]["revision"]).status_code == 201
    assert phone.undo().status_code == 201
    copy = Phone.importing(phone.http, json.dumps(phone.get("/export").json).encode())
    assert copy.state() == phone.state()


@each_format
def test_every_reply_about_a_stored_game_is_as_published(format, opened):
    for phone in opened(format).values():
        replies = [phone.get(view) for view in VIEWS]
        replies += [phone.get("/options", player="p1"), phone.undo(), phone.redo()]
        replies += [phone.get(before=each["revision"]) for each in phone.history()[:1]]
        for reply in replies:
            assert reply.status_code in (200, 201), (reply.request.url, reply.json)
            assert_as_published(reply)


@each_format
def test_a_stored_game_and_its_import_are_the_same_to_the_byte(format, opened):
    for name, phone in opened(format).items():
        copy = Phone.importing(phone.http, json.dumps(TABLES[format][name]["export"]))
        for view in "/export", "/score":
            assert phone.get(view).text == copy.get(view).text, name


@pytest.mark.parametrize(("format", "name"), [(1, "finished_mars"), (2, "upgraded")])
def test_an_amendment_after_a_change_of_depth_was_undone_stores_no_null(format, name, opened):
    phone = opened(format)[name]
    phone.undo()
    enter(phone, depth("counters")).undo()
    entry = phone.amend("remove", phone.history()[-1]["revision"]).json["entry"]
    assert "tracking" not in [change["key"] for change in entry["changes"]]
    assert_recovers(phone)


def test_a_null_that_was_stored_for_a_default_reads_as_that_default(opened):
    def tracking_changes(phone):
        changes = (change for entry in phone.log() for change in entry["changes"])
        return [(each["before"], each["after"]) for each in changes if each["key"] == "tracking"]

    phones, there, back = opened(2), ("full", "counters"), ("counters", "full")
    assert tracking_changes(phones["damaged_to_null"]) == [there, back]
    assert tracking_changes(phones["damaged_and_undone"]) == [there, back]
    assert tracking_changes(phones["damaged_from_null"]) == [there]


def test_a_piece_in_an_old_change_gains_its_new_fields(opened):
    """A phone puts the piece into its state as it is."""
    phone = opened(1)["guardians"]
    change = phone.log()[0]["changes"][0]
    old = TABLES[1]["guardians"]["export"]["entries"][0]["changes"][0]
    card = phone.get(before=phone.history()[1]["revision"]).json["state"]["box"]["cards"][
        "own_wisp"
    ]
    assert change["after"] == without_nulls(card)
    assert change["after"].keys() - old["after"].keys() >= {"classes"}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_table_recovers_on_a_server(name, opened):
    assert_recovers(opened(2)[name])


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_export_recovers_on_a_phone(name):
    assert_recovers(Phone.importing(OnPhone(), json.dumps(TABLES[2][name]["export"]).encode()))


def test_a_saved_file_with_a_barrage_recovers(embedded_http):
    export = (files_of(2) / "barrage_export.json").read_bytes()
    assert_recovers(Phone.importing(embedded_http, export))


def test_a_phones_own_tables_recover():
    stores = json.loads(kept(2, "phone_databases.json"))["tablekeeper.tables"]["stores"]
    assert [head["game"] for _, head in stores["heads"]] == ["godzilla", "mars"]
    for id, head in stores["heads"]:
        entries = [entry for (table, _), entry in stores["entries"] if table == id]
        assert_recovers(Phone(OnPhone(logs={id: head | {"entries": entries}}), id, ""))
