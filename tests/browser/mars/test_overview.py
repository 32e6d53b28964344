"""Seeing everyone at a glance, and a table that hides its totals."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import add_to_hand, expect_stock, hand_row, pick_card
from tests.browser.support import audit
from tests.trackers.mars.scenario import TERRAFORMED, mat, move, sell

NAMES = ["Ada", "Ben", "Cho", "Dev"]


def grid_row(phone, name):
    heading = phone.page.get_by_role("rowheader", name=name, exact=True)
    return phone.top_layer.locator(".overview tr", has=heading).locator("td")


def test_looking_at_an_opponent_enters_nothing_and_a_target_shows_its_result(new_phone):
    players = {
        "p1": mat(holding={"tardigrades": 2}),
        "p2": mat(holding={"fish": 3, "birds": 1}, used_actions=["fish"], plants=4),
        "p3": mat(plants=5, production={"plants": 2}, terraform_rating=25),
        "p4": mat(plants=8),
    }
    phone = new_phone(width=320)
    position = {"phase": "action", "players": players}
    phone.join_new_table("mars", NAMES, seat="Ada", position=position)
    phone.tap("Ben")
    expect(grid_row(phone, "TR")).to_have_text(["20", "20", "25", "20"])
    expect(grid_row(phone, "Plants").nth(2)).to_have_text("5 production+2")
    expect(grid_row(phone, "Animals")).to_have_text(["–", "4", "–", "–"])
    expect(grid_row(phone, "Unused actions")).to_have_text(["1", "1", "0", "0"])
    assert audit.find_faults(phone) == []
    phone.tap("Close")
    phone.lacks("Entering for")

    phone.enter("Tardigrades")
    expect(phone.page.locator(".card-action.dim")).to_have_text("Tardigrades used3")
    pick_card(phone, "009")  # Asteroid
    phone.tap("Continue")
    expect(phone.page.locator(".answer-figure")).to_have_text(["4 → 1", "5 → 2", "8 → 5"])
    phone.tap("Less: Dev's plants")
    phone.shows("8 → 6")
    phone.enter("Dev's plants")
    phone.tap("Dev", "Enter for Dev")
    expect_stock(phone, plants=6)


def test_large_text_breaks_no_word(new_phone):
    holding = {"hospitals": 0, "titan_floating_launch_pad": 3}
    players = {"p1": mat(holding=holding, used_actions=list(holding)), "p2": mat()}
    phone = new_phone(width=390)
    phone.join_new_table(
        "mars", NAMES, seat="Ada", position={"phase": "action", "players": players}
    )
    add_to_hand(phone, "144", "020")
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.tap("Ben")
    phone.shows("Unused actions")
    assert phone.page.evaluate(audit.BROKEN_WORDS) == []
    phone.tap("Close")
    phone.tap_on(hand_row(phone, "Titanium Mine"))
    phone.enter("Confirm")
    phone.tap_on(phone.page.locator(".last-entry > div > button"))
    phone.shows("payment")
    assert phone.page.evaluate(audit.BROKEN_WORDS) == []


def test_hidden_totals_show_only_at_the_end_and_a_rematch_has_the_same_options(new_phone):
    phone, tablet = new_phone(), new_phone(width=1024)
    position = {"phase": "action", "players": {"p1": mat(), "p2": mat()}, **TERRAFORMED}
    moves = sell(), sell(), move("pass", by="p2")
    options = {"hides_totals": True, "board": "hellas", "corporate_era": False}
    options |= {"venus": True, "world_government": False}
    phone.join_new_table("mars", NAMES[:2], moves, position=position, options=options)
    phone.tap("Invite", "Make a watch link")
    tablet.page.goto(phone.top_layer.get_by_role("link").get_attribute("href"))
    phone.tap("Close", "Score")
    for screen in phone, tablet:
        screen.shows("Totals are hidden until the end")
        expect(screen.page.locator("table.score, .chart")).to_have_count(0)
    phone.lacks("Download as CSV")
    phone.tap("History", "Ada: Cards sold", "Remove")
    phone.shows("What changes")
    phone.lacks("20 → 20")
    phone.tap("Close", "Play")
    phone.enter("Pass")
    for screen in phone, tablet:
        expect(screen.page.locator("table.score")).to_be_visible()
    phone.shows("Playing time: 0 min")
    phone.tap("Rematch")
    expect(phone.button("Hellas")).to_have_attribute("aria-pressed", "true")
    for switch in ("Hide totals until the end", "Play with Venus Next"):
        expect(phone.page.get_by_label(switch)).to_be_checked()
    for switch in ("World Government terraforms", "Play with Corporate Era"):
        expect(phone.page.get_by_label(switch)).not_to_be_checked()
