"""A phone that has a token, a box and entries that wait, as the release's own app leaves it."""

from playwright.sync_api import sync_playwright

from tests.browser import chromium, mars
from tests.browser.screen import Screen
from tests.browser.test_offline import cut_off
from tests.processes import Server


def local_storage(data, box):
    with Server(data=data) as server, sync_playwright() as playwright:
        address = f"http://{chromium.LAN_NAME}:{server.port}"
        phone = Screen(chromium.launch(playwright), address)
        phone.sit_down("guardians", ["Chiyo", "Dev"], options={"box": box})
        phone.page.goto(address)
        mars.sit_down(phone, seat="Ada")
        phone.tap("Standard projects")
        phone.shows("Power Plant")
        phone.tap("Close")
        cut_off(phone)
        mars.pick_card(phone, "119")
        phone.page.reload()
        phone.tap("Standard projects", "Power Plant")
        phone.shows("2 waiting")
        stored = phone.page.evaluate("({...localStorage})")
        server.stop()
    return stored
