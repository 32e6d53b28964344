"""Mars's notices, history, endings and search order."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, join_in_action_phase, pick_card, place_tile


def test_an_attack_is_shown_to_its_victim_and_history_names_the_space_and_target(new_phone):
    ada, ben = join_in_action_phase(new_phone(), ben={"stock": {"plants": 5}}), new_phone()
    ben.join(ada.code, "Ben")
    expect_stock(ben, plants=5)
    with ada.expect_entry():
        pick_card(ada, "010")  # Comet
        ada.tap("Continue")
        place_tile(ada, "E5")
        ada.tap("Ben's plants")
    ada.enter("Sell patents", "1")
    ben.expect_revision(2)
    ben.shows("Plants −3 (5 → 2)")
    ada.tap("History")
    ada.shows("Ada: Comet (ocean on E5 · Ben: plants −3)")


def test_a_last_parameter_that_is_corrected_in_research_asks_if_the_game_had_ended(new_phone):
    table = {"generation": 9, "first_player": "p2", "temperature": 8, "oxygen": 13, "oceans": 9}
    phone = join_in_action_phase(new_phone(), phase="research", **table)
    phone.enter("3")
    phone.tap_on(phone.top_layer.get_by_text("Check against the board"))
    phone.enter("Oxygen", "1", "4", "Set")
    phone.enter("The game had ended")
    phone.shows("Generation 8 · Game over")
    phone.shows("Tied on 20 points, and no tie-break separates them.")
    phone.enter("Undo")
    phone.tap("Play on")
    phone.shows("Waiting for Ben")
    expect_stock(phone, megacredits=41)


def test_a_lost_solo_game_shows_the_unmet_goal(new_phone):
    phone = new_phone()
    position = {"phase": "action", "generation": 14, "temperature": 8, "oxygen": 12, "oceans": 9}
    phone.join_new_table("mars", ["Ada"], position=position)
    phone.shows("Terraform Mars by the end of generation 14")
    phone.enter("Pass")
    phone.shows("The goal was not met by the end of generation 14: Terraform Mars.")
    phone.shows("Oxygen reached 12% of 14%.")


def test_an_exact_name_or_number_comes_first(new_phone):
    phone = join_in_action_phase(new_phone())
    first = phone.page.locator("dialog .card-number").first
    phone.tap("Play a card")
    for typed, number in {"Asteroid": "009", "research": "090", "6": "006"}.items():
        phone.fill("Card name or number", typed)
        expect(first).to_have_text(number)

    phone = join_in_action_phase(new_phone(), phase="prelude", prelude=True)
    phone.tap("Play a prelude")
    phone.type("6")
    expect(phone.page.locator("dialog .card-number").first).to_have_text("P06")
