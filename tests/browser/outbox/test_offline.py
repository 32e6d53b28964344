"""No entry is lost to a connection, a reload or a locked screen."""

from tests.api.samples import enter
from tests.browser.mars.helpers import OPENING, expect_stock, join_mars, pick_card, place_tile
from tests.browser.support.connection import go_offline, lock_and_wake, reconnect, stored_move_types
from tests.browser.table.helpers import creator_of
from tests.processes import Server
from tests.trackers.mars.scenario import move, sell

# A browser hides these features from a page that is not served over HTTPS or from localhost.
IS_PLAIN_LAN_ADDRESS = "!(navigator.serviceWorker || navigator.wakeLock || crypto.randomUUID)"


def test_entries_wait_through_a_reload_and_are_sent_in_order_once(new_phone):
    phone = new_phone()
    assert phone.page.evaluate(IS_PLAIN_LAN_ADDRESS)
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


def test_offline_a_shared_phone_lists_the_moves_of_this_phase_for_every_player(new_phone, server):
    phone = new_phone()
    creator = creator_of(server, join_mars(phone, OPENING[:1]))
    phone.shows("Ben")
    with phone.page.expect_response(
        lambda reply: "/options?player=p2" in reply.url and reply.json()["revision"] == 2
    ):
        enter(creator, OPENING[1])
    go_offline(phone)
    phone.tap("Ben", "Standard projects")
    phone.shows("Power Plant")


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


def test_an_entry_that_another_phone_made_meanwhile_is_not_made_twice(new_phone, server):
    ben = new_phone()
    ada = creator_of(server, join_mars(ben, seat="Ben"))
    ben.tap("Ada", "Enter for Ada")
    go_offline(ben)
    ben.tap("Sell patents", "1")
    enter(ada, sell())
    reconnect(ben)
    ben.shows("Already done")
    ben.shows("Ada: Cards sold: 1")
    ben.tap("Discard this entry")
    expect_stock(ben, megacredits=46)


def test_a_locked_phone_catches_up_and_keeps_a_half_entered_move_through_a_reload(
    new_phone, server
):
    phone = new_phone()
    other = creator_of(server, join_mars(phone, seat="Ada"))
    phone.set_hidden(True)
    enter(other, sell(), move("pass", by="p2"))
    phone.set_hidden(False)
    phone.shows("Ben: Pass")

    phone.tap("Standard projects", "City")
    phone.shows("Where does the city tile go?")
    lock_and_wake(phone)
    phone.page.reload()
    with phone.expect_entry():
        place_tile(phone, "C4")


def test_a_phone_sends_and_receives_again_when_a_killed_server_restarts(new_phone, tmp_path):
    with Server(data=tmp_path) as server:
        phone = new_phone(server)
        other = creator_of(server, join_mars(phone, seat="Ada"))
        server.kill()
        phone.shows("Offline")
        phone.tap("Sell patents", "2")
        server.start()
        expect_stock(phone, megacredits=47)
        enter(other, sell(3, by="p2"))
        phone.shows("Ben: Cards sold: 3")
