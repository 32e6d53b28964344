"""The app shows a write's true status when a request or its reply is lost."""

import pytest
from playwright.sync_api import expect

from tests.api.samples import enter
from tests.browser.mars.helpers import OPENING, expect_stock, join_mars, pick_card
from tests.browser.support.connection import (
    go_offline,
    lose_reply,
    reconnect,
    stored_move_types,
)
from tests.browser.table.helpers import creator_of
from tests.trackers.mars.scenario import sell


@pytest.fixture
def phone(new_phone):
    return new_phone(host="127.0.0.1", service_workers="block")


def expect_saved(phone):
    expect(phone.page.locator(".saved-mark")).to_have_text("Saved")


def test_a_move_undo_or_amendment_whose_reply_was_lost_counts_once(phone):
    table = join_mars(phone, (*OPENING, sell(2)), seat="Ada")
    phone.page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    phone.enter("Sell patents", "1")
    expect_saved(phone)
    assert stored_move_types(phone, table) == ["sell_patents", "sell_patents"]

    lose_reply(phone, "undo")
    phone.tap("Undo")
    phone.shows("Sent, no reply yet: Undo Ada: Cards sold: 1")
    phone.page.reload()
    reconnect(phone)
    expect_saved(phone)
    phone.lacks("did not work")
    assert stored_move_types(phone, table) == ["sell_patents"]

    phone.tap("History", "Ada: Cards sold: 2", "Insert before", "Standard projects", "Power Plant")
    phone.shows("(47 → 36)")
    lose_reply(phone, "amendments")
    phone.tap("Amend the game")
    phone.shows("Sent, no reply yet: Inserted Ada: Power Plant project")
    reconnect(phone)
    expect_saved(phone)
    assert stored_move_types(phone, table) == ["standard_project", "sell_patents"]


def discard_a_sale_that_was_stored(phone):
    lose_reply(phone, "moves")
    phone.tap("Sell patents", "1")
    phone.lacks("not sent yet")
    phone.tap("Sent, no reply yet", "Discard Ada: Cards sold", "Close")


def test_a_discarded_move_that_was_stored_is_undone_or_offered_for_removal(phone, server):
    table = join_mars(phone, seat="Ada")
    discard_a_sale_that_was_stored(phone)
    reconnect(phone)
    phone.shows("Undone: Ada: Cards sold: 1")
    expect_saved(phone)
    expect_stock(phone, megacredits=45)
    assert stored_move_types(phone, table) == []

    discard_a_sale_that_was_stored(phone)
    enter(creator_of(server, table), sell(by="p2"))
    reconnect(phone)
    phone.shows("Remove a move")
    phone.shows("Ben: Cards sold: 1")
    phone.shows("Ada: Cards sold: 1")
    phone.enter("Amend the game")
    expect_stock(phone, megacredits=45)


def test_a_card_whose_check_got_no_reply_is_not_entered_unconfirmed(phone):
    table = join_mars(phone, seat="Ada")
    phone.page.route("**/checks", lambda route: route.abort(), times=1)
    pick_card(phone, "119")
    phone.shows("Dust Seals")
    phone.shows("M€ −2")
    assert stored_move_types(phone, table) == []
    phone.tap("Close")
    expect_saved(phone)
    expect_stock(phone, megacredits=45)


def test_waiting_entries_are_shown_after_the_phone_leaves_the_table_or_is_removed(phone, server):
    table = join_mars(phone, seat="Ada")
    go_offline(phone)
    phone.tap("Sell patents", "1", "Menu", "All tables")
    phone.shows("1 waiting")
    reconnect(phone)
    phone.lacks("1 waiting")
    assert stored_move_types(phone, table) == ["sell_patents"]

    phone.tap("Ada, Ben")
    expect_saved(phone)
    go_offline(phone)
    phone.tap("Sell patents", "2")
    assert creator_of(server, table).send("DELETE", "/devices/d2").status_code == 204
    reconnect(phone)
    phone.shows("not known to have reached the table: 1")
    phone.shows("Ada: Cards sold: 2")
