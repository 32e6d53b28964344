"""Insecta: a whole game, tap budgets and tile placement."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.insecta.helpers import (
    cell,
    expect_lit_cells,
    expect_scores,
    join_insecta,
    place_tile,
)
from tests.browser.support.audit import find_faults


def collect(phone, *cells, favourite="No"):
    for coordinates in cells:
        phone.enter("Collect")
        place_tile(phone, coordinates, favourite)


@pytest.mark.usefixtures("double_taps")
def test_a_whole_game_from_an_empty_box(new_phone):
    phone = new_phone()
    phone.fill_new_table("Insecta", ["Ada", "Ben"])
    phone.expand("Optional")
    phone.top_layer.get_by_label("Medal 2").select_option("red")
    phone.tap("Start", "Everyone")
    phone.enter("Maria Sibylla Merian", "Asia")
    phone.enter("Mary Kingsley", "Africa")

    phone.shows("Spring–summer")
    phone.enter("2", "3", "Travel", "Travel", *["Collect"] * 6, "Done")
    collect(phone, "0,0", "1,1", favourite="Yes")
    phone.enter("Travel", "Oceania A", "No")
    phone.shows("No arrow leads from Asia to Oceania.")
    phone.tap("Discard", "Travel")
    expect(phone.button("Oceania B")).to_have_class(re.compile("dim"))
    phone.enter("Europe B", "Yes")
    collect(phone, "2,0", "3,1")
    phone.enter("Travel", "Africa A", "Yes")
    collect(phone, "4,0", "5,1")
    phone.enter("End turn")
    phone.enter("Space 1", "Red seal", "Blue seal", "Done")
    phone.enter("Letter from the display")
    phone.enter("Blue seal")
    place_tile(phone, "0,0")
    place_tile(phone, "0,0", "7")
    phone.shows("Score marker to 7. Turn the letter over.")
    phone.enter("End turn", "Put back what is in hand")
    phone.shows("Unplaced letters go under the deck.")
    expect_scores(phone, 4, 7)

    # Ben took the higher space, so he opens the second round.
    phone.shows("Autumn–winter")
    phone.enter("3", "3", "Travel", "Done")
    phone.enter("End turn")
    phone.enter("Space 1", "Medal", "Done")
    phone.tap("Medal")
    phone.shows("Medal 2 · Red")
    phone.tap("Medal 2: enter its ladder", "2", "More: VP", "More: VP")
    phone.tap("Next step", "4", "More: Fragments", "The first")
    expect(phone.button("Step 1")).to_have_text("Step 12 VP2")
    worth = phone.top_layer.get_by_role("group", name="VP for fragments ×1")
    phone.tap_on(worth.get_by_role("button", name="3"))
    phone.enter("Claim at 4")
    phone.shows("Take: 2 VP, Fragment.")
    phone.enter("End turn")

    phone.enter("Space 2")
    phone.enter("Travel", "America A", "Yes")
    collect(phone, "0,2", "2,2", "4,2")
    phone.enter("Travel", "Oceania B", "Yes")
    collect(phone, "1,3", "3,3", "5,3")
    phone.shows("Last round")
    phone.enter("End turn")
    phone.enter("Space 1")
    phone.enter("End turn")

    phone.shows("Ada wins")
    assert phone.score_sheet() == {
        "Score track": [2, 7],
        "Favourites": [4, 0],
        "Five continents": [5, 0],
        "Journal fragments": [3, 0],
        "Total": [14, 7],
    }


def test_moves_stay_within_their_tap_budgets_with_a_filled_box(new_phone):
    phone = new_phone()
    join_insecta(phone)
    phone.enter("Space 3", max_taps=1)

    before = phone.taps
    phone.enter("Collect")
    place_tile(phone, "0,0", "Yes")
    assert phone.taps - before <= 4

    phone.enter("End turn", max_taps=1)
    phone.enter("Space 2", max_taps=1)
    with phone.expect_entry(max_taps=3):
        phone.tap("Medal")
        assert not find_faults(phone)
        phone.tap("Medal 1 at 3", "The second")
    expect_scores(phone, 2, 1 + 2)
    phone.enter("Power 2", "Blue seal", "Done")
    phone.enter("Blue seal", max_taps=1)
    race = phone.page.locator(".insecta-race li")
    expect(race.first).to_have_text(re.compile(r"Medal 1 not claimed: Ada\s+2\s+3 Ben\s+4"))
    expect(race.last).to_contain_text("Medal 3 not claimed: Ada, Ben")
    for ladder in race.all():
        expect(ladder).to_be_in_viewport()
    phone.tap("Board")
    phone.shows("Medal 1 at 3: 2 VP, Ben")


def test_legal_cells_are_lit_and_a_small_cell_needs_confirmation(new_phone):
    phone = new_phone(width=320)
    insect, letter = {"kind": "insect", "continent": "asia"}, {"kind": "letter"}
    row = {f"{x},0": letter if x % 2 else insect for x in range(5)}
    own = {"collection": row, "held": {"asia_a": 1, "letters": 1}, "space": 1}
    join_insecta(phone, position={"players": {"p1": own}})
    expect_lit_cells(phone, "-1,-1", "1,-1", "3,-1", "5,-1", "-1,1", "1,1", "3,1", "5,1")
    phone.tap_on(phone.top_layer.get_by_role("button", name="Letter", exact=True))
    expect_lit_cells(phone, "0,-1", "2,-1", "4,-1", "-1,0", "5,0", "0,1", "2,1", "4,1")
    assert phone.page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")
    with phone.expect_entry():
        phone.tap_on(cell(phone, "-1,0"))
        phone.shows("Confirm: Open cell, column 1, row 2")
        phone.tap_on(cell(phone, "5,0"))
        phone.tap("Confirm: Open cell, column 7, row 2")
    expect_lit_cells(phone, "1,-1", "3,-1", "5,-1", "1,1", "3,1", "5,1")
    assert cell(phone, "0,1").bounding_box()["width"] >= 48
    phone.tap_on(cell(phone, "0,1"))
    phone.shows("One insect may meet another only corner to corner.")
