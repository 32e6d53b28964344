"""A tap acts only on what the player saw. The whole games are played with `double_taps` too."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.mars.helpers import (
    OPENING,
    expect_stock,
    join_in_action_phase,
    join_mars,
    pick_card,
    stock,
)
from tests.browser.support.connection import stall_requests, stored_move_types

SALES = [{"type": "sell_patents", "player": "p1", "count": count} for count in (1, 1)]
# Blocks the main thread at the end of the next click, before anything that it changed is drawn.
STALL = """() => addEventListener("click", () => {
    for (const end = Date.now() + 700; Date.now() < end; );
}, {once: true})"""


def two_phones(new_phone, moves=OPENING):
    ada, ben = new_phone(), new_phone()
    table = join_mars(ada, moves, seat="Ada")
    ben.join(table["code"], "Ben")
    ben.expect_revision(len(moves))
    return table, ada, ben


def test_a_second_tap_after_350_ms_counts(new_phone):
    phone = new_phone()
    table = join_mars(phone)
    with phone.frozen_clock():
        phone.enter("Pass")
        phone.wait_until_idle()
        phone.tap_again(after=350)
    phone.shows("Generation 2")
    assert stored_move_types(phone, table) == ["pass", "pass"]


def tap_at(phone, spot, when):
    """Sends touch events with an earlier timestamp, as a stalled phone would get them."""
    devtools = phone.page.context.new_cdp_session(phone.page)
    for kind, points in ("touchStart", [spot]), ("touchEnd", []):
        touch = {"type": kind, "touchPoints": points, "timestamp": when}
        devtools.send("Input.dispatchTouchEvent", touch)


@pytest.mark.parametrize("apart", [0.15, 0.5])
def test_a_second_tap_made_while_the_page_is_stalled_does_nothing(new_phone, apart):
    phone = new_phone()
    table = join_mars(phone)
    phone.button("Pass").tap(trial=True)
    box = phone.button("Pass").bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    phone.page.evaluate("testClock.useRealTimes()")
    phone.page.evaluate(STALL)
    first = time.time()
    tap_at(phone, spot, first)
    phone.expect_revision(len(OPENING) + 1)
    # Wait until Ben's button has been visible for longer than the guard's delay.
    phone.page.wait_for_timeout(400)
    tap_at(phone, spot, first + apart)
    phone.wait_until_idle()
    assert stored_move_types(phone, table) == ["pass"]
    tap_at(phone, spot, time.time())
    phone.shows("Generation 2")


def test_a_second_tap_does_not_close_the_sheet_that_the_first_opened(new_phone):
    phone = new_phone()
    join_mars(phone)
    phone.double_tap("Sell patents")
    phone.enter("2")
    expect_stock(phone, megacredits=47)


def test_a_control_in_a_section_that_has_just_opened_ignores_an_early_tap(new_phone):
    phone = join_in_action_phase(new_phone(), phase="research")
    marker = phone.page.locator("details").get_by_role("button", name="Oxygen")
    with phone.frozen_clock():
        phone.expand("Check against the board")
        phone.page.evaluate("testClock.wait", 150)
        marker.tap()
        expect(phone.page.locator("dialog")).to_have_count(0)
    marker.tap()
    expect(phone.page.locator("dialog")).to_be_visible()


def test_the_keys_of_the_number_pad_repeat_and_its_result_is_ready_at_once(new_phone):
    phone = new_phone()
    join_mars(phone)
    phone.tap_on(stock(phone, "heat"))
    with phone.frozen_clock():
        phone.tap("1")
        phone.tap_again(after=120)
        phone.enter("Set to 11")
    expect_stock(phone, heat=11)


def test_a_second_tap_during_a_slow_reply_needs_confirmation(new_phone):
    phone = new_phone()
    table = join_mars(phone, seat="Ada")
    stalled = stall_requests(phone, "moves")
    phone.tap("Pass")
    expect(phone.page.locator(".saved-mark")).to_have_text("Saving…")
    phone.button("Pass").tap()
    phone.shows("Did it happen twice?")
    stalled[0].continue_()
    phone.tap("Discard")
    expect(phone.page.locator(".saved-mark")).to_have_text("Saved")
    assert stored_move_types(phone, table) == ["pass"]


@pytest.mark.parametrize("apart", [100, 400])
def test_two_phones_that_undo_at_the_same_time_undo_one_entry(new_phone, apart):
    table, ada, ben = two_phones(new_phone, (*OPENING, *SALES))
    with ben.frozen_clock():
        ben.tap("Score")
        ada.enter("Undo")
        ben.shows("Undone: Ada: Cards sold: 1")
        ben.page.evaluate("testClock.wait", apart)
        ben.tap("Undo")
    ben.wait_until_idle()
    assert stored_move_types(ada, table) == ["sell_patents"]
    ben.enter("Undo")
    assert stored_move_types(ada, table) == []


def test_an_undo_that_arrives_second_says_that_it_did_nothing(new_phone):
    table, ada, ben = two_phones(new_phone, (*OPENING, *SALES))
    stalled = stall_requests(ben, "undo")
    ben.tap("Undo")
    ada.enter("Undo")
    stalled[0].continue_()
    ben.shows("has already taken this back")
    assert stored_move_types(ada, table) == ["sell_patents"]


def test_the_bar_names_what_was_undone_and_what_would_go_next(new_phone):
    phone = new_phone()
    join_mars(phone, (*OPENING, SALES[0]))
    phone.enter("Undo")
    phone.shows("Undone: Ada: Cards sold: 1")
    phone.shows("Next to undo: Ben: Interplanetary Cinematics")


def test_an_open_refusal_can_be_confirmed_once_the_turn_has_come(new_phone):
    table, ada, ben = two_phones(new_phone)
    ben.tap("Sell patents", "1")
    ben.shows("It is Ada's turn.")
    ada.enter("Pass")
    ben.lacks("It is Ada's turn.")
    assert stored_move_types(ada, table) == ["pass"]
    ben.enter("Confirm")
    expect_stock(ben, megacredits=19)


def test_an_open_sheet_says_when_another_phone_has_entered_its_move(new_phone):
    _, ada, ben = two_phones(new_phone)
    pick_card(ada, "119")
    ben.tap("Ada", "Enter for Ada")
    pick_card(ben, "119")
    ben.enter("Confirm")
    ada.shows("Already done")
    ada.tap("Discard")
    expect_stock(ada, megacredits=43)


@pytest.mark.parametrize("stream", ["flowing", "stalled"])
def test_an_amendments_preview_follows_the_table(new_phone, stream):
    table, ada, ben = two_phones(new_phone, (*OPENING, *SALES))
    if stream == "stalled":
        stall_requests(ada, "events?*")
        ada.set_hidden(True)
        ada.set_hidden(False)
    ada.tap("History", "Ada: Cards sold", "Remove")
    ada.shows("(47 → 46)")
    ben.expect_revision(len(OPENING) + 2)
    ben.enter("Ada", "Enter for Ada", "Correct something", "M€", "5", "Add 5")
    if stream == "stalled":
        ada.tap("Amend the game")
    ada.shows("(52 → 51)")
    ada.enter("Amend the game")
    assert stored_move_types(ada, table) == ["sell_patents", "adjust"]


def test_the_screen_scrolls_to_the_top_for_the_next_player(new_phone):
    phone = new_phone()
    phone.page.set_viewport_size({"width": 360, "height": 420})
    join_mars(phone)
    phone.enter("Sell patents", "1")
    main = phone.page.locator("main")
    assert main.evaluate("(main) => main.scrollTop") > 0
    phone.enter("End turn")
    expect(main).to_have_js_property("scrollTop", 0)
