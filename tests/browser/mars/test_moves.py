"""Entering each kind of Mars move, and what the phones show of it."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import (
    OPENING,
    choose_corporation,
    expect_stock,
    join_in_action_phase,
    join_mars,
    pick_card,
    place_tile,
)

ADA_PASSES = (*OPENING, {"type": "pass", "player": "p1"})


def test_a_card_is_found_by_name_and_paid_with_steel_first(new_phone):
    phone = new_phone()
    join_mars(phone, ADA_PASSES)
    with phone.expect_entry():
        phone.tap("Play a card")
        phone.type("geo")
        phone.tap("117 Geothermal Power")
        phone.shows("11 − 5 steel (10) = 1 M€")
        phone.tap("Confirm")
    expect_stock(phone, megacredits=17, steel=15)


def test_paying_less_steel_costs_more_megacredits(new_phone):
    phone = new_phone()
    join_mars(phone, ADA_PASSES)
    with phone.expect_entry():
        pick_card(phone, "117")
        phone.tap("Less: steel")
        phone.shows("11 − 4 steel (8) = 3 M€")
        phone.tap("Confirm")
    expect_stock(phone, megacredits=15, steel=16)


def test_helions_switch_pays_for_a_card_with_heat(new_phone):
    helion = {"corporation": "helion", "stock": {"megacredits": 50, "heat": 4}}
    phone = join_in_action_phase(new_phone(), helion)
    phone.tap_on(phone.page.get_by_label("Pay with heat"))
    with phone.expect_entry():
        pick_card(phone, "068")  # Sponsors
        phone.shows("6 − 4 heat (4) = 2 M€")
        phone.tap("Confirm")
    expect_stock(phone, megacredits=48, heat=0)


def test_only_legal_spaces_are_lit(new_phone):
    phone = new_phone()
    join_mars(phone)
    pick_card(phone, "140")  # Lava Flows
    phone.tap("Continue")
    lit = phone.page.locator("dialog .hex.lit")
    expect(lit).to_have_count(4)
    assert [each.get_attribute("data-space") for each in lit.all()] == ["B2", "C1", "D1", "E1"]
    with phone.expect_entry():
        place_tile(phone, "C1")
    phone.shows("Temperature to −26 °C.")
    phone.shows("Ada draws 1.")


def test_an_attack_asks_for_a_target_and_may_take_less_than_the_maximum(new_phone):
    phone = new_phone()
    join_mars(phone)
    with phone.expect_entry():
        pick_card(phone, "124")  # Hired Raiders: 2 steel or 3 M€
        phone.tap("Continue", "Less: Ben's steel", "Ben's steel")
    expect_stock(phone, megacredits=44, steel=1)


def test_a_breach_gives_its_reason_and_stores_nothing(new_phone):
    phone = new_phone()
    join_mars(phone)
    pick_card(phone, "114")  # Breathing Filters
    phone.shows("Needs 7% oxygen; the table has 0%.")
    phone.tap("Discard")
    expect_stock(phone, megacredits=45)
    assert phone.revision == len(OPENING)


def test_a_first_action_and_selling_patents_make_a_turn(new_phone):
    phone = new_phone()
    join_mars(phone, (choose_corporation("p1", "inventrix"), OPENING[1]), seat="Ada")
    phone.enter("First action")
    phone.enter("Sell patents", "2")
    phone.shows("Hand 5")
    expect_stock(phone, megacredits=45 - 12 + 2)
    expect(phone.page.locator(".waited-on b")).to_have_text("Ben")


def test_undo_names_what_it_removes_and_reaches_every_phone(new_phone):
    ada, ben = new_phone(), new_phone()
    ben.join(join_mars(ada, seat="Ada")["code"], "Ben")
    ada.enter("Standard projects", "Asteroid")
    ben.shows("Temperature to −28 °C.")
    ben.enter("Undo Ada: Asteroid project")
    expect_stock(ada, megacredits=45)
    ada.enter("Redo")
    expect_stock(ada, megacredits=31)


def test_the_history_explains_each_number(new_phone):
    phone = new_phone()
    join_mars(phone)
    with phone.expect_entry():
        phone.tap("Standard projects", "City")
        place_tile(phone, "A1")
    phone.tap("History", "Ada: City project")
    phone.shows("M€ −25 (45 → 20)")
    phone.shows("effect of CrediCor")
    phone.shows("bonus on A1")


def test_a_solo_game_starts_with_its_neutral_tiles(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada"])
    expect(phone.button("Start")).to_be_disabled()
    phone.shows("Place the four neutral tiles on the map to start.")
    for space in ("A1", "I1", "B1", "I2"):
        phone.tap_on(phone.page.locator(f"[data-space={space}]"))
    phone.tap("Start")
    phone.enter("Tharsis Republic", "0")
    phone.shows("TR 14")
    expect(phone.page.locator(".resource-cell.megacredits .production")).to_contain_text("+2")
