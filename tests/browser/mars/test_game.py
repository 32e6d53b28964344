"""A whole game on two phones, by tapping. The expected score is worked out from the rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.mars.helpers import pick_card, place_tile, stock

# Every ocean area that prints plants. The ninth ocean is the bonus at 0 °C.
OCEANS = ["D8", "E4", "E5", "E6", "F6", "F7", "F8", "A2"]
# A chain over spaces that print no plants. B3, B4, C3, C5 touch Ben's city on C4.
GREENERIES = ["C3", "C5", "B3", "B4", "B2", "B5", "C2", "C6", "A3", "B1", "C1", "C7", "A1"]


def project(name, *spaces):
    def enter(phone):
        phone.tap("Standard projects", name)
        for space in spaces:
            place_tile(phone, space)

    return enter


def card(number):
    return lambda phone: (pick_card(phone, number), phone.tap("Confirm"))


def milestone_or_award(name):
    return lambda phone: phone.tap("Milestones & awards", name)


def adas_plan():
    """Pairs of a price and an action. Ben's oxygen bonus comes before her 14th asteroid."""
    yield 2, card("119")  # Dust Seals, 1 point
    yield from ((18, project("Aquifer", space)) for space in OCEANS)
    yield 8, milestone_or_award("Landlord")
    for step in range(1, 19):
        yield 14, project("Asteroid", *(["I5"] if step == 14 else []))


def bens_plan():
    yield 4, card("049")  # Tardigrades, 1 point for every 4 microbes
    yield 25, project("City", "C4")
    yield from ((23, project("Greenery", space)) for space in GREENERIES)
    yield 8, milestone_or_award("Gardener")
    yield 23, project("Greenery", "D2")


def take_turn(phone, plan):
    """The next action of the plan if there is money for it; else End turn or Pass."""
    with phone.expect_entry():
        if plan and plan[0][0] <= int(stock(phone, "megacredits").inner_text()):
            plan.pop(0)[1](phone)
        else:
            phone.tap_on(phone.page.locator(".turn-buttons button").last)


@pytest.mark.usefixtures("double_taps")
def test_two_phones_play_a_whole_game(new_phone):
    ada, ben = new_phone(), new_phone()
    ada.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    ada.tap("Start")
    ben.join(ada.join_code().lower(), "Ben")
    ada.tap("Ada")

    def enter_and_sync(phone, *names):
        phone.enter(*names)
        sync_with(phone)

    def sync_with(phone):
        for each in (ada, ben):
            each.expect_revision(phone.revision)

    enter_and_sync(ben, "CrediCor", "1")
    enter_and_sync(ada, "Teractor", "1")

    players = {"Ada": (ada, list(adas_plan())), "Ben": (ben, list(bens_plan()))}
    heading, microbes, tardigrades_used = ada.page.locator("h1"), 0, None
    while "Final greeneries" not in (now := heading.inner_text()):
        if "Research" in now:
            enter_and_sync(ben, "0")
            enter_and_sync(ada, "0")
            continue
        phone, plan = players[ada.page.locator(".waited-on b").inner_text()]
        if phone is ben and ben.revision > 6 and microbes < 4 and tardigrades_used != now:
            enter_and_sync(ben, "Tardigrades")
            microbes, tardigrades_used = microbes + 1, now
        else:
            take_turn(phone, plan)
            sync_with(phone)

    # Ada's oceans gave her 2 + 2 + 2 + 2 + 1 + 1 + 1 plants: one greenery, which raises nothing.
    with ada.expect_entry():
        ada.tap("Final greenery")
        place_tile(ada, "G1")

    for phone in (ada, ben):
        expect(phone.page.locator(".outcome")).to_have_text("Ben wins")
        assert phone.score_sheet() == {
            # Ada: 9 oceans and 18 steps of temperature. Ben: 14 of oxygen, and its bonus step.
            "Terraform rating": [20 + 9 + 18, 20 + 14 + 1],
            "Awards": [0, 5],
            "Milestones": [0, 5],
            "Greeneries": [1, 14],
            "Cities": [0, 4],
            "Cards": [1, 1],
            "Total": [49, 64],
        }
