"""Mars's forms save what is typed, and require their blank fields."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, fill_sheet, join_in_action_phase


def production(phone, resource):
    return phone.page.locator(f".resource-cell.{resource} .production")


def test_a_promo_needs_a_cost_and_survives_a_refusal_a_reload_and_an_undo(new_phone):
    phone = join_in_action_phase(new_phone())

    def reopen():
        phone.tap("Play a card", "A card that is not listed")
        expect(phone.top_layer.get_by_label("Card name")).to_have_value("Dome Hotel")
        expect(phone.top_layer.get_by_label("M€ production")).to_have_value("3")

    phone.tap("Play a card")
    phone.type("Dome Hotel")
    phone.tap("A card that is not listed")
    phone.expand("What it does at once")
    phone.fill("M€ production", 3)
    phone.tap("Continue")
    expect(phone.top_layer.get_by_role("alert")).to_contain_text("Cost")
    phone.fill("Cost", 90)
    phone.tap("Continue")
    phone.shows("Needs 90 M€")
    phone.tap("Discard")
    phone.fill("Cost", 9)
    phone.page.reload()
    reopen()
    phone.tap("Continue")
    phone.shows("M€ −9")
    phone.lacks("unknown_")
    phone.enter("Confirm")
    expect_stock(phone, megacredits=41)

    phone.tap("Play a card", "A card that is not listed")
    expect(phone.top_layer.get_by_label("Card name")).to_have_value("")
    phone.tap("Close")
    phone.enter("Undo")
    reopen()
    phone.tap("Start a blank card")
    expect(phone.top_layer.get_by_label("Cost")).to_have_value("")


def test_score_only_refuses_a_missing_figure_a_tie_without_money_and_a_fourth_award(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap("Score only")
    phone.tap_on(phone.top_layer.get_by_label("Banker"))
    alert = phone.top_layer.get_by_role("alert")
    fill_sheet(phone, "Ada", {"Terraform rating": 40, "Banker": 3})
    phone.tap("Add it up")
    expect(alert).to_contain_text("Ben · Terraform rating")
    phone.page.reload()
    fill_sheet(phone, "Ben", {"Terraform rating": 45, "Banker": 1, "M€ left": 7})
    phone.tap("Add it up")
    expect(alert).to_contain_text("Ada · M€ left, for a tie: The points are tied")

    extra_awards = "Landlord", "Scientist", "Miner"
    for award in extra_awards:
        phone.tap_on(phone.top_layer.get_by_role("checkbox", name=award))
    phone.shows("Only 3 awards can be funded in a game, and 4 are ticked.")
    fill_sheet(phone, "Ada", dict.fromkeys(extra_awards, 2) | {"M€ left": 12})
    fill_sheet(phone, "Ben", dict.fromkeys(extra_awards, 2))
    phone.tap("Add it up")
    expect(alert).to_contain_text("Awards that were funded")
    for award in extra_awards:
        phone.tap_on(phone.top_layer.get_by_role("checkbox", name=award))
    phone.tap("Add it up")
    phone.shows("Tied on 45 points. Ada has the most M€ left: 12 against 7.")


def test_a_game_that_has_begun_keeps_each_corporations_production(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap_on(phone.top_layer.get_by_label("The game has already begun"))

    def choose(name, corporation):
        field = phone.top_layer.get_by_role("group", name=name).get_by_label("Corporation")
        field.select_option(label=corporation)

    choose("Ada", "Ecoline")
    choose("Ben", "Ecoline")
    phone.tap("Start")
    phone.shows("Ben · Corporation: Another player already has Ecoline.")
    choose("Ben", "Helion")
    phone.tap("Start", "Everyone")
    expect(production(phone, "plants")).to_contain_text("+2")
    phone.enter("Pass")
    expect(production(phone, "heat")).to_contain_text("+3")
