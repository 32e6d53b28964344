"""A tap acts only on what the player saw. The whole games are played with `double_taps` too."""

import time

from playwright.sync_api import expect

from tests.api.samples import enter
from tests.browser.mars.helpers import (
    OPENING,
    expect_stock,
    join_in_action_phase,
    join_mars,
    pick_card,
    stock,
)
from tests.browser.support.connection import lock_and_wake, stall_requests, stored_move_types
from tests.browser.table.helpers import creator_of
from tests.trackers.mars.scenario import adjust, mat, move, play, sell

SALES = sell(), sell()
# Blocks the main thread at the end of the next click, before anything that it changed is drawn.
STALL = """() => addEventListener("click", () => {
    for (const end = Date.now() + 700; Date.now() < end; );
}, {once: true})"""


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


def test_a_second_tap_made_while_the_page_is_stalled_does_nothing(new_phone, server):
    phone = new_phone()
    position = {"phase": "action", "players": {f"p{seat}": mat() for seat in range(1, 5)}}
    table = phone.join_new_table("mars", ["Ada", "Ben", "Cho", "Dev"], position=position)
    for passes, apart in (0, 0.15), (2, 0.5):
        phone.button("Pass").tap(trial=True)
        box = phone.button("Pass").bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        phone.page.evaluate("testClock.useRealTimes()")
        phone.page.evaluate(STALL)
        first = time.time()
        tap_at(phone, spot, first)
        phone.expect_revision(passes + 1)
        # Wait until the next player's button has been visible for longer than the guard's delay.
        phone.page.wait_for_timeout(400)
        tap_at(phone, spot, first + apart)
        phone.wait_until_idle()
        assert creator_of(server, table).revision() == passes + 1
        tap_at(phone, spot, time.time())
        phone.expect_revision(passes + 2)
        phone.wait_until_idle()
    phone.shows("Generation 2")


def test_a_double_tap_opens_a_sheet_once_but_repeats_a_key_of_the_number_pad(new_phone):
    phone = new_phone()
    join_mars(phone)
    phone.double_tap("Sell patents")
    phone.enter("2")
    expect_stock(phone, megacredits=47)

    phone.tap_on(stock(phone, "heat"))
    with phone.frozen_clock():
        phone.tap("1")
        phone.tap_again(after=120)
        # The button that shows the result has no delay either.
        phone.enter("Set to 11")
    expect_stock(phone, heat=11)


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


def test_two_phones_that_undo_at_the_same_time_undo_one_entry(new_phone, server):
    ben = new_phone()
    table = join_mars(ben, seat="Ben")
    ada = creator_of(server, table)
    for apart in 100, 400:
        enter(ada, *SALES)
        ben.expect_revision(ada.revision())
        with ben.frozen_clock():
            ben.tap("Score")
            ada.undo()
            ben.shows("Undone: Ada: Cards sold: 1")
            ben.page.evaluate("testClock.wait", apart)
            ben.tap("Undo")
        ben.wait_until_idle()
        assert stored_move_types(ben, table) == ["sell_patents"]
        ben.enter("Undo")
        ben.shows("Next to undo: Ben: Interplanetary Cinematics")
        ben.shows("Undone: Ada: Cards sold: 1")
        assert stored_move_types(ben, table) == []

    # This time the tap counts, but its request arrives second.
    enter(ada, *SALES)
    ben.expect_revision(ada.revision())
    stalled = stall_requests(ben, "undo")
    with ben.page.expect_request("**/undo"):
        ben.tap("Undo")
    with ben.expect_entry():
        ada.undo()
    stalled[0].continue_()
    ben.shows("has already taken this back")
    assert stored_move_types(ben, table) == ["sell_patents"]


def test_an_open_sheet_follows_what_another_phone_enters(new_phone, server):
    ben = new_phone()
    table = join_mars(ben, seat="Ben")
    other = creator_of(server, table)
    ben.tap("Sell patents", "1")
    ben.shows("It is Ada's turn.")
    enter(other, move("pass"))
    ben.lacks("It is Ada's turn.")
    assert stored_move_types(ben, table) == ["pass"]
    ben.enter("Confirm")
    expect_stock(ben, megacredits=19)

    pick_card(ben, "119")
    ben.shows("M€ −2")
    enter(other, play("dust_seals", by="p2"))
    ben.shows("Already done")
    ben.tap("Discard")
    expect_stock(ben, megacredits=17)


def test_an_amendments_preview_follows_the_table_even_if_the_stream_stalls(new_phone, server):
    phone = new_phone()
    table = join_mars(phone, (*OPENING, *SALES), seat="Ada")
    other = creator_of(server, table)
    add_five = adjust(("shift", "players.p1.stock.megacredits", 5))
    phone.tap("History", "Ada: Cards sold", "Remove")
    phone.shows("(47 → 46)")
    enter(other, add_five)
    phone.shows("(52 → 51)")
    phone.enter("Amend the game")
    assert stored_move_types(phone, table) == ["sell_patents", "adjust"]

    stall_requests(phone, "events?*")
    lock_and_wake(phone)
    phone.tap("Ada: Cards sold", "Remove")
    phone.shows("(51 → 50)")
    enter(other, add_five)
    phone.tap("Amend the game")
    phone.shows("(56 → 55)")
    phone.enter("Amend the game")
    assert stored_move_types(phone, table) == ["adjust", "adjust"]


def test_a_shared_phone_shows_the_next_player_and_scrolls_to_the_top(new_phone):
    phone = new_phone()
    phone.page.set_viewport_size({"width": 360, "height": 420})
    join_mars(phone)
    phone.enter("Sell patents", "1")
    main = phone.page.locator("main")
    assert main.evaluate("(main) => main.scrollTop") > 0
    expect_stock(phone, steel=0)
    phone.enter("End turn")
    expect_stock(phone, steel=20)
    expect(main).to_have_js_property("scrollTop", 0)
