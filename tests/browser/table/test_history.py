"""The history's offer to take back this phone's last entry, and saved games."""

from playwright.sync_api import expect

from tests.api.samples import enter
from tests.browser.mars.helpers import OPENING, expect_stock, join_mars
from tests.browser.support import audit
from tests.browser.table.helpers import creator_of
from tests.client import TableClient
from tests.trackers.mars.scenario import sell


def test_taking_back_my_last_entry_removes_this_phones_entry_and_shows_it_as_removed(
    new_phone, server
):
    phone = new_phone()
    other = creator_of(server, join_mars(phone, seat="Ada"))
    phone.enter("Sell patents", "1")
    enter(other, sell(2))
    phone.shows("Cards sold: 2")
    phone.tap("History", "Take back my last entry")
    expect(phone.page.locator("dialog[open]")).to_contain_text("Ada: Cards sold: 1")
    phone.enter("Amend the game")
    expect(phone.page.locator(".trace")).to_have_text("Ada: Cards sold: 1 Removed")
    assert audit.find_faults(phone) == []
    phone.tap("Play")
    expect_stock(phone, megacredits=47)


def test_a_whole_saved_game_opens_and_has_no_entry_of_mine(new_phone, embedded_http, tmp_path):
    old = enter(TableClient.start(embedded_http), OPENING[0])
    enter(old.friend(), OPENING[1])
    (tmp_path / "game.json").write_bytes(export := old.get("/export").data)
    (tmp_path / "cut.json").write_bytes(export[:-50])

    phone = new_phone()
    phone.page.get_by_label("Open a saved game").set_input_files(tmp_path / "cut.json")
    phone.shows("This file is not a whole saved game")
    phone.tap("OK")
    phone.page.get_by_label("Open a saved game").set_input_files(tmp_path / "game.json")
    phone.tap("Ben")
    expect_stock(phone, steel=20)
    phone.tap("History")
    phone.shows("Ada: CrediCor")
    phone.lacks("Take back my last entry")
    phone.enter("Undo Ben: Interplanetary Cinematics")
