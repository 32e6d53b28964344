"""The app shows a write's true status when a request or its reply is lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.mars.helpers import OPENING, expect_stock, join_mars, pick_card
from tests.browser.support.connection import (
    API_ROUTES,
    go_offline,
    lose_reply,
    reconnect,
    stall_requests,
    stored_move_types,
)

SALE = {"type": "sell_patents", "player": "p1", "count": 1}


@pytest.fixture
def phone(new_phone):
    return new_phone(host="127.0.0.1", service_workers="block")


def expect_saved(phone):
    expect(phone.page.locator(".saved-mark")).to_have_text("Saved")


def enter_elsewhere(phone, table, move):
    """As the table's creator, on a connection that works."""
    url = f"{phone.address}/api/v1/tables/{table['id']}/moves"
    headers = {"Authorization": f"Bearer {table['token']}"}
    assert phone.page.request.post(url, data={"id": "other", "move": move}, headers=headers).ok


def test_an_undo_whose_reply_was_lost_counts_once_and_is_no_failure(phone):
    table = join_mars(phone, (*OPENING, SALE, SALE), seat="Ada")
    lose_reply(phone, "undo")
    phone.tap("Undo")
    phone.shows("Sent, no reply yet: Undo Ada: Cards sold: 1")
    phone.page.reload()
    reconnect(phone)
    expect_saved(phone)
    phone.lacks("did not work")
    assert stored_move_types(phone, table) == ["sell_patents"]


def test_an_amendment_whose_reply_was_lost_counts_once(phone):
    table = join_mars(phone, (*OPENING, {"type": "pass", "player": "p1"}), seat="Ada")
    phone.tap("History", "Ada: Pass", "Insert before", "Sell patents", "1")
    phone.shows("(45 → 46)")
    lose_reply(phone, "amendments")
    phone.tap("Amend the game")
    phone.shows("Sent, no reply yet: Inserted Ada: Cards sold: 1")
    reconnect(phone)
    expect_saved(phone)
    assert stored_move_types(phone, table) == ["sell_patents", "pass"]


def discard_a_sale_that_was_stored(phone):
    table = join_mars(phone, seat="Ada")
    lose_reply(phone, "moves")
    phone.tap("Sell patents", "1")
    phone.lacks("not sent yet")
    phone.tap("Sent, no reply yet", "Discard Ada: Cards sold", "Close")
    return table


def test_a_discarded_move_that_was_stored_is_undone(phone):
    table = discard_a_sale_that_was_stored(phone)
    reconnect(phone)
    phone.shows("Undone: Ada: Cards sold: 1")
    expect_saved(phone)
    expect_stock(phone, megacredits=45)
    assert stored_move_types(phone, table) == []


def test_a_discarded_move_that_others_have_followed_is_offered_for_removal(phone):
    table = discard_a_sale_that_was_stored(phone)
    enter_elsewhere(phone, table, SALE | {"player": "p2"})
    reconnect(phone)
    phone.shows("Remove a move")
    phone.shows("Ben: Cards sold: 1")
    phone.shows("Ada: Cards sold: 1")
    phone.enter("Amend the game")
    expect_stock(phone, megacredits=45)


def test_a_discarded_move_that_arrives_late_is_undone(phone):
    table = join_mars(phone, seat="Ada")
    stalled = stall_requests(phone, "moves")
    phone.tap("Sell patents", "1")
    expect(phone.page.locator(".saved-mark")).to_have_text("Saving…")
    late = stalled[0].request
    phone.page.route(API_ROUTES, lambda route: route.abort())
    stalled[0].abort()
    phone.tap("Sent, no reply yet", "Discard Ada: Cards sold", "Close")
    reconnect(phone)
    expect_saved(phone)
    assert phone.revision == len(OPENING)

    assert phone.page.request.fetch(late).ok
    phone.expect_revision(len(OPENING) + 2)
    phone.shows("Undone: Ada: Cards sold: 1")
    assert stored_move_types(phone, table) == []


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


def test_entries_for_a_table_that_is_not_open_are_shown_and_sent(phone):
    table = join_mars(phone, seat="Ada")
    go_offline(phone)
    phone.tap("Sell patents", "1", "Menu", "All tables")
    phone.shows("1 waiting")
    reconnect(phone)
    phone.lacks("1 waiting")
    assert stored_move_types(phone, table) == ["sell_patents"]


def test_a_removed_phone_is_told_which_entries_did_not_arrive(phone):
    table = join_mars(phone, seat="Ada")
    go_offline(phone)
    phone.tap("Sell patents", "2")
    url = f"{phone.address}/api/v1/tables/{table['id']}/devices/d2"
    assert phone.page.request.delete(url, headers={"Authorization": f"Bearer {table['token']}"}).ok
    reconnect(phone)
    phone.shows("not known to have reached the table: 1")
    phone.shows("Ada: Cards sold: 2")


def test_entries_that_waited_under_format_1_are_still_sent(phone):
    table = join_mars(phone, seat="Ada")
    draft = {"anyway": [], "confirmed": True, "seen": 2, "epoch": "0", "waited": True}
    refusal = {"verdict": "illegal", "move": SALE, "workings": [], "question": None, "changes": []}
    drafts = [
        draft | {"id": "a", "move": SALE, "check": refusal | {"breaches": []}},
        draft | {"id": "b", "move": {"type": "end_turn", "player": "p1"}},
    ]
    stored = {f"tablekeeper.outbox.{table['id']}": json.dumps(drafts), "tablekeeper.format": "1"}
    address = phone.page.url
    phone.page.goto(f"{phone.address}/healthz")
    phone.page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    phone.page.goto(address)
    phone.tap("Confirm")
    expect_saved(phone)
    assert stored_move_types(phone, table) == ["sell_patents", "end_turn"]


def test_a_tab_that_missed_another_tabs_entry_does_not_erase_it(phone):
    table = join_mars(phone, seat="Ada")
    go_offline(phone)
    write = {"id": "a", "kind": "move", "move": SALE, "anyway": [], "seen": 2, "epoch": "0"}
    saved = {"writes": [write | {"status": {"is": "queued"}}], "discarded": [], "surprises": []}
    # A page gets no storage event for its own write, so it acts like a suspended tab.
    stored = [f"tablekeeper.outbox.{table['id']}", json.dumps(saved)]
    phone.page.evaluate("(stored) => localStorage.setItem(...stored)", stored)
    reconnect(phone)
    phone.expect_revision(len(OPENING) + 1)
    assert stored_move_types(phone, table) == ["sell_patents"]
