"""What goes wrong between a phone and the server, and what the server then holds."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import OPENING

API_ROUTES = "**/api/**"


def go_offline(phone):
    """The page itself can still be loaded, as from a cache. An open stream ends on hiding."""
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
    """The next such request is carried out, and then the connection goes. Needs 127.0.0.1."""
    # Or the entry would come by the event stream.
    stall_requests(phone, "events?*")
    lock_and_wake(phone)

    def carry_out(request):
        request.fetch()
        phone.page.route(API_ROUTES, lambda each: each.abort())
        request.abort()

    phone.page.route(f"**/{route}", carry_out, times=1)


def stall_requests(phone, route):
    """Such requests get no reply. Returns the list that they are put in."""
    hung = []
    phone.page.route(f"**/{route}", lambda request: hung.append(request))
    return hung
