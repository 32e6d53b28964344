"""Entering each kind of Mars move, and what the phones show of it."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import (
    OPENING,
    expect_stock,
    join_mars,
    pick_card,
    place_tile,
)

ADA_PASSES = (*OPENING, {"type": "pass", "player": "p1"})


def test_a_card_is_paid_with_steel_first_and_less_steel_costs_more_megacredits(new_phone):
    phone = new_phone()
    join_mars(phone, ADA_PASSES)
    with phone.expect_entry():
        phone.tap("Play a card")
        phone.type("geo")
        phone.tap("117 Geothermal Power")
        phone.shows("11 − 5 steel (10) = 1 M€")
        phone.tap("Confirm")
    expect_stock(phone, megacredits=17, steel=15)

    phone.enter("Undo")
    with phone.expect_entry():
        pick_card(phone, "117")
        phone.tap("Less: steel")
        phone.shows("11 − 4 steel (8) = 3 M€")
        phone.tap("Confirm")
    expect_stock(phone, megacredits=15, steel=16)


def test_a_card_gives_its_breach_or_asks_for_a_target_or_a_legal_space(new_phone):
    phone = new_phone()
    join_mars(phone)
    pick_card(phone, "114")  # Breathing Filters
    phone.shows("Needs 7% oxygen; the table has 0%.")
    phone.tap("Discard")
    expect_stock(phone, megacredits=45)
    assert phone.revision == len(OPENING)

    with phone.expect_entry():
        pick_card(phone, "124")  # Hired Raiders: up to 2 steel or 3 M€
        phone.tap("Continue", "Less: Ben's steel", "Ben's steel")
    expect_stock(phone, megacredits=44, steel=1)

    pick_card(phone, "140")  # Lava Flows
    phone.tap("Continue")
    lit = phone.page.locator("dialog .hex.lit")
    expect(lit).to_have_count(4)
    assert [each.get_attribute("data-space") for each in lit.all()] == ["B2", "C1", "D1", "E1"]
    with phone.expect_entry():
        place_tile(phone, "C1")
    phone.shows("Temperature to −26 °C.")
    phone.shows("Ada draws 1.")


def test_undo_names_what_it_removes_and_reaches_every_phone(new_phone):
    ada, ben = new_phone(), new_phone()
    ben.join(join_mars(ada, seat="Ada")["code"], "Ben")
    ada.enter("Standard projects", "Asteroid")
    ben.shows("Temperature to −28 °C.")
    ben.enter("Undo Ada: Asteroid project")
    expect_stock(ada, megacredits=45)
    ada.enter("Redo")
    expect_stock(ada, megacredits=31)


def test_a_solo_game_starts_once_its_neutral_tiles_are_on_legal_spaces(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada"])
    expect(phone.button("Start")).to_be_disabled()
    phone.shows("Place the four neutral tiles on the map to start.")
    for space in ("A2", "I1", "B2", "I2"):
        expect(phone.page.locator(f"[data-space={space}] .label")).to_have_text(space)
        phone.tap_on(phone.page.locator(f"[data-space={space}]"))
    phone.tap("Start")
    phone.shows("A neutral tile cannot go on A2")
    phone.lacks("neutral_tiles")

    # A tap on the first tile removes all four.
    for space in ("A2", "A1", "I1", "B1", "I2"):
        phone.tap_on(phone.page.locator(f"[data-space={space}]"))
    phone.tap("Start")
    phone.enter("Tharsis Republic", "0")
    phone.shows("TR 14")
    phone.shows("Terraform Mars by the end of generation 14")
    expect(phone.page.locator(".resource-cell.megacredits .production")).to_contain_text("+2")
