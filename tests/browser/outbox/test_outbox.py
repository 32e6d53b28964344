"""The outbox's screens. Its logic is tested in web/simulation/."""

import re

from playwright.sync_api import expect

from tests.api.samples import enter
from tests.browser.mars.helpers import expect_stock, join_mars
from tests.browser.support.connection import go_offline, lock_and_wake, reconnect, stall_requests
from tests.browser.table.helpers import creator_of
from tests.browser.table.test_counters import (
    COUNTERS,
    DISABLE_RUN_TIMEOUT,
    expect_counter,
    stored_counts,
)
from tests.trackers.mars.scenario import adjust, mat, move, sell

PRODUCE = {"type": "produce", "player": "p2"}


def join_with_counters(phone, **stock):
    position = {"players": {"p1": {"stock": stock}}}
    table = join_mars(phone, (), seat="Ada", options=COUNTERS, position=position)
    phone.page.evaluate(DISABLE_RUN_TIMEOUT)
    return table


def test_a_question_waits_until_taps_stop_and_a_tap_outside_it_discards_nothing(new_phone, server):
    phone = new_phone()
    table = join_with_counters(phone)
    phone.tap("More: Oceans")
    ocean = {"type": "count", "player": "p2", "counter": "oceans", "by": 1}
    enter(creator_of(server, table), ocean)
    phone.tap(*["More: Plants"] * 4)
    expect(phone.button("2 waiting")).to_be_visible()
    finger = phone.button("More: Plants").bounding_box()

    lock_and_wake(phone)
    phone.shows("Is yours still needed?")
    phone.page.touchscreen.tap(finger["x"] + 20, finger["y"] + 20)
    phone.tap("Needs you: Ada: Oceans +1", "Enter it all the same")
    phone.expect_revision(3)
    assert stored_counts(phone, table)[1:] == [("p1", "oceans", 1), ("p1", "plants", 4)]


def test_unsent_taps_can_be_spent_or_put_between_two_productions(new_phone, server):
    phone = new_phone()
    table = join_with_counters(phone, megacredits=30)
    phone.tap("More: Steel", "More: Steel", "Pay with steel", "10")
    phone.expect_revision(2)
    expect_counter(phone, "Steel", 0)
    expect_counter(phone, "M€", 30 - (10 - 2 * 2))

    phone.tap("More: Steel production")
    enter(creator_of(server, table), PRODUCE, PRODUCE)
    phone.expect_revision(4)
    lock_and_wake(phone)
    phone.shows("Mine came before “Generation 1 · Ben: Production")
    phone.enter(re.compile("^Mine came between “Generation 1 .* and “Generation 2 "))
    expect_counter(phone, "Steel", 1)


def test_repeating_a_move_that_is_still_being_saved_needs_confirmation(new_phone, server):
    phone = new_phone(host="127.0.0.1", service_workers="block")
    other = creator_of(server, join_with_counters(phone, heat=24))
    for answer, stored in ("Discard", 1), ("Enter it a second time", 3):
        stalled = stall_requests(phone, "moves")
        phone.tap("Heat to temperature")
        expect(phone.page.locator(".saved-mark")).to_have_text("Saving…")
        phone.button("Heat to temperature").tap()
        phone.shows("Did it happen twice?")
        stalled[0].continue_()
        phone.page.unroute("**/moves")
        phone.tap(answer)
        phone.expect_revision(stored)
        expect(phone.page.locator(".saved-mark")).to_have_text("Saved")
        assert other.revision() == stored
    expect_counter(phone, "Heat", 0)


def test_an_undo_after_a_reload_offline_is_offered_as_a_removal_if_others_have_played(
    new_phone, server
):
    phone = new_phone()
    table = join_mars(phone, seat="Ada")
    phone.enter("Sell patents", "3")
    go_offline(phone)
    phone.page.reload()
    phone.tap("Undo Ada: Cards sold: 3")
    expect_stock(phone, megacredits=45)
    phone.tap("Sell patents", "1")
    enter(creator_of(server, table), adjust(("shift", "players.p2.stock.heat", 1)))

    reconnect(phone)
    phone.shows("“Ada: Cards sold: 3” still counts")
    expect(phone.button("Discard")).to_have_text("Discard: leave the move in")
    phone.tap("Amend the game")
    expect_stock(phone, megacredits=46)


def test_the_second_player_can_take_a_turn_of_one_action_in_an_outage(new_phone, server):
    ben = new_phone()
    position = {"phase": "action", "players": {"p1": mat(), "p2": mat()}}
    ada = creator_of(server, join_mars(ben, (), seat="Ben", position=position))
    go_offline(ben)
    ben.tap("Sell patents", "2", "Confirm", "End turn", "Confirm")
    ben.shows("use one phone for everyone")
    reconnect(ben)
    ben.tap("Waits for its turn", "Keep waiting")
    expect_stock(ben, megacredits=102)

    # Ben's move would end Ada's turn by itself, but she may have a second action.
    enter(ada, sell())
    ben.shows("Is Ada's turn over?")
    enter(ada, move("end_turn"))
    ben.expect_revision(4)
    assert ada.log()[-1]["summary"] == "Ben: End turn"
    assert ada.get().json["table_status"]["waiting_on"] == ["p1"]
