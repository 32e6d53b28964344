"""The end of a game, and its picture."""

import re

from playwright.sync_api import expect

from tests.api.samples import END_GAME
from tests.browser.support.audit import find_faults

BEN_IS_RICHER = {"phase": "action", "players": {"p2": {"stock": {"megacredits": 7}}}}
# A fake share sheet. It records its arguments and the event that is being handled.
SHARE_SHEET = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({files: [{type}], ...rest}) => {
        window.shared = [type, rest, window.event?.type];
    };
}"""


def test_the_end_ranks_the_players_with_no_gauges_and_can_be_undone(new_phone):
    phone = new_phone()
    phone.join_new_table("mars", ["Ada", "Ben"], [END_GAME], position=BEN_IS_RICHER)
    phone.shows("Ben wins")
    phone.shows("Tied on 20 points. Ben has the most M€ left: 7 against 0.")
    ranks = phone.page.locator(".rank")
    expect(ranks).to_have_text(["Place 1Ben20 points", "Place 2Ada20 points"])
    expect(phone.page.locator(".gauges, .players")).to_have_count(0)

    phone.enter("Undo")
    expect(phone.page.locator(".gauges")).to_be_visible()
    phone.lacks("Ben wins")


def test_the_picture_is_downloaded_or_shared_during_the_click_event(new_phone):
    phone = new_phone(width=320)
    phone.join_new_table("mars", ["Ada", "Ben"], [END_GAME], position=BEN_IS_RICHER)
    with phone.page.expect_download() as saving:
        phone.tap("Share a picture", "Save the picture")
    assert re.fullmatch(r"mars-[\d-]{10}\.png", saving.value.suggested_filename)
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")
    assert not find_faults(phone)

    phone.page.evaluate(SHARE_SHEET)
    phone.tap("Close", "Share a picture", "Share")
    assert phone.page.evaluate("shared") == ["image/png", {}, "click"]
