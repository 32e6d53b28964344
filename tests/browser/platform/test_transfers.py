"""A server that stalls while a table is transferred."""

import re

from playwright.sync_api import expect

from tests.api.samples import END_GAME, enter
from tests.api.server_client import ServerClient
from tests.browser.mars.helpers import add_to_hand, expect_hand, expect_stock
from tests.browser.support.connection import stall_requests
from tests.browser.support.rules_on_phone import expect_rules_status, start_on_phone
from tests.browser.support.storage import (
    clear_storage,
    open_backup_sheet,
    read_local_storage,
    restore_backup,
    save_backup,
)
from tests.client import API, TableClient

CARRY_HOME = "Menu", "Carry the game home", "Carry it home"


def tap_and_stall(phone, route, *taps):
    """Taps, and returns the request that gets no reply."""
    stalled = stall_requests(phone, route)
    with phone.page.expect_request(f"**/{route}"):
        phone.tap(*taps)
    phone.shows("Copying the game")
    phone.page.route(f"**/{route}", lambda request: request.continue_())
    return stalled[0]


def test_an_upload_that_arrives_after_its_rollback_is_deleted(new_phone):
    ada = new_phone()
    start_on_phone(ada)
    add_to_hand(ada, "056")
    upload = tap_and_stall(ada, "imports", "Menu", "Share through the server")
    ada.tap("Back", "Ada, Ben", "Cancel the transfer")
    ada.expect_revision(2)
    ada.enter("Sell patents", "1")

    with ada.page.expect_response(lambda reply: reply.request.method == "DELETE") as deletion:
        upload.continue_()
    assert deletion.value.status == 204
    assert len(read_local_storage(ada, "tables")) == 1
    expect_stock(ada, megacredits=43)

    # An upload that arrives in time completes while the list of tables is open.
    upload = tap_and_stall(ada, "imports", "Menu", "Share through the server")
    ada.tap("Back")
    upload.continue_()
    ada.lacks("on this phone")
    expect(ada.page.locator(".saved-table")).to_have_count(1)
    ada.tap("Ada, Ben", "Ada")
    expect_stock(ada, megacredits=43)
    expect_hand(ada, "Mine")

    ada.tap("Menu", "Delete this table", "Delete for good")
    ada.shows("Closed copy")
    open_backup_sheet(ada)
    backup = save_backup(ada)
    clear_storage(ada, "/")
    open_backup_sheet(ada)
    restore_backup(ada, backup)
    expect_rules_status(ada, "ready")
    ada.shows("Tables added: 1")
    ada.tap("Close")
    ada.shows("Closed copy")
    ada.tap("Ada, Ben", "Delete this table")
    ada.shows("may be the last one")


def test_a_transfer_to_the_phone_rolls_back_or_finishes_when_a_request_stalls(new_phone):
    ada, ben = new_phone(host="127.0.0.1"), new_phone()
    ada.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    ada.tap("Start")
    ben.join(ada.join_code(), "Ben")
    ada.tap("Ada")
    ada.enter("Beginner")

    closing = tap_and_stall(ada, "departure?transfer=*", *CARRY_HOME)
    ada.tap("Cancel the transfer")
    ada.expect_revision(1)
    assert closing.fetch().json()["code"] == "transfer_ended"
    ben.enter("Beginner")

    tap_and_stall(ada, "export", *CARRY_HOME)
    ben.shows("transfer of this game is under way")
    ada.page.reload()
    ada.shows("stays where it was")
    ada.tap("OK")
    ben.expect_revision(2)

    confirmation = "**/departure?*confirmed=true"
    ada.page.route(confirmation, lambda route: route.abort())
    with ada.page.expect_request(confirmation):
        ada.tap(*CARRY_HOME)
    ada.expect_revision(2)
    ada.enter("Sell patents", "1")
    ada.page.reload()
    ada.expect_revision(3)
    ben.shows("transfer of this game is under way")
    ada.page.unroute(confirmation)
    ben.shows("carried home")


def test_a_game_that_was_carried_home_has_one_rematch_on_the_phone(new_phone, server):
    ada, http = new_phone(), ServerClient(server)
    ada.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    ada.tap("Start")
    joined = http.post(f"{API}/joins", json={"code": ada.join_code()}).json
    ada.tap("Ada")
    enter(TableClient(http, joined["id"], joined["token"]), END_GAME)
    ada.expect_revision(1)
    ada.tap(*CARRY_HOME)
    expect(ada.page).not_to_have_url(re.compile(joined["id"]), timeout=60_000)
    ada.expect_revision(1)
    old_url = ada.page.url

    ada.tap("Rematch", "Start")
    ada.expect_revision(0)
    new_url = ada.page.url
    assert read_local_storage(ada, "tables")[new_url.rpartition("/")[2]]["token"] == "this-phone"
    ada.page.goto(old_url)
    ada.tap("Go to the rematch")
    expect(ada.page).to_have_url(new_url)
