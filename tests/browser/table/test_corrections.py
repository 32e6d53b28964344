"""Breaches, house rules, adjustments, amendments and score sheets, in a game of Mars."""

import csv

from playwright.sync_api import expect

from tests.api.samples import enter
from tests.browser.mars.helpers import (
    OPENING,
    expect_stock,
    fill_sheet,
    join_mars,
    pick_card,
    place_tile,
    stock,
)
from tests.browser.table.helpers import creator_of, generation
from tests.trackers.mars.scenario import move, play, project, sell, use


def test_moves_recorded_anyway_stay_marked_and_a_stock_stops_at_zero(new_phone, server):
    phone = new_phone()
    other = creator_of(server, join_mars(phone))
    pick_card(phone, "114")
    phone.enter("Record anyway")
    with phone.expect_entry():
        enter(other, move("end_turn"))
    pick_card(phone, "203")  # Soletta costs 35, and Ben has 18.
    phone.enter("Record anyway")
    expect_stock(phone, megacredits=0)

    phone.tap("Score")
    phone.shows("Needs 7% oxygen; the table has 0%.")
    assert phone.score_sheet()["Cards"] == [2, 0]
    phone.tap("History")
    expect(phone.button("Ada: Breathing Filters")).to_contain_text("Recorded against the rules")
    phone.tap("Ben: Soletta")
    phone.shows("(17 short)")


def test_the_value_that_causes_a_breach_can_be_fixed_from_the_refusal(new_phone):
    phone = new_phone()
    join_mars(phone)
    pick_card(phone, "114")
    phone.enter("Fix: Oxygen", "Set to 7")
    phone.enter("Confirm")
    expect(phone.page.locator(".gauge.oxygen b")).to_have_text("7%")
    phone.shows("TR 20")
    phone.tap("Score")
    assert phone.score_sheet()["Cards"] == [2, 0]
    phone.lacks("against the rules")


def test_a_house_rule_waives_a_breach_until_it_is_turned_off(new_phone):
    phone = new_phone()
    join_mars(phone, seat="Ben")
    phone.tap("Sell patents", "1")
    phone.shows("It is Ada's turn.")
    phone.expand("If the app is wrong")
    expect(phone.top_layer.get_by_text("Stop checking this at our table")).to_be_hidden()
    phone.expand("We play this differently")
    phone.enter("Stop checking this at our table")
    phone.enter("Confirm")
    phone.enter("Sell patents", "1")
    expect_stock(phone, megacredits=20)

    phone.tap("Menu", "House rules")
    with phone.expect_entry():
        phone.tap_on(phone.top_layer.get_by_label("Turn order"))
    phone.tap("Close", "Sell patents", "1")
    phone.shows("It is Ada's turn.")


def test_a_value_is_set_in_four_taps_or_shifted_but_only_within_its_range(new_phone):
    phone = new_phone()
    join_mars(phone)
    with phone.expect_entry(max_taps=4):
        phone.tap_on(stock(phone, "heat"))
        phone.tap("1", "2", "Set to 12")
    expect_stock(phone, heat=12)
    phone.tap_on(stock(phone, "heat"))
    phone.fill("Note (optional)", "dropped cubes")
    phone.enter("5", "Take 5")
    expect_stock(phone, heat=7)
    phone.enter("Undo Ada: Corrected: Heat −5 (dropped cubes)")
    expect_stock(phone, heat=12)
    phone.enter("Correct something", "M€", "5", "Add 5")

    phone.tap("The table", "Oxygen", "1", "5")
    phone.shows("Oxygen goes from 0 to 14.")
    expect(phone.button("Set to 15")).to_be_disabled()
    expect_stock(phone, megacredits=50)


def test_pieces_and_the_turn_are_set_without_any_effect(new_phone):
    phone = new_phone()
    join_mars(phone, seat="Ada")
    phone.tap("Correct something", "Add a card")
    with phone.expect_entry():
        phone.type("040")  # Asteroid Mining: 2 points, and titanium production if it were played
    phone.tap("Tiles")
    with phone.expect_entry():
        place_tile(phone, "E1")
    phone.tap("Close", "The table")
    with phone.expect_entry():
        phone.top_layer.get_by_label("Whose turn").select_option(label="Ben")
    phone.tap("Close")
    expect_stock(phone, megacredits=45, plants=0)
    expect(phone.page.locator(".waited-on b")).to_have_text("Ben")
    phone.shows("Jovian 1")
    phone.tap("Score")
    assert phone.score_sheet()["Total"] == [23, 20]

    phone.tap("Correct something", "Played cards")
    phone.enter("Remove Asteroid Mining")
    phone.tap("Close", "Tiles")
    phone.tap_on(phone.page.locator("dialog [data-space=E1]"))
    phone.enter("Take it off")
    expect(phone.page.locator(".score .total td").first).to_have_text("20")


def test_a_card_inserted_two_generations_ago_adds_its_production_since_then(new_phone, server):
    phone = new_phone()
    moves = *OPENING, sell(), *generation("p2", "p1"), *generation("p2", "p1")
    other = creator_of(server, join_mars(phone, moves, seat="Ada"))
    expect_stock(phone, megacredits=45 + 1 + 20 + 20)

    phone.tap("History", "Ada: Cards sold", "Insert before")
    expect_stock(phone, megacredits=45)
    pick_card(phone, "106")  # Acquired Company: 10 M€, for 3 M€ production
    phone.tap("Confirm")
    phone.shows("M€ −4 (86 → 82)")
    phone.shows("M€ production +3")
    assert phone.revision == len(moves)
    phone.enter("Amend the game")
    expect_stock(phone, megacredits=82)
    phone.shows("Generation 3")

    # Either device can undo the other's amendment.
    other.undo()
    expect_stock(phone, megacredits=86)
    other.amend("insert", len(OPENING) + 1, play("acquired_company"))
    expect_stock(phone, megacredits=82)
    phone.enter("Undo Inserted Ada: Acquired Company")
    expect_stock(phone, megacredits=86)


def test_a_later_move_blocks_an_amendment_if_impossible_and_is_marked_if_illegal(new_phone):
    phone = new_phone()
    asteroids = project("asteroid"), project("asteroid")
    tardigrades = play("tardigrades"), use("tardigrades")
    join_mars(phone, (*OPENING, *asteroids, move("pass", by="p2"), *tardigrades), seat="Ada")
    phone.tap("History")
    phone.tap_on(phone.top_layer.get_by_role("button", name="Ada: Tardigrades", exact=True))
    phone.tap("Remove")
    phone.shows("A later move needs settling first: Ada: Tardigrades action")
    phone.enter("Remove that move too", "Amend the game")
    phone.shows("Ada: Tardigrades action Removed")
    phone.tap("Play")
    expect_stock(phone, megacredits=45 - 14 - 14)

    phone.tap("History", "Ada: CrediCor", "Replace", "PhoboLog", "0")
    phone.shows("Needs 14 M€; Ada has 9.")
    phone.enter("Amend the game")
    expect_stock(phone, megacredits=0, titanium=10)
    phone.shows("TR 22")


def test_an_unlisted_card_is_paid_for_and_scored(new_phone):
    phone = new_phone()
    join_mars(phone, (*OPENING, move("pass")))
    phone.tap("Play a card")
    phone.type("Dome Hotel")
    phone.tap("A card that is not listed")
    for part in ("Tags", "Points and resources", "What it does at once"):
        phone.expand(part)
    phone.tap("Building")
    for label, value in {"Cost": 9, "Points": 2, "M€ production": 3}.items():
        phone.fill(label, value)
    phone.tap("Continue")
    phone.shows("9 − 4 steel (8) = 1 M€")
    phone.enter("Confirm")
    phone.shows("Ben: Dome Hotel")
    phone.shows("Building 2")
    expect(phone.page.locator(".resource-cell.megacredits .production")).to_contain_text("+3")
    phone.tap("Score")
    assert phone.score_sheet()["Cards"] == [0, 2]


def test_a_game_is_entered_midway_and_played_on(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap_on(phone.top_layer.get_by_label("The game has already begun"))
    for label, value in {"Generation": 6, "Temperature": -10, "Oceans": 4}.items():
        phone.fill(label, value)
    adas = phone.top_layer.get_by_role("group", name="Ada")
    adas.get_by_label("Corporation").select_option(label="Ecoline")
    adas.get_by_label("Terraform rating").fill("31")
    adas.get_by_label("Heat", exact=True).fill("9")
    phone.tap("Start", "Ada")
    phone.shows("Generation 6")
    phone.enter("Heat to temperature")
    phone.shows("Temperature to −8 °C. Ada's TR to 32.")
    phone.tap("Score")
    phone.shows("This score is incomplete")


def test_score_only_gives_a_score_and_a_spreadsheet(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["千尋", "=Ben"])
    phone.tap("Score only")
    phone.tap_on(phone.top_layer.get_by_label("Thermalist"))
    for name, figures in {"千尋": (40, 5, 1, 3), "=Ben": (38, 6, 2, 9)}.items():
        labels = "Terraform rating", "Greenery tiles", "Milestones", "Thermalist: heat"
        fill_sheet(phone, name, dict(zip(labels, figures, strict=True)))
    phone.tap("Add it up")
    assert phone.score_sheet()["Total"] == [40 + 5 + 5, 38 + 6 + 10 + 5]
    phone.shows("=Ben wins")
    rows = csv.reader(phone.download("Download as CSV").read_text("utf-8-sig").splitlines())
    assert [row[0] for row in rows] == ["Player", "千尋", "'=Ben"]
