"""Phones that have the rules continue a server's table while the server is down."""

from tests.browser.mars.helpers import expect_stock, join_in_action_phase, place_tile
from tests.browser.support.connection import API_ROUTES, lock_and_wake, stall_requests
from tests.browser.support.rules_on_phone import (
    copy_snapshot_to,
    expect_rules_status,
    uses_snapshot,
)
from tests.processes import Server

pytestmark = uses_snapshot


def test_three_phones_play_through_an_outage_and_review_a_changed_result(
    new_phone, server, tmp_path
):
    own_server = Server(data=tmp_path)
    with own_server:
        ada, ben = new_phone(own_server, saves_data=False), new_phone(own_server, saves_data=False)
        without_rules = new_phone(own_server)
        for phone in ada, ben:
            copy_snapshot_to(phone, server)
        join_in_action_phase(ada, temperature=-28)
        ben.join(ada.code, "Ben")
        without_rules.join(ada.code, "Ben")
        for phone in ada, ben:
            expect_rules_status(phone, "ready")
    for phone in ada, ben, without_rules:
        lock_and_wake(phone)
        phone.shows("Offline")

    # Questions, updated numbers and undo all work offline.
    ada.tap("Sell patents", "3")
    expect_stock(ada, megacredits=53)
    ada.tap("Undo")
    expect_stock(ada, megacredits=50)
    ada.tap("Standard projects", "Asteroid")
    expect_stock(ada, megacredits=36)
    ada.tap("Standard projects", "City")
    place_tile(ada, "G1")
    expect_stock(ada, megacredits=11)
    ada.shows("Not shared yet")

    # Ben's phone has not seen Ada's turn, so his move waits for his own.
    ben.tap("Sell patents", "2", "Confirm")
    ben.shows("Waits for its turn")
    expect_stock(ben, megacredits=52)

    # The third phone reconnects first and corrects the temperature, so Ada's step gains a bonus.
    for phone in ada, ben:
        phone.set_hidden(True)
    with own_server:
        token = without_rules.call_api("/joins", {"code": ada.code})
        edit = {"op": "set", "key": "temperature", "value": -26}
        correction = {"id": "mend", "move": {"type": "adjust", "edits": [edit]}}
        without_rules.call_api(f"/tables/{token['id']}/moves", correction, token["token"])
        ada.set_hidden(False)
        ada.shows("came out differently")
        ada.expect_revision(3)
        ada.tap("Keep it")
        ben.set_hidden(False)
        for phone in ada, ben, without_rules:
            phone.expect_revision(4)
            phone.lacks("waiting")
        expect_stock(ada, megacredits=11)
        expect_stock(without_rules, megacredits=52)

        requests = []
        ben.page.on("request", lambda request: requests.append(request.url.rpartition("/")[2]))
        ben.enter("Standard projects", "Asteroid")
        assert requests == ["moves"]


def test_a_move_seen_on_the_stream_counts_once_when_its_reply_is_lost(new_phone, server):
    ada = new_phone(host="127.0.0.1", service_workers="block", saves_data=False)
    copy_snapshot_to(ada, server)
    join_in_action_phase(ada)
    expect_rules_status(ada, "ready")
    stalled = stall_requests(ada, "moves")
    ada.tap("Sell patents", "3")
    ada.shows("Saving")
    stalled[0].fetch()
    expect_stock(ada, megacredits=53)
    ada.page.route(API_ROUTES, lambda route: route.abort())
    stalled[0].abort()
    ada.shows("Offline")
    ada.tap("Sell patents", "1")
    expect_stock(ada, megacredits=54)
