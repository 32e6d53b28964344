"""What an iPhone does differently from an Android phone."""

from tests.api.server_client import ServerClient
from tests.browser.mars.helpers import OPENING
from tests.browser.support.tour import Tour
from tests.client import TableClient
from tests.processes import wait_until

# WebKit recreates navigator.wakeLock after garbage collection, so patch its prototype.
RECORD_LOCKS = """() => {
    window.locks = [];
    const {prototype} = WakeLock, {request} = prototype;
    prototype.request = function (type) {
        const lock = request.call(this, type);
        lock.then(() => locks.push("held"), () => locks.push("refused"));
        return lock;
    };
}"""
# This WebKit has no keyboard to show. On iOS the page keeps its size, and the view is panned.
SHOW_KEYBOARD = """(view) => {
    for (const name in view) Object.defineProperty(visualViewport, name, {value: view[name]});
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def test_a_refused_wake_lock_is_requested_again_at_the_next_tap(new_phone, server):
    phone = new_phone()
    phone.page.evaluate(RECORD_LOCKS)
    Tour(phone, audit=lambda phone: ()).visit_watch_screen(TableClient.start(ServerClient(server)))
    assert wait_until(lambda: phone.page.evaluate("locks"), "a request") == ["refused"]
    for _ in range(2):
        phone.tap_on(phone.page.locator("h1"))
    assert phone.page.evaluate("locks") == ["refused", "held"]


def test_a_sheets_field_and_pinned_button_stay_above_the_keyboard(new_phone):
    phone = new_phone()
    phone.join_new_table("mars", ["Ada", "Ben"], OPENING)
    phone.tap("Play a card")
    phone.type("no such card")
    phone.tap_on(phone.top_layer.locator(".sheet-body button").last)
    phone.tap_on(phone.top_layer.locator("summary").last)
    field = phone.top_layer.locator("details[open] input[type=number]").last
    phone.tap_on(field)

    phone.page.evaluate(SHOW_KEYBOARD, {"offsetTop": 40, "height": 340})
    head, field, button = (
        each.read("each.getBoundingClientRect().toJSON()")[0]
        for each in (
            phone.top_layer.locator(".sheet-head"),
            field,
            phone.top_layer.locator(".pinned"),
        )
    )
    assert head["top"] >= 40
    assert head["bottom"] <= field["top"] < field["bottom"] <= button["top"]
    assert button["bottom"] <= 40 + 340


def test_a_phone_whose_storage_was_cleared_joins_again_into_its_seat(new_phone):
    phone = new_phone()
    table = phone.join_new_table("mars", ["Ada", "Ben"], OPENING, seat="Ben")
    wait_until(
        lambda: phone.call_api(f"/tables/{table['id']}/devices", token=table["token"])["seats"],
        "a seat",
    )
    phone.page.evaluate("() => { localStorage.clear(); location.hash = '/'; }")
    phone.reload()
    phone.fill("Join code", table["code"])
    phone.tap("Join")
    phone.expect_revision(len(OPENING))
