"""Every game's screens as WebKit lays them out, on the narrowest phone and on a tablet."""

import pytest

from tests.api.server_client import ServerClient
from tests.browser.support.audit import SIDEWAYS_SCROLLING
from tests.browser.support.tour import NAMES, Tour, start_largest_table
from tests.client import TableClient
from tests.webkit.page import Expect
from trackers.registry import GAMES

TABLET = {"width": 1024, "height": 768}
# A map or a chart may be large. An SVG that is hidden from screen readers is a small icon.
OVERSIZED_SVGS = """() => [...document.querySelectorAll("svg")]
    .filter((each) => each.getBoundingClientRect().height > innerHeight / (each.ariaHidden ? 5 : 1))
    .map((each) => `oversized: ${each.cloneNode().outerHTML}`)"""
# At both edges of each digit, the topmost element must be the one that contains the digit.
HIDDEN_FIGURES = """() => [...document.querySelectorAll(".watching > :is(header, main) *")]
    .filter((each) => each.checkVisibility() && !each.closest(".visually-hidden, svg"))
    .flatMap((each) => [...each.childNodes].filter((node) => node instanceof Text))
    .filter((text) => [...text.data.matchAll(/\\d/g)].some(({index}) => {
        text.parentElement.scrollIntoView({block: "center"});
        const digit = new Range();
        digit.setStart(text, index);
        digit.setEnd(text, index + 1);
        const {left, right, y, height} = [...digit.getClientRects()].at(-1);
        return [left + 2, right - 2].some(
            (x) => document.elementFromPoint(x, y + height / 2) !== text.parentElement);
    }))
    .map((text) => `covered or clipped: ${text.parentElement.outerHTML}`)"""


def find_layout_faults(phone):
    phone.wait_until_idle()
    Expect(phone.page.get_by_text("Loading…")).to_have_count(0)
    checks = SIDEWAYS_SCROLLING, OVERSIZED_SVGS, HIDDEN_FIGURES
    return [fault for check in checks for fault in phone.page.evaluate(check)]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_screens_fit(new_phone, server, game):
    tour = Tour(new_phone(width=320), find_layout_faults)
    tour.visit_start_screens(game)
    tour.visit_table_screens(start_largest_table(server, game), seed=game.id)
    tour.page.set_viewport_size(TABLET)
    tour.audit_screen()
    assert not tour.faults


def test_a_rich_players_figures_can_be_read_on_the_watch_screen(new_phone, server):
    table = TableClient.start(ServerClient(server), "mars", NAMES[:2])
    figures = {"megacredits": (168, 45), "steel": (68, 2), "plants": (8, 12), "heat": (68, 12)}
    edits = [
        {"op": "set", "key": f"players.p1.{kind}.{resource}", "value": value}
        for resource, pair in figures.items()
        for kind, value in zip(("stock", "production"), pair, strict=True)
    ]
    assert table.move({"type": "adjust", "player": "p1", "edits": edits}).status_code == 201
    tour = Tour(new_phone(width=320), find_layout_faults)
    tour.visit_watch_screen(table)
    tour.phone.shows("168")
    for size in (TABLET, {"width": 768, "height": 1024}):
        tour.page.set_viewport_size(size)
        tour.audit_screen()
    assert not tour.faults
