"""No entry is lost to a connection, a reload or a locked screen."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import OPENING, expect_stock, join_mars, pick_card, place_tile
from tests.browser.support.connection import go_offline, lock_and_wake, reconnect, stored_move_types
from tests.processes import Server


def test_these_tests_run_as_at_a_plain_lan_address(new_phone):
    missing = "[navigator.serviceWorker, navigator.wakeLock, crypto.randomUUID].every((x) => !x)"
    assert new_phone().page.evaluate(missing)


def test_entries_wait_through_a_reload_and_are_sent_in_order_once(new_phone):
    phone = new_phone()
    table = join_mars(phone, seat="Ada")
    phone.tap("Standard projects")
    phone.shows("Power Plant")
    phone.tap("Close")
    go_offline(phone)
    pick_card(phone, "119")
    phone.tap("Confirm")
    phone.page.reload()
    phone.tap("Standard projects", "Power Plant")
    phone.shows("2 waiting")
    phone.shows("Unchecked, not sent yet: Ada: Dust Seals, Ada: Power Plant project")
    expect_stock(phone, megacredits=45)

    reconnect(phone)
    expect_stock(phone, megacredits=45 - 2 - 11)
    phone.lacks("waiting")
    assert stored_move_types(phone, table) == ["play_card", "standard_project"]


def test_the_queue_pauses_at_a_question_and_at_a_refusal(new_phone):
    phone = new_phone()
    table = join_mars(phone, seat="Ada")
    go_offline(phone)
    pick_card(phone, "127")  # Subterranean Reservoir: an ocean
    phone.tap("Confirm")
    pick_card(phone, "114")  # Breathing Filters: needs oxygen
    phone.tap("Confirm", "Sell patents", "1")

    reconnect(phone)
    phone.shows("Where does the ocean tile go?")
    phone.tap("Close")
    assert stored_move_types(phone, table) == []
    phone.tap("Needs you")
    place_tile(phone, "A5")
    phone.shows("Needs 7% oxygen")
    assert stored_move_types(phone, table) == ["play_card"]
    phone.enter("Discard this entry")
    assert stored_move_types(phone, table) == ["play_card", "sell_patents"]


def test_an_entry_that_another_phone_made_meanwhile_is_not_made_twice(new_phone):
    ada, ben = new_phone(), new_phone()
    ben.join(join_mars(ada, seat="Ada")["code"], "Ben")
    go_offline(ada)
    ada.tap("Sell patents", "1")
    ben.enter("Ada", "Enter for Ada", "Sell patents", "1")
    reconnect(ada)
    ada.shows("Already done")
    ada.shows("Ada: Cards sold: 1")
    ada.tap("Discard this entry")
    expect_stock(ada, megacredits=46)


def test_a_move_whose_reply_was_lost_counts_once(new_phone):
    phone = new_phone(host="127.0.0.1", service_workers="block")
    table = join_mars(phone, seat="Ada")
    phone.page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    phone.enter("Sell patents", "1")
    expect(phone.page.locator(".saved-mark")).to_have_text("Saved")
    assert stored_move_types(phone, table) == ["sell_patents"]


def test_a_half_entered_move_survives_a_locked_screen_and_a_reload(new_phone):
    phone = new_phone()
    join_mars(phone, seat="Ada")
    phone.tap("Standard projects", "City")
    phone.shows("Where does the city tile go?")
    lock_and_wake(phone)
    phone.page.reload()
    with phone.expect_entry():
        place_tile(phone, "C4")


def test_a_hidden_phone_catches_up_when_it_is_shown(new_phone):
    ada, ben = new_phone(), new_phone()
    ben.join(join_mars(ada, seat="Ada")["code"], "Ben")
    ben.expect_revision(len(OPENING))
    ben.set_hidden(True)
    ada.enter("Pass")
    ben.set_hidden(False)
    ben.shows("Ada: Pass")


def test_phones_reconnect_when_a_killed_server_restarts(new_phone, store_location):
    with Server(**store_location) as server:
        ada, ben = new_phone(server), new_phone(server)
        ben.join(join_mars(ada, seat="Ada")["code"], "Ben")
        ben.expect_revision(len(OPENING))
        server.kill()
        ada.tap("Sell patents", "2")
        ben.shows("Offline")
        server.start()
        ben.shows("Ada: Cards sold: 2")
        expect_stock(ada, megacredits=47)
