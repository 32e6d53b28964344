"""Guardians with counters only."""

from playwright.sync_api import expect

from tests.browser.guardians.helpers import join_in_combat
from tests.browser.support.audit import find_faults


def counter_button(phone, seat, name):
    return phone.page.locator(f".counters.{seat}").get_by_role("button", name=name)


def test_a_game_switches_to_counters_in_combat_shows_draws_and_is_won_by_lands(new_phone):
    phone = new_phone()
    join_in_combat(phone)
    phone.enter("Menu", "Keep only counters")
    phone.shows("Finish the combat on b3 at the table")
    with phone.expect_entry(max_taps=1):
        phone.tap_on(counter_button(phone, "p1", "More: Lands"))
        expect(counter_button(phone, "p2", "Lands: 2")).to_be_visible()
    phone.enter("End the turn", max_taps=1)
    phone.shows("Ada draws 4")
    phone.shows("Ben draws 3")
    assert find_faults(phone) == []

    phone.enter("Ben is first", max_taps=1)
    with phone.expect_entry(max_taps=2):
        for _ in range(2):
            phone.tap_on(counter_button(phone, "p2", "Less: Lands"))
    phone.shows("Ada holds all six lands, and wins if the turn ends so.")
    phone.enter("End the turn")
    phone.shows("Ada held all six disputed lands at the end of a turn.")
