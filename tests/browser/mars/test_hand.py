"""A private hand, and moves that are looked at or readied out of turn."""

import json

from playwright.sync_api import expect

from tests.browser.mars.helpers import (
    add_to_hand,
    expect_hand,
    expect_stock,
    hand_row,
    join_in_action_phase,
    join_mars,
    place_tile,
    post_moves,
)
from tests.browser.support.connection import go_offline, reconnect
from tests.browser.support.storage import open_backup_sheet, save_backup
from tests.trackers.mars.scenario import move, sell

MINE, POWER_PLANT, SPONSORS, ALGAE, PETS, ANTS = "056", "141", "068", "047", "172", "035"


def tick(phone, *names):
    for name in names:
        phone.tap_on(phone.page.get_by_label(f"Count {name} in the total"))


def test_a_hand_is_priced_played_and_sold_and_stays_on_its_phone(new_phone):
    mat = {"stock": {"megacredits": 20, "steel": 3}}
    ada = join_in_action_phase(new_phone(), mat, {"passed": True}, oxygen=2)
    ben = new_phone()
    ben.join(ada.code, "Ben")
    ben.expect_revision(0)
    add_to_hand(ada, ANTS, MINE, POWER_PLANT, SPONSORS)
    ada.page.reload()
    expect_hand(ada, "Mine", "Power Plant", "Sponsors", "Ants")
    expect(hand_row(ada, "Ants")).to_contain_text("2% more oxygen")
    ada.shows("Entered here: 4. The table counts 5")
    ada.tap("Play a card")
    ada.shows("Sponsors")
    ada.tap("Close")
    tick(ada, "Mine", "Power Plant")
    total = ada.page.locator(".hand-total")
    expect(total).to_contain_text("2 ticked: 8 M€")
    expect(total).to_contain_text("2 of your 20 M€ · 3 of your 3 steel")

    with ada.expect_entry(max_taps=2):
        ada.tap_on(hand_row(ada, "Sponsors"))
        ada.tap("Confirm")
    expect_hand(ada, "Mine", "Power Plant", "Ants")
    ada.enter("Sell patents", "035 Ants", "Sell 1")
    expect_hand(ada, "Mine", "Power Plant")
    ada.enter("Undo")
    expect_hand(ada, "Mine", "Power Plant", "Ants")
    ada.enter("Undo")
    expect_hand(ada, "Mine", "Power Plant", "Sponsors", "Ants")
    ada.enter("Sell patents", "1")
    ada.tap("Sold or discarded: 1", "056 Mine", "Take 1 out")
    expect_hand(ada, "Power Plant", "Sponsors", "Ants")
    ((id, saved),) = json.loads(ada.page.evaluate("localStorage['tablekeeper.tables']")).items()
    removal = {"id": "removal", "op": "remove", "target": 5, "seen": 5}
    ada.call_api(f"/tables/{id}/amendments", removal, saved["token"])
    expect_hand(ada, "Mine", "Power Plant", "Sponsors", "Ants")

    export = json.dumps(ada.call_api(f"/tables/{id}/export", token=saved["token"]))
    assert [card for card in ("sponsors", "ants", "mine") if f'"{card}"' in export] == ["sponsors"]
    assert '"ants' not in ben.page.evaluate("JSON.stringify(localStorage)")
    price = hand_row(ada, "Ants").locator(".price")
    expect(price).to_have_text("9")
    go_offline(ada)
    expect(price).to_have_text("9?")
    reconnect(ada)
    expect(price).to_have_text("9")
    open_backup_sheet(ada)
    assert '"ants"' not in json.dumps(save_backup(ada))


def test_a_shared_phone_hides_the_hand_and_counts_the_cards_bought(new_phone):
    phone = new_phone()
    join_mars(phone, ())
    add_to_hand(phone, ALGAE, PETS)
    phone.lacks("Algae")
    phone.enter("CrediCor", "Buy the 2 put in the hand")
    phone.enter("Ecoline", "0")
    expect_stock(phone, megacredits=57 - 6)
    phone.tap("Play a card")
    phone.lacks("Algae")
    phone.tap("Close", "Show the hand")
    expect_hand(phone, "Pets", "Algae")
    phone.enter("Pass")
    phone.enter("Pass")

    # Ben is the first player now.
    add_to_hand(phone, MINE)
    phone.enter("Buy the 1 put in the hand")
    phone.lacks("Algae")
    phone.lacks("put in the hand")
    phone.enter("0")
    phone.shows("Hand 1")


def test_a_tap_out_of_turn_only_shows_the_move_which_can_be_readied(new_phone):
    mat = {"cards": {"tardigrades": {}}, "stock": {"plants": 8}}
    ben = join_in_action_phase(new_phone(), ben=mat, seat="Ben")
    ben.page.set_viewport_size({"width": 320, "height": 568})
    ben.page.locator("main").evaluate("(main) => main.scrollTo(0, main.scrollHeight)")
    ben.tap("Plants to greenery", "Ready it")
    place_tile(ben, "C4")
    ben.shows("Readied for your turn")
    expect(ben.page.locator("main")).to_have_js_property("scrollTop", 0)
    ben.page.reload()
    ben.shows("Readied for your turn")

    post_moves(ben, ben.table, sell())
    ben.tap("Tardigrades")
    ben.shows("It is Ada's turn. Nothing is entered yet.")
    ben.tap("Close")
    post_moves(ben, ben.table, move("end_turn"))
    ben.enter("Enter now", max_taps=1)
    expect_stock(ben, plants=0)
    ben.enter("End turn")

    ben.tap("Pass", "Ready it")
    post_moves(ben, ben.table, sell())
    ben.enter("Tardigrades", "Ada is done", max_taps=2)
    expect(ben.button("Enter now")).to_contain_text("Passing takes a whole turn")
    ben.tap("Cancel the readied move")
    ben.lacks("Enter now")
    assert ben.revision == 6
