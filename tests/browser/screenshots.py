"""Makes the README's pictures, and the app's icons from its drawing: `make screenshots`."""

from contextlib import contextmanager
from itertools import islice
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.api.server_client import ServerClient
from tests.bench.games import NAMES, moves_of
from tests.browser.support import chromium
from tests.browser.support.phone import Phone
from tests.client import TableClient
from tests.processes import ROOT, Server

PICTURES = ROOT / "docs" / "screenshots"
ICON = ROOT / "web" / "public" / "icon.svg"
# Each player's energy and trophies, some way into a game of Tokyo Clash.
CLASH = {"p1": (3, 4), "p2": (1, 2), "p3": (4, 5)}


@contextmanager
def screenshot(browser, server, name, **options):
    # Turn animations off, or a bar could be captured half drawn.
    options |= {"device_scale_factor": 4 / 3, "reduced_motion": "reduce"}
    phone = Phone(browser, server.url, **options)
    yield phone
    phone.page.wait_for_timeout(500)
    phone.page.screenshot(path=PICTURES / f"{name}.png")


def join_after_moves(phone, table, moves):
    """Enters these moves, and joins the table as a shared phone."""
    for move in moves:
        assert table.move(move).status_code == 201
    phone.page.goto(f"{phone.address}/#join={table.get('/invitation').json['code']}")
    expect(phone.page.locator("strong.code")).to_be_visible()
    phone.tap_on(phone.page.locator("main .row").last)
    phone.expect_revision(len(moves))
    expect(phone.page.locator(".last-entry")).to_be_visible()


def moves_before(moves, type, after):
    """The moves before the first one of this type, searching from the index `after`."""
    return moves[
        : next(
            index for index, move in islice(enumerate(moves), after, None) if move["type"] == type
        )
    ]


def take_screenshots(browser, server):
    http, game = ServerClient(server), moves_of(1)
    with screenshot(browser, server, "start") as phone:
        phone.shows("Guardians")
    with screenshot(browser, server, "mat") as phone:
        join_after_moves(
            phone, TableClient.start(http, "mars", NAMES), moves_before(game, "card_action", 365)
        )
        phone.shows("Play a card")
    with screenshot(browser, server, "counters") as phone:
        table = TableClient.start(http, "godzilla", NAMES[:3], options={"tracking": "counters"})
        counts = [
            {"type": "count", "player": player, "counter": counter, "by": by}
            for player, figures in CLASH.items()
            for counter, by in zip(("energy", "trophies"), figures, strict=True)
        ]
        join_after_moves(phone, table, counts)
    with screenshot(browser, server, "score", locale="ja-JP", color_scheme="dark") as phone:
        join_after_moves(phone, TableClient.start(http, "mars", NAMES), game)
        phone.shows("の勝利")


def main():
    with TemporaryDirectory() as data, Server(data=data) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        take_screenshots(browser, server)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto(ICON.as_uri())
            page.screenshot(path=ICON.with_name(f"icon-{size}.png"))


if __name__ == "__main__":
    main()
