"""Guardians: double taps, duplicate entries from two phones, typos and refusals."""

from playwright.sync_api import expect

from tests.api.samples import enter
from tests.api.server_client import ServerClient
from tests.browser.guardians.helpers import (
    enter_card,
    expect_tallies,
    expect_totals,
    join_guardians,
    join_in_combat,
    match_up,
    pick_card,
    search_for,
    tap_spaces,
    type_ogre,
)
from tests.browser.support.audit import find_faults
from tests.client import TableClient
from tests.trackers.guardians.scenario import TURNED, side


def enter_from_another_device(server, table, move):
    enter(TableClient(ServerClient(server), table["id"], table["token"]), move)


def tap_outside(phone):
    phone.top_layer.dispatch_event("click")


def test_a_double_tap_lays_one_terrain(new_phone):
    phone = new_phone()
    join_guardians(phone, side("a2"), side("a3"), phase="settlement")
    phone.double_tap("Face-down")
    phone.shows("Ben: which Terrain goes on a3?")
    phone.enter("Swamp")
    phone.expect_revision(2)
    expect_tallies(phone, "p1", stones=6)
    expect_tallies(phone, "p2", stones=6)


def test_a_match_up_that_both_players_enter_counts_once(new_phone, server):
    ben = new_phone()
    table = join_in_combat(ben, seat="Ben")
    ben.tap("Fight it card by card", "Match-up")
    pick_card(ben, "wild nymph", "Wild Nymph")
    enter_from_another_device(server, table, match_up("wild_nymph", "axeman"))
    ben.expect_revision(2)
    pick_card(ben, "axe", "Axeman")
    ben.shows("Already done")
    ben.tap("Discard", "Close")

    ben.tap("Match-up")
    pick_card(ben, "wild nymph", "Wild Nymph")
    pick_card(ben, "axe", "Axeman")
    ben.shows("These creatures are already in the match-up.")
    assert ben.revision == 2


def test_the_second_player_to_end_the_turn_is_told_that_it_is_done(new_phone, server):
    ben = new_phone()
    table = join_guardians(ben, seat="Ben", phase="settlement")
    stalled = []
    ben.page.route("**/moves", lambda route: stalled.append(route))
    ben.tap("End the turn")
    enter_from_another_device(server, table, {"type": "end_turn", "player": "p1"})
    ben.expect_revision(1)
    stalled[0].continue_()
    ben.shows("Already done")
    ben.lacks("That cannot be done now")


def test_the_defender_sees_their_loss_and_history_names_the_space_and_target(new_phone, server):
    ada, ben = new_phone(), new_phone()
    table = join_in_combat(ada, seat="Ada")
    ben.join(table["code"], "Ben")
    ben.shows("Ada: Move b2–b3")
    enter_from_another_device(server, table, match_up("wild_nymph", "archer"))
    ada.expect_revision(2)
    ada.enter("Archer", "Bribe: Gold")
    ada.enter("State the outcome", "Ada wins Ben is wiped out")
    ben.shows("Shield off b3")
    ada.lacks("Shield off b3")
    ada.tap("History")
    ada.shows("Ada: Bribe: Gold → Archer")
    ada.shows("Ada wins the combat (b3)")


def test_a_typed_card_survives_a_tap_outside_a_refusal_and_an_undo(new_phone):
    phone = new_phone()
    join_in_combat(phone)
    phone.tap("Fight it card by card", "Ada plays", "Command card")
    type_ogre(phone)
    phone.tap("Save the card")
    phone.shows("Vitality: Fill this in")
    phone.fill("Vitality", 9)
    tap_outside(phone)
    phone.enter("A card that is not listed", "Save the card")
    phone.shows("Our Ogre is not a command card.")
    phone.tap("Discard")
    expect(phone.button("Our Ogre")).to_contain_text("External 9")
    phone.tap("Close")
    phone.enter("Undo")

    phone.tap("Match-up")
    search_for(phone, "our ogre")
    expect(phone.button("Our Ogre")).to_contain_text("Only on this phone.")
    phone.enter("Our Ogre")
    phone.shows("Ben's creature")
    enter_card(phone, "axe", "Axeman")
    expect_totals(phone, 11, 7)
    phone.tap("Look up a card")
    pick_card(phone, "our ogre", "Our Ogre")
    phone.shows("This card is in play")


def test_a_retyped_card_is_listed_once_and_deleted_and_an_edited_card_is_reset(new_phone):
    ada, ben = new_phone(), new_phone()
    ben.join(join_guardians(ada, side("a1"), seat="Ada")["code"], "Ben")
    ada.tap("Look up a card")
    type_ogre(ada, Vitality=90)
    ada.enter("Save the card")
    expect(ada.button("Our Ogre")).to_be_visible()
    ada.tap("Close")
    ada.enter("Undo")
    ada.tap("Look up a card")
    type_ogre(ada, Vitality=9)
    ada.enter("Save the card")
    expect(ada.top_layer.get_by_role("button", name="Our Ogre")).to_have_count(1)
    ada.lacks("External 90")

    ben.expect_revision(3)
    ben.tap("Look up a card")
    pick_card(ben, "our ogre", "Our Ogre")
    assert find_faults(ben) == []
    ben.enter("Delete the card", "Delete the card")
    ada.expect_revision(4)
    ada.lacks("Our Ogre")

    ben.fill("Card name", "axeman")
    ben.tap("Axeman")
    ben.fill("Vitality", 70)
    ben.enter("Save the card")
    ben.enter("Axeman Mortal 70", "Reset the card", "Reset the card")
    ben.lacks("Mortal 70")
    ben.tap("Close", "History")
    ben.lacks("own_")


def test_counting_survivors_against_the_guardian_warns_before_the_stack_is_lost(new_phone):
    phone = new_phone()
    moves = [
        {"type": "attack_guardian", "player": "p1", "space": "b4"},
        {"type": "match_up", "player": "p1", "creatures": {"p1": "thackle"}},
    ]
    join_guardians(phone, side("b4"), moves=moves, strongholds={"b4": {"rubble": True}})
    phone.tap("Count survivors")
    phone.shows("Ada loses the whole stack")
    phone.tap("Close", "Ada plays", "Creature left in hand")
    with phone.expect_entry():
        pick_card(phone, "axem", "Axeman")
    phone.enter("Count survivors", "Confirm")
    expect_tallies(phone, "p2", captured="0/5")


def test_a_stack_and_a_deck_are_checked_without_an_entry_and_saved_but_hidden(new_phone):
    phone = new_phone()
    join_guardians(phone, side("a1"))
    phone.tap("Check a stack", "Add a card")
    type_ogre(phone, Vitality=9)
    phone.tap("Save the card")
    phone.shows("9/30")
    tap_outside(phone)
    phone.tap("Check a deck")
    phone.fill("Deck list", "rak nam\nKhnumian\n\n3 Archer\nSWAMP x50\nSwordsmen\nOur Ogre")
    phone.page.reload()

    phone.tap("Check a stack")
    phone.lacks("Our Ogre")
    phone.tap("Show what was last checked")
    phone.shows("9/30")
    for name in "Watcher", "Thackle":
        phone.tap("Add a card")
        pick_card(phone, name, name)
    phone.shows("These creatures stack to 41; the limit is 30.")
    phone.tap("Close", "Check a deck", "Show what was last checked", "Send the list to the server")
    phone.shows("This deck of 55 cards is legal.")
    phone.shows("“Swordsmen” was read as Swordsman.")
    assert phone.revision == 0


def test_a_combat_opens_scrolled_to_the_top_and_its_small_board_has_a_width(new_phone):
    phone = new_phone()
    phone.page.set_viewport_size({"width": 360, "height": 560})
    join_guardians(phone, side("a2"), side("a1", "c4"), strongholds={"a1": {"rubble": True}})
    tap_spaces(phone, "a2", "a1")
    phone.page.locator("main").evaluate("main => main.scrollTo(0, 120)")
    phone.enter("Move")
    expect(phone.page.locator(".g-prompt")).to_be_in_viewport(ratio=1)
    # WebKit stretches an SVG that has no width.
    expect(phone.page.locator(".g-mini-board")).to_have_attribute("width", "72")


def test_illegal_moves_can_be_tried_and_show_their_reasons(new_phone):
    phone = new_phone()
    join_guardians(phone, side("b2"), side(stacks={"b3": TURNED}))

    def expect_refusal(button, message, *then):
        phone.tap(button)
        phone.shows(message)
        phone.tap("Discard", *then)

    tap_spaces(phone, "b2")
    phone.tap("Other options")
    expect_refusal("Attack the Guardian", "only from enemy rubble")
    expect_refusal("Reinforce b1", "b1 has none", "Close")
    tap_spaces(phone, "b3")
    phone.tap("Name the flyers")
    pick_card(phone, "axe", "Axeman")
    expect_refusal("Fly", "Axeman does not fly.", "Axeman")
    phone.enter("Fly")

    phone.expand("Say where the loser goes")
    phone.tap_on(phone.page.locator("button[data-space=a3]"))
    expect_refusal("Ben wins Ada retreats", "An attacker retreats the way it came, to b2.")
    phone.expand("Say where the loser goes")
    phone.enter("Ben wins Ada retreats")
    expect_refusal("End the turn", "The stack on b2 must get Terrain")
    phone.enter("Swamp")
    tap_spaces(phone, "b2")
    expect_refusal("Woods", "b2 needs no Terrain now.")
