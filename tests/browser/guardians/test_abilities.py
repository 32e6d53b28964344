"""Abilities on a phone, and the smallest screen."""

from playwright.sync_api import expect

from tests.browser.guardians.helpers import (
    enter_card,
    join_guardians,
    join_in_combat,
    move_stack,
    pick_card,
    search_for,
    space,
    tap_spaces,
)
from tests.browser.support.audit import find_faults
from tests.trackers.guardians.scenario import side


def enter_match_up(phone, south, north):
    phone.tap("Match-up")
    pick_card(phone, south, south)
    enter_card(phone, north, north)


def test_abilities_show_in_the_list_of_cards_and_in_a_match_up_and_can_be_overridden(new_phone):
    abilities = {"bonus": 3, "area": 4}
    ogre = {"name": "Our Ogre", "kind": "creature", "vitality": 9, "abilities": abilities}
    edit = {"op": "set", "key": "box.cards.own_o", "value": ogre}
    phone = new_phone(width=320)
    join_in_combat(phone, moves=[{"type": "adjust", "edits": [edit]}])
    phone.tap("Look up a card")
    search_for(phone, "our ogre")
    expect(phone.button("Our Ogre")).to_contain_text("+3 Area attack of 4")
    phone.tap("Close")

    enter_match_up(phone, "Cherub", "Gorgal Skag")
    phone.shows("3 Vitality +6 Cherub")
    enter_match_up(phone, "Merchant", "Axeman")
    phone.shows("Axeman is destroyed")
    assert find_faults(phone) == []
    phone.enter("Instead: Ben wins", max_taps=1)
    phone.shows("Merchant is beaten")
    enter_match_up(phone, "Slatch Willer", "Archer")
    phone.enter("Use Slatch Willer", "2", max_taps=2)
    phone.shows("+10 Slatch Willer")
    assert find_faults(phone) == []
    phone.tap("Ben plays", "Spell or item")
    enter_card(phone, "ballant", "St. Ballantine")
    phone.shows("Archer is destroyed")


def is_uncovered(element):
    return element.evaluate(
        """(element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            const at = (down) => document.elementFromPoint(x + width / 2, y + height * down);
            return [0.1, 0.9].every((down) => element.contains(at(down)));
        }"""
    )


def test_own_strongholds_and_the_selected_shield_are_visible_on_the_smallest_phone(new_phone):
    phone = new_phone(width=320)
    phone.page.set_viewport_size({"width": 320, "height": 568})
    drawn = {"draw": {"base": 3, "lands": 0, "up_card": 1, "cards": 4}}
    join_guardians(phone, side("b1", **drawn), side("b4", **drawn), phase="organise", seat="Ada")
    assert is_uncovered(space(phone, "b1"))
    phone.enter("All placed", "9", "2")
    tap_spaces(phone, "b1")
    assert is_uncovered(space(phone, "b1"))
    assert is_uncovered(phone.button("Stay on b1"))


def test_the_main_buttons_stay_visible_beside_abilities_on_the_smallest_phone(new_phone):
    phone = new_phone(width=320)
    phone.page.set_viewport_size({"width": 320, "height": 568})
    drawn = {"draw": {"base": 3, "lands": 0, "up_card": 0, "cards": 3}, "deck": 40}
    join_guardians(phone, side("b2", **drawn), side("b3", **drawn), phase="organise")
    phone.shows("Discard the Up-card")
    assert is_uncovered(phone.button("All placed"))
    phone.enter("All placed", "9", "2")
    move_stack(phone, "b2", "b3")
    enter_match_up(phone, "Slatch Willer", "Archer")
    phone.shows("Use Slatch Willer")
    assert is_uncovered(phone.button("Match-up"))
    assert is_uncovered(phone.button("Use Slatch Willer"))
