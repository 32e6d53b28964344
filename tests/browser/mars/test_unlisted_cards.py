"""An unlisted card is typed in once, and then plays like any other card."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import (
    choose_corporation,
    expect_stock,
    join_in_action_phase,
    join_mars,
)
from tests.browser.support.connection import go_offline


def test_an_unlisted_card_has_an_action_and_the_next_game_finds_it(new_phone):
    phone = new_phone()
    join_mars(phone, [choose_corporation("p2", "credicor")], seat="Ada")
    phone.tap("A card that is not listed")
    phone.fill("Card name", "Dust Traders")
    phone.fill("Starting M€", 50)
    phone.tap("Continue")
    phone.enter("4")
    phone.shows("Dust Traders")

    phone.tap("Play a card")
    phone.type("Moth Farm")
    phone.tap("A card that is not listed", "Blue")
    phone.fill("Cost", 8)
    phone.expand("Points and resources")
    phone.top_layer.get_by_label("Resources it holds").select_option("animals")
    phone.fill("Points for resources", 1)
    phone.tap_on(phone.top_layer.get_by_text("It has an action"))
    phone.top_layer.get_by_label("Its action").get_by_label("Resources on it").fill("2")
    phone.fill("Price in M€", -3)
    phone.tap("Continue")
    phone.shows("1 VP per resource here")
    phone.enter("Confirm")
    phone.enter("Moth Farm", max_taps=1)
    expect_stock(phone, megacredits=50 - 12 - 8 - 3)
    phone.tap("Moth Farm")
    phone.shows("has been used this generation")
    phone.tap("Close")
    phone.tap("Score")
    assert phone.score_sheet()["Cards"] == [2, 0]

    phone.page.goto(phone.address)
    phone.fill_new_table("Terraforming Mars", ["Cy", "Di"])
    phone.tap("Start", "Everyone")
    expect(phone.button("Dust Traders")).to_contain_text("M€ +50")


def test_unlisted_cards_that_are_added_by_correction_give_no_money_and_show_no_id(new_phone):
    phone = join_in_action_phase(new_phone(), ada={"corporation": None})
    phone.tap("Enter Ada's corporation", "A card that is not listed")
    phone.fill("Card name", "Dust Traders")
    phone.fill("Starting M€", 40)
    phone.enter("Continue")
    expect(phone.page.locator("p.corporation")).to_contain_text("Dust Traders")
    expect_stock(phone, megacredits=50)

    phone.tap("Correct something", "Add a card")
    phone.type("Dome Hotel")
    phone.tap("A card that is not listed")
    phone.fill("Cost", 9)
    phone.enter("Continue")
    phone.enter("Played cards", "Remove Dome Hotel")
    phone.tap("Close", "Close", "History")
    phone.shows("Dome Hotel added")
    phone.lacks("unknown_")


def test_another_players_unlisted_card_is_still_described_after_a_reload_offline(new_phone):
    face = {"name": "Moth Farm", "kind": "automated", "cost": 8, "production": {"plants": 2}}
    phone = new_phone()
    with phone.page.expect_response("**/card-descriptions"):
        join_in_action_phase(phone, ben={"cards": {"unknown_moths": {"face": face}}})
    go_offline(phone)
    phone.page.reload()
    phone.tap("Ben")
    phone.expand("Played cards (1)")
    expect(phone.top_layer.locator(".played-cards").last).to_contain_text("Production [plants +2]")
