"""Prelude and the other maps, by tapping."""

import re

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, place_tile


def test_a_prelude_game_opens_on_hellas_and_the_next_table_remembers_that(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap("Hellas")
    phone.tap_on(phone.page.get_by_label("Play with preludes"))
    phone.tap("Start", "Everyone")
    phone.enter("Valley Trust", "10")
    phone.enter("Interplanetary Cinematics", "2")

    def pick(number):
        phone.tap("Play a prelude")
        phone.type(number)

    with phone.expect_entry(max_taps=5 + 2 + 2):
        pick("p09")  # Early Settlement, on the south pole
        phone.tap("Continue")
        place_tile(phone, "I3")
        phone.shows("Where does the ocean tile go?")
        place_tile(phone, "A1")
    expect_stock(phone, megacredits=37 - 30 - 6)
    with phone.expect_entry(max_taps=5):
        pick("p06")  # Business Empire charges 6
        phone.shows("cannot be carried out")
        phone.tap("Confirm")
    phone.shows("Discard Business Empire.")

    with phone.expect_entry():
        pick("p10")  # Ecology Experts
        phone.tap("Continue")
        phone.shows("Which card do you play from your hand?")
        phone.type("136")  # Great Dam needs four oceans
        phone.tap("Less: steel")
        phone.shows("12 − 5 steel (10) = 2 M€")
        phone.tap("Confirm")
    expect_stock(phone, megacredits=30 - 6 - 2, steel=15)
    with phone.expect_entry(max_taps=3):
        phone.tap("Play a prelude", "P08 Donation", "Confirm")

    with phone.expect_entry():
        phone.tap("First action", "P17 Loan", "Confirm")
    expect_stock(phone, megacredits=1 + 15 + 30)
    phone.tap("Milestones & awards")
    expect(phone.button("Polar Explorer")).to_have_accessible_name(re.compile(r"3\+ Ada 1"))

    phone.page.goto(phone.address)
    phone.page.get_by_role("button", name="Terraforming Mars").filter(has_not_text="Ada").tap()
    expect(phone.button("Hellas")).to_have_attribute("aria-pressed", "true")
    expect(phone.page.get_by_label("Play with preludes")).to_be_checked()


def test_a_solo_game_for_rating_63_is_entered_midway_and_takes_a_prelude_afterwards(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada"])
    phone.tap("Elysium")
    for switch in ("Play with preludes", "The goal is TR 63", "The game has already begun"):
        phone.tap_on(phone.page.get_by_label(switch))
    for space in ("C3", "I1", "C2", "I2"):
        phone.tap_on(phone.page.locator(f"[data-space={space}]"))
    phone.fill("M€", 20)
    phone.tap("Start")
    phone.enter("Standard projects", "Buffer Gas", max_taps=2)
    phone.shows("TR 15")
    phone.shows("Reach TR 63 by the end of generation 12")
    with phone.expect_entry():
        phone.tap("Correct something", "Add a card")
        phone.type("p28")  # Research Network
    phone.page.keyboard.press("Escape")
    expect(phone.page.locator(".tags")).to_have_text("Wild 1")
    expect_stock(phone, megacredits=4)
