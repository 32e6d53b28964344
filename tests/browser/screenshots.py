"""Makes the README's pictures, and the app's icons from its drawing: `make screenshots`."""

from contextlib import contextmanager
from itertools import islice
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.api.remote import Remote
from tests.bench.games import NAMES, moves_of
from tests.browser import chromium
from tests.browser.screen import Screen
from tests.client import Phone
from tests.processes import ROOT, Server

PICTURES = ROOT / "docs" / "screenshots"
ICON = ROOT / "web" / "public" / "icon.svg"


@contextmanager
def picture(browser, server, name, moves, **options):
    """A shared phone at a table of Mars after these moves."""
    table = Phone.start(Remote(server), "mars", NAMES)
    for move in moves:
        assert table.move(move).status_code == 201
    phone = Screen(browser, server.url, device_scale_factor=2, **options)
    phone.page.goto(f"{server.url}/#join={table.get('/invitation').json['code']}")
    phone.touch(phone.page.locator("main .row").last)
    phone.reaches(len(moves))
    yield phone
    expect(phone.page.locator(".last-entry")).to_be_visible()
    phone.page.wait_for_timeout(500)
    phone.page.screenshot(path=PICTURES / f"{name}.png")


def before(moves, type, after):
    """The game up to the first such move from this one on."""
    return moves[
        : next(at for at, move in islice(enumerate(moves), after, None) if move["type"] == type)
    ]


def main():
    game = moves_of(1)
    with TemporaryDirectory() as data, Server(data=data) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with picture(browser, server, "mat", before(game, "card_action", 300)) as phone:
            phone.shows("Play a card")
        with picture(browser, server, "tile", before(game, "convert_plants", 380)) as phone:
            phone.tap("Plants to greenery")
            phone.touch(phone.page.locator("dialog .hex.lit").first)
        with picture(browser, server, "score", game, locale="ja-JP", color_scheme="dark") as phone:
            phone.shows("合計")
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto(ICON.as_uri())
            page.screenshot(path=ICON.with_name(f"icon-{size}.png"))


if __name__ == "__main__":
    main()
