"""The app opens server and phone data that other releases stored."""

import json

import pytest
from playwright.sync_api import expect

from tests.api.server_client import ServerClient
from tests.browser.mars.helpers import expect_stock
from tests.browser.platform.test_site import indexeddb_keys
from tests.browser.support.connection import API_ROUTES
from tests.browser.support.rules_on_phone import expect_rules_status
from tests.browser.support.storage import open_backup_sheet, restore_backup
from tests.browser.test_results import expect_league_table
from tests.client import TableClient
from tests.processes import Server
from tests.stored.releases import load_store, read_fixture
from tests.stored.support import TABLES, each_format
from trackers.core.formats import FORMAT

FILL_STORAGE = """async ([local, databases]) => {
    Object.assign(localStorage, local);
    for (const [name, {version, stores}] of Object.entries(databases)) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            for (const [each, records] of Object.entries(stores)) {
                const store = opening.result.createObjectStore(each);
                for (const [key, value] of records) store.put(value, key);
            }
        };
        await new Promise((resolve) => { opening.onsuccess = resolve; });
        opening.result.close();
    }
}"""


@pytest.fixture
def old_server(tmp_path, format):
    load_store({"data": tmp_path / "games"}, format)
    with Server(data=tmp_path / "games") as server:
        yield server


def set_storage(phone, local, databases=None):
    """Uses a page without the app, because the app would write to the storage too."""
    phone.page.goto(f"{phone.address}/healthz")
    clearing = {"origin": phone.address, "storageTypes": "local_storage,indexeddb"}
    phone.page.context.new_cdp_session(phone.page).send("Storage.clearDataForOrigin", clearing)
    # As text, since Playwright is slow to pass a large object.
    phone.page.evaluate(
        f"(text) => ({FILL_STORAGE})(JSON.parse(text))", json.dumps([local, databases or {}])
    )
    phone.page.goto(phone.address)


def read_storage(phone):
    return phone.page.evaluate("({...localStorage})")


def open_each_tab_and_menu(phone, export):
    phone.expect_revision(len(export["entries"]))
    main = phone.page.locator(".table > main")
    for tab in phone.page.locator("nav.tabs button").all():
        phone.tap_on(tab)
        expect(tab).to_have_attribute("aria-current", "true")
        expect(main).not_to_be_empty()
        expect(main.get_by_role("alert")).to_have_count(0)
    # The last tab is the score.
    expect(main).to_contain_text(export["state"]["players"]["p1"]["name"])
    phone.tap("Menu")
    expect(phone.button("Save the game to a file")).to_be_visible()
    phone.tap("All tables")


@each_format
def test_every_stored_game_shows_each_tab_and_its_menu(new_phone, old_server, format):
    seat = {"seat": "everyone", "opened": 1}
    saved = {each["id"]: seat | {"token": each["token"]} for each in TABLES[format].values()}
    set_storage(phone := new_phone(old_server), {"tablekeeper.tables": json.dumps(saved)})
    for name, table in TABLES[format].items():
        phone.visit(f"/table/{table['id']}")
        open_each_tab_and_menu(phone, table["export"])
        assert phone.errors == [], name


@pytest.mark.parametrize("format", [1])
def test_format_1_tokens_box_and_waiting_entries_still_work(new_phone, old_server):
    set_storage(phone := new_phone(old_server), json.loads(read_fixture(1, "phone.json")))
    phone.tap_on(phone.page.get_by_text("Ada, Ben"))
    phone.expect_revision(4)
    # Dust Seals and a power plant were waiting.
    expect_stock(phone, megacredits=45 - 2 - 11)
    assert read_storage(phone)["tablekeeper.format"] == str(FORMAT)
    assert_has_the_box(phone)


def assert_has_the_box(phone):
    boxes = json.loads(read_storage(phone)["tablekeeper.boxes"])
    assert boxes["guardians"]["cards"]["own_ogre"]["vitality"] == 9


def open_table(phone, first_player):
    saved = json.loads(read_storage(phone)["tablekeeper.tables"]).items()
    (id,) = (id for id, it in saved if it["names"][0] == first_player and "movedTo" not in it)
    phone.visit("/")
    phone.shows("Save or restore everything")
    phone.visit(f"/table/{id}")


def assert_has_its_own_tables_box_and_result(phone):
    open_table(phone, "Ada")
    expect_rules_status(phone, "ready")
    expect_stock(phone, megacredits=43)
    phone.enter("Sell patents", "1")
    phone.tap("Ada")
    expect_stock(phone, megacredits=44)
    open_table(phone, "Barrage")
    phone.expect_revision(3)
    for _ in range(3):
        phone.enter("Undo")
    expect_league_table(phone, "insecta", "1 Result 1 1 30.0 30", "2 Ben 1 0 20.0 20")
    # The result has gained the parts of its score from its table.
    phone.tap_on(phone.page.locator(".result-row"))
    phone.shows("Seat 1 · Score track 30")
    phone.tap("Close")
    assert_has_the_box(phone)


@pytest.mark.parametrize("format", [2])
def test_format_2_storage_is_intact_and_each_waiting_entry_counts_once(new_phone, old_server):
    local, databases = (
        json.loads(read_fixture(2, f"{name}.json")) for name in ("phone", "phone_databases")
    )
    set_storage(phone := new_phone(old_server), local, databases)
    saved = json.loads(local["tablekeeper.tables"])
    tables = {
        it["names"][0]: TableClient(ServerClient(old_server), id, it["token"])
        for id, it in saved.items()
    }
    # After two corporations, which leave the first player 45 M€. A card sells for 1 M€.
    for player, revision, megacredits, moves in (
        ("Move", 3, 47, ["sell_patents"]),
        ("Unanswered", 3, 48, ["sell_patents"]),
        ("Undo", 4, 45, []),
        ("Amendment", 4, 46, ["sell_patents", "pass"]),
    ):
        open_table(phone, player)
        phone.expect_revision(revision)
        expect_stock(phone, megacredits=megacredits)
        expect(phone.page.locator(".saved-mark")).to_have_text("Saved")
        assert [each["move"]["type"] for each in tables[player].history()[2:]] == moves
        assert tables[player].revision() == revision
    open_table(phone, "Taps")
    expect(phone.button("Steel: 3")).to_be_visible()
    phone.expect_revision(1)
    assert [each["move"]["by"] for each in tables["Taps"].history()] == [3]
    assert_has_its_own_tables_box_and_result(phone)


def test_format_2_server_table_opens_offline_and_other_pages_data_is_untouched(new_phone):
    local, databases = (
        json.loads(read_fixture(2, f"{name}.json")) for name in ("phone", "phone_databases")
    )
    databases["keyval-store"]["stores"]["keyval"].append(["table.of_contents", "Another page's"])
    phone = new_phone()
    phone.page.route(API_ROUTES, lambda route: route.abort())
    set_storage(phone, local, databases)
    open_table(phone, "Move")
    expect_rules_status(phone, "ready")
    # The sale of two cards is still waiting.
    expect_stock(phone, megacredits=45 + 2)
    phone.shows("1 waiting")
    assert indexeddb_keys(phone, "keyval-store", "keyval") == ["table.of_contents"]


@pytest.mark.parametrize("format", [2])
def test_format_2_backup_file_restores_on_a_new_phone(new_phone, old_server):
    open_backup_sheet(phone := new_phone(old_server))
    restore_backup(phone, read_fixture(2, "phone_backup.json"))
    # The file was saved at another port.
    phone.tap("Yes")
    expect_rules_status(phone, "ready")
    phone.shows("Tables added: 10")
    # The fifth had been stored.
    phone.shows("to confirm at their tables: 4")
    phone.page.keyboard.press("Escape")
    assert_has_its_own_tables_box_and_result(phone)
    open_table(phone, "Move")
    phone.enter("Try again")
    expect_stock(phone, megacredits=47)


def test_storage_from_a_newer_release_is_untouched(new_phone):
    later = {"tablekeeper.format": str(FORMAT + 1), "tablekeeper.tables": '[ "another shape" ]'}
    set_storage(phone := new_phone(), later)
    phone.shows("A newer Tablekeeper stored this phone's games.")
    assert read_storage(phone) == later
