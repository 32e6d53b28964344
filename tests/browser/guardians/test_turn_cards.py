"""Cards that act outside a combat."""

from playwright.sync_api import expect

from tests.browser.guardians.helpers import join_guardians, move_stack, pick_card, space, tap_spaces
from tests.browser.support.audit import find_faults
from tests.trackers.guardians.scenario import side, terrain


def test_effects_show_on_the_board_and_change_where_a_stack_can_go(new_phone):
    phone = new_phone()
    join_guardians(phone, side("a1", "c1"), side("b4"), terrain=terrain("p1", "woods", "a2", "b2"))
    phone.tap("Spell or item")
    pick_card(phone, "force barr", "Force Barrier")
    phone.shows("Which space")
    with phone.expect_entry(max_taps=1):
        tap_spaces(phone, "b3")
    expect(space(phone, "b3").locator(".g-effect")).to_have_text("Force Barrier")
    phone.expand("Use a card that is not shown yet")
    phone.tap_on(phone.button("First Mate Muldoon").first)
    phone.shows("Which stack")
    with phone.expect_entry(max_taps=1):
        tap_spaces(phone, "a1")
    expect(space(phone, "a1").locator(".g-effect")).to_have_text("First Mate Muldoon")
    move_stack(phone, "a1", "c2", "Move a1–a2–b2–c2")
    expect(space(phone, "c2").locator(".g-effect")).to_have_text("First Mate Muldoon")
    assert find_faults(phone) == []
