"""Simulates network failures between a phone and the server."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import OPENING

API_ROUTES = "**/api/**"


def go_offline(phone):
    """Blocks only the API, so the page can reload. Hiding the page closes its open stream."""
    phone.page.route(API_ROUTES, lambda route: route.abort())
    lock_and_wake(phone)
    expect(phone.page.locator("body")).to_contain_text("Offline")


def reconnect(phone):
    phone.page.unroute(API_ROUTES)
    phone.page.unroute("**/events?*")
    lock_and_wake(phone)


def lock_and_wake(phone):
    phone.set_hidden(True)
    phone.set_hidden(False)


def stored_move_types(phone, table):
    history = phone.call_api(f"/tables/{table['id']}/history", token=table["token"])["moves"]
    return [each["move"]["type"] for each in history[len(OPENING) :]]


def lose_reply(phone, route):
    """The next such request reaches the server, and then the API is blocked. Needs 127.0.0.1."""
    # Otherwise the event stream would deliver the entry.
    stall_requests(phone, "events?*")
    lock_and_wake(phone)

    def deliver_then_abort(request):
        request.fetch()
        phone.page.route(API_ROUTES, lambda each: each.abort())
        request.abort()

    phone.page.route(f"**/{route}", deliver_then_abort, times=1)


def stall_requests(phone, route):
    """Matching requests get no reply. Returns a list that collects them."""
    stalled = []
    phone.page.route(f"**/{route}", lambda request: stalled.append(request))
    return stalled
