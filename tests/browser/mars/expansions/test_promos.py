"""The promos' own screens."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, join_in_action_phase, pick_card, place_tile

ROBOTS = "self_replicating_robots"


def test_robots_nomads_philares_and_supercapacitors_are_entered_by_tapping(new_phone):
    phone = new_phone()
    cards = {card: {} for card in (ROBOTS, "mars_nomads", "supercapacitors")}
    ada = {"corporation": "philares", "cards": cards, "stock": {"megacredits": 50, "energy": 3}}
    rivals = {space: {"kind": "greenery", "owner": "p2"} for space in ("C3", "C5")}
    join_in_action_phase(phone, ada, {"passed": True}, promos=True, nomads="B1", tiles=rivals)

    phone.tap("Self-replicating Robots")
    phone.type("X21")
    phone.tap("Confirm")
    phone.tap("Mars Nomads")
    place_tile(phone, "A1")
    expect_stock(phone, steel=2)

    phone.tap("Field-Capped City", "Continue")
    place_tile(phone, "C4")
    phone.tap("More: titanium")
    phone.tap("More: heat")
    phone.tap("Gain these")
    expect_stock(phone, megacredits=50 - (29 - 2 - 4), titanium=1, heat=1)

    phone.tap("Pass")
    phone.top_layer.get_by_role("group", name="keep this much").get_by_text("2", exact=True).click()
    expect_stock(phone, energy=2 + 1, heat=1 + 1)


def test_a_merger_and_a_head_start_are_played_in_the_prelude_phase(new_phone):
    phone = new_phone()
    join_in_action_phase(
        phone, {"corporation": "credicor"}, phase="prelude", prelude=True, promos=True
    )
    phone.tap("Play a prelude")
    phone.type("X41")
    phone.tap("Continue")
    phone.type("teractor")
    phone.tap("Teractor")
    phone.tap("Confirm")
    expect_stock(phone, megacredits=50 + 60 - 42)

    phone.tap("Play a prelude")
    phone.type("X43")
    phone.tap("Confirm")
    expect(phone.page.get_by_text("Extra actions to take now: 2")).to_be_visible()
    pick_card(phone, "056")
    phone.tap("Confirm")
    expect(phone.page.get_by_text("Extra actions to take now: 1")).to_be_visible()
