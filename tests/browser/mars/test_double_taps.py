"""A double tap makes one entry, even if another button appears under the finger."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, join_in_action_phase


def double_tap_enters_once(phone, name):
    revision = phone.revision
    phone.double_tap(name)
    phone.expect_revision(revision + 1)
    expect(phone.page.locator("[aria-busy=true], dialog[open]")).to_have_count(0)
    assert phone.revision == revision + 1


def test_on_a_shared_phone_a_double_tap_never_moves_for_the_next_player(new_phone):
    phone = join_in_action_phase(new_phone(), seat="Everyone", active_player="p1", actions_taken=1)
    double_tap_enters_once(phone, "End turn")
    double_tap_enters_once(phone, "Pass")
    double_tap_enters_once(phone, "Pass")
    double_tap_enters_once(phone, "3")
    phone.shows("Research")


def test_the_last_research_tap_does_not_land_on_pass(new_phone):
    phone = join_in_action_phase(new_phone(), ben={"researched": True}, phase="research")
    double_tap_enters_once(phone, "4")
    phone.shows("Hand 9")
    phone.lacks("Passed")


def test_a_card_that_slides_into_place_is_not_used_and_heat_converts_once(new_phone):
    ada = {"cards": {"tardigrades": {}, "birds": {}, "fish": {}}}
    phone = join_in_action_phase(new_phone(), ada | {"stock": {"heat": 32}}, {"passed": True})
    phone.shows("Heat to temperature")
    double_tap_enters_once(phone, "Tardigrades")
    double_tap_enters_once(phone, "Heat to temperature")
    expect_stock(phone, heat=24)

    phone.page.context.set_offline(True)
    phone.double_tap("Heat to temperature")
    phone.page.context.set_offline(False)
    phone.expect_revision(3)
    phone.enter("Birds")
    expect_stock(phone, heat=16)
