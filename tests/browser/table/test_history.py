"""The history and the list of devices."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, join_mars
from tests.browser.support import audit
from tests.client import TableClient
from tests.trackers.mars.scenario import adjust


def test_taking_back_my_last_entry_removes_this_phones_entry_and_shows_it_as_removed(new_phone):
    ada, ben = new_phone(), new_phone()
    table = join_mars(ada, seat="Ada")
    ben.join(table["code"], "Ada")
    ada.enter("Sell patents", "1")
    ben.shows("Cards sold: 1")
    ben.enter("Sell patents", "2")
    ada.shows("Cards sold: 2")
    ada.tap("History", "Take back my last entry")
    expect(ada.page.locator("dialog[open]")).to_contain_text("Ada: Cards sold: 1")
    ada.enter("Amend the game")
    expect(ada.page.locator(".trace")).to_have_text("Ada: Cards sold: 1 Removed")
    expect_stock(ben, megacredits=47)
    assert audit.find_faults(ada) == []


def test_an_imported_game_has_no_entry_of_mine(new_phone, embedded_http, tmp_path):
    old = TableClient.start(embedded_http)
    old.move(adjust(("set", "oxygen", 1)))
    old.friend().move(adjust(("set", "players.p1.cards.trees", {})))
    (tmp_path / "game.json").write_bytes(old.get("/export").data)
    phone = new_phone()
    phone.page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    phone.tap("Ada", "History")
    phone.shows("Oxygen")
    phone.lacks("Take back my last entry")


def test_a_phone_that_joins_twice_is_listed_once_by_its_seat(new_phone):
    ada, ben = new_phone(), new_phone()
    ada.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    ada.tap("Start")
    with ben.page.expect_response("**/seat"):
        ben.join(code := ada.join_code(), "Ben")
    ben.page.goto(ben.address)
    ben.fill("Join code", code)
    ben.tap("Join")
    ben.expect_revision(0)
    ben.tap("Invite", "Make a watch link")
    expect(ben.top_layer.get_by_role("link")).to_be_visible()
    ada.tap("Ada", "Menu", "Devices and join code")
    listed = ["Ben's phone (Device 2)", "Watch link 3, made by Ben's phone (Device 2)"]
    expect(ada.page.locator("dialog .row-text")).to_have_text(listed)
    ada.tap("Remove Ben's phone (Device 2)")
    ada.tap("Cancel")
    expect(ada.page.locator("dialog .row-text")).to_have_text(listed)
