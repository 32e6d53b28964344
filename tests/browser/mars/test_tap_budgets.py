"""Tap budgets, counted from the home screen with every keystroke, and what a small phone shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, join_mars, pick_card, place_tile, stock

RICH = {"megacredits": 200, "steel": 4, "plants": 8, "heat": 8}


def join_as_only_active_player(phone, corporation="beginner_corporation", **table):
    """Ben has passed, so that Ada takes one turn after another."""
    cards = {"tardigrades": {}, "regolith_eaters": {"resources": 2}}
    ada = {"corporation": corporation, "stock": RICH, "hand": 9, "cards": cards}
    ben = {"corporation": "ecoline", "stock": {"plants": 5}, "passed": True}
    players = {"p1": ada | {"terraform_rating": 35}, "p2": ben}
    position = {"phase": "action", "players": players} | table
    join_mars(phone, (), seat="Ada", position=position)
    return phone


def test_the_moves_of_every_turn_take_one_to_four_taps(new_phone):
    phone = join_as_only_active_player(new_phone())
    phone.enter("Tardigrades", max_taps=1)
    phone.enter("Regolith Eaters", "Add 1 microbe", max_taps=2)
    phone.enter("Heat to temperature", max_taps=1)
    with phone.expect_entry(max_taps=3):
        phone.tap("Plants to greenery")
        place_tile(phone, "C4")
    phone.enter("Standard projects", "Power Plant", max_taps=2)
    with phone.expect_entry(max_taps=2 + 2):
        phone.tap("Standard projects", "Aquifer")
        place_tile(phone, "A5")
    phone.enter("Milestones & awards", "Terraformer", max_taps=2)
    phone.enter("Milestones & awards", "Banker", max_taps=2)
    phone.enter("Sell patents", "2", max_taps=2)
    phone.shows("Hand 7")
    expect_stock(phone, megacredits=200 - 11 - 18 - 8 - 8 + 2)
    phone.enter("Undo", max_taps=1)
    expect_stock(phone, megacredits=200 - 11 - 18 - 8 - 8, plants=0, heat=0)
    phone.enter("Pass", max_taps=1)
    phone.enter("3", max_taps=1)
    phone.shows("Hand 12")


def test_ending_a_turn_takes_one_tap_or_none(new_phone):
    phone = new_phone()
    join_mars(phone)
    phone.enter("Sell patents", "1")
    phone.enter("End turn", max_taps=1)
    expect(phone.page.locator(".waited-on b")).to_have_text("Ben")
    phone.enter("Sell patents", "1")
    phone.tap_on(phone.page.locator(".players button.p1"))
    phone.enter("Sell patents", "1", max_taps=2)


def test_a_card_takes_5_taps_by_number_or_6_by_name_a_target_1_more_and_a_tile_2(new_phone):
    phone = join_as_only_active_player(new_phone())

    def by_name(letters, row):
        phone.tap("Play a card")
        phone.type(letters)
        phone.tap(row)

    with phone.expect_entry(max_taps=5):
        pick_card(phone, "068")
        phone.shows("Production [M€ +2].")
        phone.tap("Confirm")
    with phone.expect_entry(max_taps=6):
        by_name("acq", "106 Acquired Company")
        phone.tap("Confirm")
    with phone.expect_entry(max_taps=5 + 2):
        pick_card(phone, "127")  # Subterranean Reservoir
        phone.tap("Continue")
        place_tile(phone, "A5")
    with phone.expect_entry(max_taps=5 + 1):
        pick_card(phone, "009")  # Asteroid
        phone.tap("Continue", "Ben's plants")
    with phone.expect_entry(max_taps=6 + 2 + 1):
        by_name("com", "010 Comet")
        phone.tap("Continue")
        place_tile(phone, "A4")
        phone.tap("Ben's plants")
    with phone.expect_entry(max_taps=5 + 2):
        pick_card(phone, "117")  # Geothermal Power, with another payment
        phone.tap("Less: steel", "Less: steel", "Confirm")
    expect_stock(phone, steel=2)


def test_helion_needs_two_more_taps_only_when_paying_with_heat(new_phone):
    phone = join_as_only_active_player(new_phone(), "helion")
    phone.enter("Standard projects", "Power Plant", max_taps=2)
    expect_stock(phone, megacredits=189, heat=8)
    with phone.expect_entry(max_taps=2 + 2):
        phone.tap_on(phone.page.get_by_label("Pay with heat"))
        phone.tap("Standard projects", "Power Plant", "Confirm")
    expect_stock(phone, megacredits=186, heat=0)

    phone.enter("Undo")
    with phone.expect_entry():
        pick_card(phone, "106")  # Acquired Company
        phone.shows("10 − 8 heat (8) = 2 M€")
        phone.tap("Confirm")
    expect_stock(phone, megacredits=187, heat=0)


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_five_players_and_three_digit_stocks_fit_320_px(new_phone, locale):
    phone = new_phone(width=320, locale=locale)
    resources = "megacredits", "steel", "titanium", "plants", "energy", "heat"
    mat = {"stock": dict.fromkeys(resources, 888), "production": dict.fromkeys(resources, 28)}
    players = {
        f"p{n}": mat | {"corporation": "helion", "terraform_rating": 48} for n in range(1, 6)
    }
    names = ["Ada", "Ben", "Chiyo", "Dev", "Eve"]
    phone.join_new_table(
        "mars", names, seat="Ada", position={"phase": "action", "players": players}
    )
    expect_stock(phone, heat=888)
    find_clipped = """(all) => all.filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => each.textContent)"""
    parts = "html, main, .mat, .resource-cell, .players b, .players small"
    assert phone.page.locator(parts).evaluate_all(find_clipped) == []


def test_a_stock_is_corrected_in_four_taps_and_a_marker_between_generations_in_three(new_phone):
    phone = join_as_only_active_player(new_phone(), oxygen=3)
    with phone.expect_entry(max_taps=4):
        phone.tap_on(stock(phone, "steel"))
        phone.tap("1", "2", "Set")
    expect_stock(phone, steel=12)

    phone.lacks("Check against the board")
    phone.enter("Pass")
    phone.tap_on(phone.page.get_by_text("Check against the board"))
    markers = phone.page.get_by_role("group", name="Tap any that differs.")
    with phone.expect_entry(max_taps=3):
        phone.tap_on(markers.get_by_role("button", name="Oxygen 3%"))
        phone.tap("4", "Set to")
    expect(markers).to_contain_text("4%")
    phone.enter("0", max_taps=1)
