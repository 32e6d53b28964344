"""Upgrading adds new fields, and repairs the tables that release 0.2.0 damaged."""

import json
from contextlib import ExitStack, closing

import pytest

from api.app import create_app
from api.stores.embedded import EmbeddedStore
from tests.api.samples import enter
from tests.client import TableClient
from tests.contract.players.counter_player import set_tracking
from tests.contract.support import without_nulls
from tests.openapi_checks import assert_matches_openapi
from tests.stored.releases import fixture_folder, load_store, read_fixture
from tests.stored.support import TABLES, each_format, phone_at
from tests.trackers.phone.phone_host import PhoneHostClient
from tests.wsgi_client import WsgiClient

VIEWS = "", "/score", "/history", "/steps", "/log", "/export", "/earnings", "/time", "/standings"
DAMAGED = [name for name in TABLES[2] if name.startswith("damaged")]


@pytest.fixture
def open_tables(tmp_path):
    """The tables of a format, by name, on a server that has just been upgraded."""
    with ExitStack() as stack:

        def open_tables(format):
            load_store({"data": tmp_path / "old"}, format)
            store = stack.enter_context(closing(EmbeddedStore(tmp_path / "old")))
            http = WsgiClient(create_app(store))
            return {name: phone_at(http, table) for name, table in TABLES[format].items()}

        yield open_tables


def assert_recovers(phone):
    """The game can be undone to the start, redone, amended, exported and imported."""
    export = phone.get("/export").json
    while (reply := phone.undo()).status_code == 201:
        pass
    assert (reply.json["code"], phone.state()) == ("nothing_to_undo", export["opening"])
    assert phone.redo().status_code == 201
    assert phone.amend("remove", phone.history()[0]["revision"]).status_code == 201
    assert phone.undo().status_code == 201
    copy = TableClient.importing(phone.http, json.dumps(phone.get("/export").json).encode())
    assert copy.state() == phone.state()


@each_format
def test_replies_about_a_stored_game_match_the_openapi_document(format, open_tables):
    for phone in open_tables(format).values():
        replies = [phone.get(view) for view in VIEWS]
        replies += [phone.get("/options", player="p1"), phone.undo(), phone.redo()]
        replies += [phone.get(before=each["revision"]) for each in phone.history()[:1]]
        for reply in replies:
            assert reply.status_code in (200, 201), (reply.request, reply.json)
            assert_matches_openapi(reply)


@each_format
def test_a_stored_game_and_its_import_give_identical_bytes(format, open_tables):
    for name, phone in open_tables(format).items():
        copy = TableClient.importing(phone.http, json.dumps(TABLES[format][name]["export"]))
        for view in "/export", "/score":
            assert phone.get(view).text == copy.get(view).text, name


@pytest.mark.parametrize(("format", "name"), [(1, "finished_mars"), (2, "upgraded")])
def test_an_amendment_after_an_undone_depth_change_stores_no_null(format, name, open_tables):
    phone = open_tables(format)[name]
    phone.undo()
    enter(phone, set_tracking("counters")).undo()
    entry = phone.amend("remove", phone.history()[-1]["revision"]).json["entry"]
    assert "tracking" not in [change["key"] for change in entry["changes"]]
    assert_recovers(phone)


def test_a_null_that_was_stored_for_a_default_reads_as_that_default(open_tables):
    def tracking_changes(phone):
        changes = (change for entry in phone.log() for change in entry["changes"])
        return [(each["before"], each["after"]) for each in changes if each["key"] == "tracking"]

    phones, to_counters, to_full = open_tables(2), ("full", "counters"), ("counters", "full")
    assert tracking_changes(phones["damaged_to_null"]) == [to_counters, to_full]
    assert tracking_changes(phones["damaged_and_undone"]) == [to_counters, to_full]
    assert tracking_changes(phones["damaged_from_null"]) == [to_counters]


def test_a_piece_in_an_old_change_gains_its_new_fields(open_tables):
    """A phone copies the piece into its state unchanged."""
    phone = open_tables(1)["guardians"]
    change = phone.log()[0]["changes"][0]
    old = TABLES[1]["guardians"]["export"]["entries"][0]["changes"][0]
    card = phone.get(before=phone.history()[1]["revision"]).json["state"]["box"]["cards"][
        "own_wisp"
    ]
    assert change["after"] == without_nulls(card)
    assert change["after"].keys() - old["after"].keys() >= {"classes"}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_table_recovers_on_a_server(name, open_tables):
    assert_recovers(open_tables(2)[name])


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_export_recovers_on_a_phone(name):
    assert_recovers(
        TableClient.importing(PhoneHostClient(), json.dumps(TABLES[2][name]["export"]).encode())
    )


def test_a_saved_file_with_a_barrage_recovers(embedded_http):
    export = (fixture_folder(2) / "barrage_export.json").read_bytes()
    assert_recovers(TableClient.importing(embedded_http, export))


def test_tables_stored_on_a_phone_recover():
    stores = json.loads(read_fixture(2, "phone_databases.json"))["tablekeeper.tables"]["stores"]
    assert [head["game"] for _, head in stores["heads"]] == ["godzilla", "mars"]
    for id, head in stores["heads"]:
        entries = [entry for (table, _), entry in stores["entries"] if table == id]
        assert_recovers(
            TableClient(PhoneHostClient(logs={id: head | {"entries": entries}}), id, "")
        )
