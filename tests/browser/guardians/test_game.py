"""Guardians on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.guardians.helpers import (
    enter_card,
    expect_tallies,
    expect_totals,
    join_guardians,
    join_in_combat,
    move_stack,
    pick_card,
    search_for,
    space,
    tap_spaces,
    type_ogre,
)
from tests.browser.support.audit import find_faults
from tests.trackers.guardians.scenario import RAK_NAM, TES_LET, side


@pytest.mark.usefixtures("double_taps")
def test_a_whole_game_is_won_by_six_lands(new_phone):
    phone = new_phone()
    phone.fill_new_table("Guardians", ["Ada", "Ben"])
    phone.tap("Start", "Everyone")
    phone.tap("Choose a Guardian", "Rak Nam")
    phone.enter("Carreg Amroth")
    phone.tap("Choose a Guardian", "Tes Let")
    phone.enter("Khnumian")
    phone.shows("Draw 12 cards each.")
    phone.enter("Mulligan: Ben")
    for name in "a1", "b1", "c1", "b4":
        tap_spaces(phone, name)
        phone.enter("Shield")
    phone.enter("All placed", "6", "12")

    move_stack(phone, "b4", "b3")
    for column in "abc":
        move_stack(phone, f"{column}1", f"{column}2")
    for card in "Woods", "Swamp", "Swamp", "Face-down":
        phone.enter(card, max_taps=1)
    phone.enter("End the turn")
    phone.shows("Ada draws 4 (base 3, Up-card +1)")
    phone.enter("All placed", "9", "2")

    move_stack(phone, "b2", "b3")
    taps_before = phone.taps
    phone.enter("Spend a stone: Ada", max_taps=1)
    phone.enter("Ada wins Ben retreats", "b4")
    assert phone.taps - taps_before <= 5
    phone.shows("Ben retreats to b4.")
    move_stack(phone, "b4", "b3")
    phone.enter("Ada wins Ben is wiped out", max_taps=1)
    move_stack(phone, "a2", "a3")
    move_stack(phone, "c2", "c3", "Fly")
    phone.shows("Discard the Terrain on b3.")
    for _ in range(3):
        phone.enter("Mountains")
    expect_tallies(phone, "p1", stones=5, captured="1/5", lands="6/6")
    expect_tallies(phone, "p2", stones=5, captured="0/5", lands="0/6")
    phone.enter("End the turn")
    phone.shows("Ada wins")
    phone.shows("AdaDisputed lands6/6")


def test_a_combat_card_by_card_shows_its_arithmetic(new_phone):
    phone = new_phone(width=320)
    join_in_combat(phone)
    assert find_faults(phone) == []
    phone.tap("Fight it card by card", "Match-up")
    pick_card(phone, "wild nimph", "Wild Nymph")
    enter_card(phone, "axe", "Axeman")
    expect_totals(phone, 5, 7)
    phone.enter("Wild Nymph", "Guardian channels", max_taps=2)
    phone.tap("Ben plays", "Ranged attack")
    enter_card(phone, "arch", "Archer")
    expect_totals(phone, 9, 10)
    phone.shows("4 Vitality +1 off-colour +4 channeling")
    phone.shows("Wild Nymph is beaten")
    assert find_faults(phone) == []
    phone.enter("Wild Nymph", "+2", max_taps=2)
    expect_totals(phone, 11, 10)
    phone.tap("Archer")
    assert find_faults(phone) == []
    phone.enter("Bribe: Gold")
    phone.tap("Count survivors")
    phone.shows("Ada's survivors: 4 (Vitality 4, terrain 0).")
    phone.shows("Ada holds b3.")
    phone.tap("Confirm")
    expect_tallies(phone, "p1", stones=6, captured="1/5")


def test_a_combat_with_an_unlisted_card_an_edited_value_and_an_overruled_outcome(new_phone):
    phone = new_phone()
    join_in_combat(phone)
    phone.tap("Match-up")
    type_ogre(phone, Vitality=9)
    assert find_faults(phone) == []
    phone.enter("Save the card")
    phone.shows("Ben's creature")
    search_for(phone, "sorcerer")
    phone.shows("As command: area attack of 4, with fire")
    phone.tap("Change the values of Sorcerer")
    phone.fill("Vitality", 10)
    phone.enter("Save the card")
    phone.enter("Sorcerer")
    expect_totals(phone, 11, 10)
    phone.tap("Count survivors")
    phone.tap_on(phone.top_layer.get_by_text("State another outcome"))
    phone.enter("Ben wins Ada retreats", "Confirm")
    expect(space(phone, "b2")).to_have_accessible_name("b2: Ada's land, Ada's Shield, Turned")


def test_a_refused_move_is_recorded_anyway_and_corrections_are_checked_and_undone(new_phone):
    phone = new_phone()
    join_guardians(phone, side("a1", "c1", stones=0), side("c4"))
    tap_spaces(phone, "a1", "a3")
    phone.tap("Move")
    phone.shows("A stack must stop on a2")
    phone.enter("Record anyway")
    phone.tap("Spend a stone: Ada")
    phone.enter("Fix: Power Stones", "Set to 1")
    phone.enter("Confirm")

    phone.tap("Correct something")
    tap_spaces(phone, "c4")
    phone.top_layer.get_by_label("Ada's Shield").select_option("plain")
    phone.shows("Both players cannot stand on c4")
    assert find_faults(phone) == []
    phone.tap("Discard")
    expect(phone.top_layer.get_by_label("Ada's Shield")).to_have_value("")
    phone.tap("Close")
    tap_spaces(phone, "b3")
    with phone.expect_entry():
        phone.top_layer.get_by_label("Ada's Terrain").select_option("Spires")
    phone.tap("Close", "Close")
    expect_tallies(phone, "p1", stones=0, lands="5/6")
    phone.enter("Undo")
    expect_tallies(phone, "p1", lands="4/6")


def test_a_move_from_an_earlier_turn_is_replaced(new_phone):
    phone = new_phone()
    moves = [
        {"type": "march", "player": "p1", "path": ["a2", "a3"]},
        {"type": "lay_terrain", "player": "p1", "space": "a3", "card": "swamp"},
        {"type": "end_turn", "player": "p1"},
    ]
    join_guardians(phone, side("a2"), moves=moves)
    phone.tap("History", "Ada: Swamp on a3", "Replace", "Face-down")
    phone.enter("Amend the game")
    expect_tallies(phone, "p1", stones=6, lands="4/6")


def test_a_game_entered_midway_is_reinforced_and_won_against_the_guardian(new_phone):
    phone = new_phone()
    phone.fill_new_table("Guardians", ["Ada", "Ben"])
    phone.tap_on(phone.top_layer.get_by_label("The game has already begun"))
    for name, guardian in ("Ada", RAK_NAM), ("Ben", TES_LET):
        side_form = phone.top_layer.get_by_role("group", name=name, exact=True)
        side_form.get_by_label("Guardian").select_option(guardian)
    phone.tap("Start", "Everyone")
    # Stones that were left blank are those that each Guardian starts with.
    expect_tallies(phone, "p1", stones=7)
    expect_tallies(phone, "p2", stones=6)
    phone.tap("Correct something")
    for name in "b2", "b4":
        tap_spaces(phone, name)
        if name == "b4":
            with phone.expect_entry():
                phone.tap_on(phone.top_layer.get_by_label("Rubble"))
        with phone.expect_entry():
            phone.top_layer.get_by_label("Ada's Shield").select_option("plain")
        phone.tap("Close")
    phone.tap("Close")
    tap_spaces(phone, "b1")
    phone.enter("Leave a garrison")
    phone.enter("All placed", "9", "2")
    tap_spaces(phone, "b2")
    phone.enter("Reinforce b1", "No")
    tap_spaces(phone, "b4")
    phone.enter("Attack the Guardian")
    phone.tap("Fight it card by card", "Match-up")
    enter_card(phone, "lake s", "Lake Serpent")
    phone.tap("Tes Let", "Secondary attack")
    enter_card(phone, "thack", "Thackle")
    expect_totals(phone, 29, 29)
    phone.enter("Lake Serpent", "Guardian channels")
    expect_totals(phone, 38, 29)
    phone.enter("Count survivors", "Continue", "Yes")
    phone.shows("Ada wins")


def test_command_cards_and_an_area_attack(new_phone):
    phone = new_phone()
    join_in_combat(phone)
    phone.tap("Fight it card by card", "Ada plays", "Command card")
    enter_card(phone, "vitales", "Vitales Dark Cloud")
    phone.tap("Ben plays", "Command card")
    pick_card(phone, "sorc", "Sorcerer")
    phone.enter("No")
    phone.tap("Area attack 4 · Vitales")
    enter_card(phone, "omish", "Gn'Omish Gnomes")
    expect(phone.button("Gn'Omish Gnomes")).to_contain_text("Beaten")


def test_score_only_shows_each_sides_lands_and_shields(new_phone):
    phone = new_phone()
    phone.fill_new_table("Guardians", ["Ada", "Ben"])
    phone.tap("Score only")
    phone.top_layer.get_by_label("Disputed lands").first.fill("6")
    phone.tap("Add it up")
    phone.shows("Fill this in")
    phone.lacks("Ada wins")
    for label, figures in {"Disputed lands": "42", "Shields captured": "15"}.items():
        for index, figure in enumerate(figures):
            phone.top_layer.get_by_label(label).nth(index).fill(figure)
    phone.page.reload()
    phone.tap("Add it up")
    phone.shows("Ben wins")
    phone.shows("Ben captured a fifth Shield.")
    phone.shows("AdaDisputed lands4/6Shields captured1/5")
