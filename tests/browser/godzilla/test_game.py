"""Tokyo Clash on a phone: a whole game, tap budgets and corrections."""

import pytest
from playwright.sync_api import expect

from tests.browser.godzilla.helpers import (
    expect_counts,
    join_godzilla,
    play_a_whole_game,
    select_option,
)

PASS = {"type": "pass", "player": "p1"}


@pytest.mark.usefixtures("double_taps")
def test_a_whole_game_is_played_and_its_cards_are_saved_for_the_next(new_phone):
    phone = new_phone()
    play_a_whole_game(phone, "Start", "Everyone")

    phone.page.goto(phone.address)
    phone.fill_new_table("Godzilla", ["Ada", "Ben"])
    phone.tap("Start", "Everyone")
    phone.enter("Tail Slide", "No attack", max_taps=2)


def test_common_moves_stay_within_their_tap_budgets(new_phone):
    phone = new_phone()
    join_godzilla(phone, options={"king": "p2"}, moves=[PASS | {"player": "p2"}])
    phone.enter("Roar", max_taps=1)
    expect_counts(phone, energy=4)
    for attack in ("Stomp", "2", "Damage Ben"), ("Beam", "Damage Ben, 3 away"):
        before = phone.taps
        phone.enter(*attack)
        phone.enter("No defence", "One trophy")
        assert phone.taps - before == len(attack) + 2 <= 5
        phone.enter("Pass", max_taps=1)
    phone.enter("Stride", "3", max_taps=2)
    phone.enter("Pass")
    expect_counts(phone, energy=2, hand=1, discards=4)
    phone.enter("Stomp", "Move 2, no attack", max_taps=2)


def test_a_thrown_kaiju_is_entered_space_by_space_and_both_victims_answer(new_phone):
    phone = new_phone(width=320)
    join_godzilla(phone, players=["Ada", "Ben", "Chiyo"])
    phone.enter("Stomp", "0", "Throw Ben", "2", "Train", "Hits Chiyo")
    phone.shows("Ada deals 1 damage to Ben")
    phone.enter("Shell")
    phone.enter("No defence", "No trophy")
    phone.tap("Ada")
    expect_counts(phone, energy=2 - 1 + 3)
    assert phone.page.evaluate("document.querySelector('main').scrollWidth") <= 320


def test_a_refusal_a_past_move_and_the_box_are_corrected(new_phone):
    phone = new_phone()
    join_godzilla(phone, [PASS, {"type": "declare_effect", "player": "p2"}], seat="Ada")
    phone.tap("History", "Ada: Pass", "Replace", "Stride", "1")
    phone.enter("Amend the game")
    phone.tap("Play", "Colossus")
    phone.shows("Costs 9 energy; you have 2.")
    phone.enter("Fix: Energy", "Set to 9")
    phone.enter("Record anyway")
    expect_counts(phone, energy=0, hand=3, discards=1)

    phone.tap("Correct something", "Trophies")
    phone.enter("More: Taken from Ben")
    phone.tap("Close", "Printed cards", "Roar")
    phone.fill("Cost", 1)
    phone.enter("Save")
    expect(phone.button("Roar")).to_contain_text("Cost 1")
    phone.enter("Beam", "Remove", "Remove it")
    expect(phone.button("Beam")).to_have_count(0)
    phone.tap("Close", "Close", "Ben")
    expect_counts(phone, deck=24)


def test_a_game_is_entered_midway_and_king_ghidorahs_special_is_typed_once(new_phone):
    phone = new_phone()
    phone.fill_new_table("Godzilla", ["Ada", "Ben"])
    select_option(phone, "Ada's kaiju", "King Ghidorah")
    phone.tap_on(phone.top_layer.get_by_label("The game has already begun"))
    phone.fill("Round", 3)
    phone.tap("Start")
    phone.shows("Who is King now:")
    select_option(phone, "Who is King now", "Ada")
    select_option(phone, "Whose turn", "Ada")
    phone.fill("Small buildings on the track", 0)
    for name in "Ada", "Ben":
        for label, count in {"Energy": "2", "Hand": "5", "Discards": "8"}.items():
            phone.top_layer.get_by_role("group", name=name).get_by_label(label).fill(count)
    phone.tap("Start", "Everyone")
    phone.shows("Round 3")
    expect_counts(phone, hand=5, deck=17, discards=8)
    phone.enter("Special", "Something else", "More: Gain energy", "Confirm", "Yes")
    phone.enter("Special", max_taps=1)
    expect_counts(phone, energy=4, hand=3)


def test_an_untracked_game_is_scored(new_phone):
    phone = new_phone()
    phone.fill_new_table("Godzilla", ["Ada", "Ben"])
    phone.tap("Score only", "Add it up")
    phone.shows("King of the Monsters:")
    select_option(phone, "King of the Monsters", "Ada")
    phone.tap("Add it up")
    phone.shows("Ada's trophies, or “No trophies”:")
    for name, values in ("Ada", "32"), ("Ben", "331"):
        pad = phone.page.get_by_role("group", name=f"{name}'s trophies")
        for dominance in values:
            phone.tap_on(pad.get_by_role("button", name=dominance))
    phone.fill("Ben's energy", 1)
    phone.page.reload()
    phone.tap("Add it up")
    phone.shows("Enter Ada's.")
    phone.fill("Ada's energy", 0)
    phone.tap("Add it up")
    phone.shows("Ben wins")
    assert phone.score_sheet()["Total"] == [7, 7]


def test_a_barrage_names_a_card_that_is_typed_in_as_it_is_played(new_phone):
    phone = new_phone()
    join_godzilla(phone, options={"kaiju": ["king_ghidorah", "megalon"], "awakening_start": 3})
    phone.tap("New card")
    phone.fill("Name on the card", "Triple Bolt")
    phone.fill("Cost", 1)
    phone.tap_on(phone.top_layer.get_by_label("Barrage", exact=True))
    phone.tap("Play it")
    phone.shows("What does the Barrage of Triple Bolt do?")
    phone.shows("only the Barrage of Triple Bolt happens")
