"""The end of a game: its ranking, chart and picture."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.api.samples import END_GAME
from tests.browser.support.audit import find_faults
from tests.browser.table.helpers import generation

BEN_IS_RICHER = {"phase": "action", "players": {"p2": {"stock": {"megacredits": 7}}}}
# A fake share sheet. It records its arguments and the event that is being handled.
SHARE_SHEET = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({files: [{type}], ...rest}) => {
        window.shared = [type, rest, window.event?.type];
    };
}"""


def test_the_end_shows_and_shares_the_result_with_no_gauges_and_can_be_undone(new_phone):
    phone = new_phone(width=320)
    moves = *generation("p1", "p2"), *generation("p2", "p1"), END_GAME
    phone.join_new_table("mars", ["Ada", "Ben"], moves, position=BEN_IS_RICHER)
    phone.shows("Ben wins")
    phone.shows("Tied on 20 points. Ben has the most M€ left: 47 against 40.")
    ranks = phone.page.locator(".rank")
    expect(ranks).to_have_text(["Place 1Ben20 points", "Place 2Ada20 points"])
    expect(phone.page.locator(".gauges, .players")).to_have_count(0)
    chart = phone.top_layer.locator(".chart")
    expect(chart).to_have_attribute("aria-label", re.compile("^Generation 1: Ada 20, Ben 20; Gen"))

    link = phone.top_layer.get_by_role("link", name="BG Stats").get_attribute("href")
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert [(p["name"], p["winner"]) for p in play["players"]] == [("Ada", False), ("Ben", True)]

    with phone.page.expect_download() as saving:
        phone.tap("Share a picture", "Save the picture")
    assert re.fullmatch(r"mars-[\d-]{10}\.png", saving.value.suggested_filename)
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    assert not find_faults(phone)

    # A browser opens its share sheet only during a click event.
    phone.page.evaluate(SHARE_SHEET)
    phone.tap("Close", "Share a picture", "Share")
    assert phone.page.evaluate("shared") == ["image/png", {}, "click"]

    phone.enter("Close", "Undo")
    expect(phone.page.locator(".gauges")).to_be_visible()
    phone.lacks("Ben wins")
