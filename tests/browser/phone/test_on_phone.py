"""A table whose host is the phone."""

from copy import copy

from tests.browser.mars.helpers import expect_stock
from tests.browser.support.connection import API_ROUTES
from tests.browser.support.page_clock import PAGE_CLOCK
from tests.browser.support.rules_on_phone import (
    copy_snapshot_to,
    expect_rules_status,
    start_on_phone,
    uses_snapshot,
)

pytestmark = uses_snapshot

# A write stores its entry first and its head last, so failing at the head interrupts the write.
FAIL_MID_WRITE = """(fault) => {
    const {prototype} = IDBObjectStore, {put} = prototype;
    prototype.put = function (...values) {
        if (this.name !== "heads") return put.apply(this, values);
        prototype.put = put;
        if (fault === "full") throw new DOMException("", "QuotaExceededError");
        console.log("writing");
        for (;;);
    };
}"""
# Each worker's first write waits until the other has judged its move too.
SYNCHRONISE_WRITES = """() => {
    const both = new BroadcastChannel("both"), {prototype} = IDBFactory, {open} = prototype;
    const other = new Promise((resolve) => { both.onmessage = resolve; });
    let reads = 0;
    prototype.open = function (name) {
        const request = open.call(this, name);
        if (!self.isAsked || ++reads !== 2) return request;
        both.postMessage("judged");
        Object.defineProperty(request, "onsuccess", {set(then) {
            request.addEventListener("success", () => other.then(then));
        }});
        return request;
    };
}"""
POST_TO_WORKER = """([url, json]) => {
    self.isAsked = true;
    const body = new TextEncoder().encode(JSON.stringify(json)).buffer;
    const data = {request: {method: "POST", url, language: "en", body}};
    dispatchEvent(new MessageEvent("message", {data, ports: [new MessageChannel().port1]}));
}"""


def another_tab(phone):
    tab = copy(phone)
    tab.page = phone.page.context.new_page()
    tab.page.add_init_script(PAGE_CLOCK)
    tab.page.goto(phone.page.url)
    return tab


def test_no_saved_move_is_lost_to_a_full_store_a_killed_page_or_a_second_tab(new_phone, server):
    phone = new_phone()
    phone.shows("Terraforming Mars")
    assert phone.page.workers == [], "With data saver on, the rules must not be prefetched."
    copy_snapshot_to(phone, server)
    start_on_phone(phone)
    phone.page.context.route(API_ROUTES, lambda route: route.abort())

    phone.page.workers[0].evaluate(FAIL_MID_WRITE, "full")
    phone.tap("Sell patents", "1")
    phone.shows("storage is full")
    phone.expect_revision(2)
    phone.enter("Try again")
    expect_stock(phone, megacredits=43)

    phone.page.workers[0].evaluate(FAIL_MID_WRITE, "killed")
    with phone.page.expect_console_message(lambda message: message.text == "writing"):
        phone.tap("Sell patents", "2")
    phone.page.reload()
    phone.expect_revision(4)

    # Each tab has a worker, and both are asked for the table's next entry at once.
    tab = another_tab(phone)
    expect_rules_status(tab, "ready")
    for each in phone, tab:
        each.page.workers[0].evaluate(SYNCHRONISE_WRITES)
    url = f"/tables/{phone.page.url.rpartition('/')[2]}/moves"
    for index, each in enumerate((phone, tab)):
        move = {"type": "sell_patents", "player": "p2", "count": index + 1}
        each.page.workers[0].evaluate(POST_TO_WORKER, [url, {"id": f"tab-{index}", "move": move}])
    for each in phone, tab:
        each.expect_revision(6)
        each.tap("Ben")
        expect_stock(each, megacredits=45)


def test_a_game_is_transferred_to_the_server_and_back_and_old_copies_link_to_it(new_phone, server):
    ada, ben = new_phone(), new_phone()
    copy_snapshot_to(ada, server)
    start_on_phone(ada)
    first_home = ada.page.url

    ada.page.route("**/imports", lambda route: route.abort(), times=1)
    ada.tap("Menu", "Share through the server")
    ada.shows("cannot be reached")
    ada.tap("OK")
    ada.enter("Sell patents", "1")

    ada.tap("Invite", "Share through the server")
    ben.join(ada.join_code(), "Ben")
    ada.tap("Ada")
    ada.enter("Sell patents", "2")
    ada.tap("Menu", "Carry the game home", "Carry it home")
    ben.shows("carried home")
    ada.expect_revision(4)
    ada.page.route(API_ROUTES, lambda route: route.abort())
    ada.enter("Sell patents", "3")
    expect_stock(ada, megacredits=45)

    ada.page.goto(first_home)
    ada.shows("shared through the server")
    ada.tap("Go to the game")
    ada.shows("carried home")
    ada.page.unroute(API_ROUTES)
    ada.tap("Go to the game")
    ada.expect_revision(5)
