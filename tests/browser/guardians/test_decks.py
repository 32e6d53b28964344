"""Saved decks, and the number of taps in a combat."""

import json
import re

from playwright.sync_api import expect

from tests.browser.guardians.helpers import (
    expect_tallies,
    expect_totals,
    join_guardians,
    join_in_combat,
    match_up,
    move_stack,
)
from tests.browser.support.audit import find_faults
from tests.browser.support.rules_on_phone import (
    copy_snapshot_to,
    expect_rules_status,
    uses_snapshot,
)
from tests.browser.support.storage import open_backup_sheet, restore_backup, save_backup
from tests.trackers.guardians.checks.lackey import lackey_file
from tests.trackers.guardians.scenario import RAK_NAM, side

MAX_COMBAT_TAPS = 25
SCREEN = {"width": 360, "height": 740}
ABOVE_KEYBOARD = {"width": 360, "height": 440}
PIRATES = (
    "Supermodeloid,Water Spout,Grotto Troll,Water Nymph,Black Lung,Giant Penguin,Lake Serpent,"
    "Eagle-Eye McFinny,Lying Scum,Cabin Boy,Scurvy Dog,Yard Rat,Cleric,Gunner,First Mate Muldoon,"
    "Jibber,Master Gunner,Captain Hannibal Hawks,Captain Red Nose,Watcher,Pirate Raiding Party,"
    "The Great Balderoon,Rocks of Skull Cracking,The Black Eye,Control Destiny,Dispel Magic"
)
GIANTS = (
    "Rock Giant,Huge Rock Giant,Elder Cave Giant,Desert Giant,Cave Giant,Male Titan,Female Titan,"
    "Sleeping Spirit,Giant Aunts,Hair-de-hobbins,Blackthwaite Jumper,Iron Crag Buggler,"
    "Iron Crag Boggler,Iron Crag Baggler,Female Pixie,Control Destiny,Force Barrier,Power Lunch,"
    "Dispel Magic"
)
IS_IN_VIEW = "(it) => it.getBoundingClientRect().bottom <= innerHeight"


def save_and_choose_deck(phone, cards):
    phone.tap("My decks", "Add a deck")
    phone.fill("Deck list", cards.replace(",", "\n"))
    phone.tap("Send the list to the server")
    phone.fill("Deck name", "Mine")
    phone.tap("Save the deck", "Mine", "Close")


def pick_as_a_player(phone, name):
    """Types letters until the card shows above the keyboard, with no scrolling."""
    expect(phone.page.locator("input:focus")).to_be_visible()
    phone.page.set_viewport_size(ABOVE_KEYBOARD)
    card = phone.button(name)
    for letter in name.lower():
        phone.page.evaluate("new Promise(requestAnimationFrame)")
        if card.count() and card.evaluate(IS_IN_VIEW):
            break
        phone.type(letter)
    phone.tap_on(card)
    phone.page.set_viewport_size(SCREEN)


def count_combat_taps(ada, ben):
    """Two match-ups, two Spells and a channeling, from the attack to the end of the retreat."""
    phones = {ada, ben}
    for phone in phones:
        phone.taps = 0

    def enter(phone, button, *cards):
        revision = phone.revision
        phone.tap(button)
        for card in cards:
            pick_as_a_player(phone, card)
        for each in phones:
            each.expect_revision(revision + 1)

    enter(ada, "Match-up", "Yard Rat", "Cave Giant")
    expect_totals(ada, 5, 12)
    enter(ada, "Match-up", "Black Lung", "Desert Giant")
    # Black Lung has Vitality 14, and an off-colour bonus of 6 against a Mortal.
    expect_totals(ada, 20, 14)
    enter(ben, "Spell: Ben", "Power Lunch")
    enter(ben, "Channel: Ben")
    expect_totals(ada, 20, 21)
    enter(ada, "Spell: Ada", "Dispel Magic")
    ada.enter("Count survivors", "Confirm")
    expect(ada.page.locator(".g-prompt", has_text="attacks")).to_have_count(0)
    return sum(phone.taps for phone in phones)


def test_a_combat_with_no_deck_and_no_known_card_is_within_the_tap_budget(new_phone):
    phone = new_phone()
    join_in_combat(phone)
    assert count_combat_taps(phone, phone) <= MAX_COMBAT_TAPS


def test_a_combat_on_two_phones_with_private_decks_is_within_the_tap_budget(new_phone):
    ada, ben = new_phone(), new_phone()
    ben.join(join_in_combat(ada, seat="Ada")["code"], "Ben")
    save_and_choose_deck(ada, PIRATES)
    save_and_choose_deck(ben, GIANTS)
    ben.tap("Match-up")
    ben.shows("Ada's creature")
    ben.lacks("From the deck")
    ben.tap("Close")
    ada.tap("Match-up")
    ada.shows("From the deckBlack Lung Cabin Boy")
    ada.tap("Close")
    assert count_combat_taps(ada, ben) <= MAX_COMBAT_TAPS


def test_a_phone_does_not_offer_a_hidden_card_that_its_own_deck_lacks(new_phone):
    phone = new_phone()
    join_guardians(phone, side("a1"), side("a4"), seat="Ada")
    phone.expand("Use a card that is not shown yet")
    own_button = phone.page.get_by_role("button", name=re.compile("Muldoon.*Ada"))
    expect(own_button).to_be_visible()
    save_and_choose_deck(phone, GIANTS)
    expect(own_button).to_have_count(0)


def test_the_picker_starts_with_the_survivors_of_that_stack(new_phone):
    moves = [
        {"type": "march", "player": "p1", "path": ["b2", "b3"]},
        match_up("thackle", "archer"),
        match_up("mule", "axeman"),
        {"type": "end_combat", "player": "p1", "retreat": "b4"},
    ]
    phone = new_phone()
    join_guardians(phone, side("b2"), side("b3", "a3"), moves)
    move_stack(phone, "a3", "b3")
    phone.tap("Match-up")
    phone.shows("Last seen in this stackThackle Shown in this gameMule Axeman Archer")
    phone.tap("Thackle")
    # The Axeman survived under Ben's other Shield.
    phone.shows("Ben's creatureShown in this gameAxeman Archer")


@uses_snapshot
def test_a_lackey_file_is_saved_without_the_server_and_sets_up_a_game(new_phone, server):
    strongholds = {"khnumian_left": 1, "khnumian_center": 1, "khnumian_right": 1}
    text = lackey_file({"golden_fleecer": 5, "swamp": 52, RAK_NAM: 1} | strongholds)
    file = {"name": "Fleece.dek", "mimeType": "text/xml", "buffer": f"\ufeff{text}".encode()}
    phone, sent = new_phone(width=320), []
    copy_snapshot_to(phone, server)
    phone.page.context.on("request", lambda it: sent.append(f"{it.url} {it.post_data}"))
    phone.fill_new_table("Guardians", ["Ada", "Ben"])
    phone.tap("My decks", "Add a deck")
    phone.top_layer.get_by_label("Open a list").set_input_files(file)
    expect_rules_status(phone, "ready")
    phone.shows("This deck of 57 cards is legal.")
    assert find_faults(phone) == []
    phone.tap("Save the deck", "Close", "Start", "Everyone")
    phone.enter("Fleece", max_taps=1)
    expect_tallies(phone, "p1", stones=7)
    set_up = json.loads(next(each for each in sent if "/moves" in each).split(" ", 1)[1])["move"]
    assert (set_up["guardian"], set_up["stronghold"], set_up["deck"]) == (RAK_NAM, "khnumian", 57)
    assert [each for each in sent if "fleece" in each.lower()] == []

    other = new_phone()
    for each in phone, other:
        open_backup_sheet(each)
    restore_backup(other, save_backup(phone))
    other.shows("Settings restored")
    other.tap("Close", "Guardians", "My decks", "Edit Fleece", "Delete the deck", "Delete the deck")
    other.lacks("Fleece")
