"""The newer maps, and chosen milestones and awards."""

import re

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, fill_sheet, join_in_action_phase
from tests.trackers.mars.samples.colonies import OPTIONS as COLONIES
from tests.trackers.mars.scenario import TERRAFORMED


def add_unlisted(phone, name, verb):
    phone.top_layer.get_by_role("searchbox").fill(name)
    phone.tap(f"{verb} “{name}”")


def test_milestones_and_awards_are_drawn_changed_and_shown_with_everyones_standing(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap_on(phone.page.get_by_label("Choose the milestones and awards"))
    phone.tap_on(phone.page.get_by_label("Turmoil"))
    phone.tap("Hellas", "Milestones")
    phone.shows("TR: 26+")
    phone.lacks("Geologist")
    phone.tap("Done: 0")
    phone.tap_on(phone.page.get_by_label("Turmoil"))
    phone.tap("Vastitas Borealis", "Draw from the pack", "Awards", "Done: 5", "Milestones")
    drawn = phone.top_layer.get_by_role("button", pressed=True)
    for _ in range(5):
        phone.tap_on(drawn.first)
    phone.tap("Manager", "Specialist")
    add_unlisted(phone, "Minimalist", "Add")
    phone.tap("Done: 3", "Start", "Everyone")
    phone.enter("Beginner Corporation")
    phone.enter("Beginner Corporation")
    phone.enter("Standard projects", "Power Plant")

    phone.tap("Milestones & awards")
    standing = re.compile(r"Highest production: 10\+ Ada 1 Ben 0")
    expect(phone.button("Specialist")).to_have_accessible_name(standing)
    phone.enter("Minimalist")
    phone.tap("Board")
    expect(phone.page.locator(".standings li")).to_have_count(3 + 5)
    phone.shows("Claimed by Ada")
    expect(phone.page.locator("[data-space=E5]")).to_have_accessible_name(re.compile("\u22124 M€"))
    expect(phone.page.locator("[data-space=D8]")).to_have_accessible_name("D8")

    phone.page.evaluate("location.hash = '/new/mars'")
    expect(phone.page.get_by_label("Choose the milestones and awards")).to_be_checked()
    phone.lacks("Specialist")


def test_a_chosen_and_an_unlisted_award_are_funded_and_counted_when_the_game_ends(new_phone):
    # Constructor's id is also the name of a property that every JavaScript object has.
    options = COLONIES | {"awards": ["constructor", "banker"]}
    phone = join_in_action_phase(new_phone(), ben={"passed": True}, options=options, **TERRAFORMED)
    phone.tap("Milestones & awards")
    phone.shows("Constructor")
    phone.lacks("Funded by")
    phone.enter("Constructor")
    phone.tap("Milestones & awards")
    phone.shows("Funded by Ada")
    with phone.expect_entry():
        phone.tap("Another award")
        add_unlisted(phone, "Curator", "Fund")
        phone.tap("Confirm")
    expect_stock(phone, megacredits=50 - 8 - 14)
    phone.enter("Pass")
    phone.shows("Curator scores nothing until")
    with phone.expect_entry():
        phone.tap("Count Curator")
        phone.fill("Ada", 2)
        phone.fill("Ben", 3)
        phone.tap("Done")
    phone.shows("Ben wins")
    # They tie for Constructor.
    assert phone.score_sheet()["Awards"] == [5, 5 + 5]


def test_score_only_accepts_the_awards_of_any_map_and_an_unlisted_one(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap("Score only")
    expect(phone.button("Add")).to_be_visible()
    phone.tap("Elysium")
    industrialist = phone.page.get_by_label("Industrialist", exact=True)
    phone.tap_on(industrialist)
    expect(phone.page.get_by_label("Industrialist: steel and energy")).to_have_count(2)
    phone.tap_on(industrialist)
    # Benefactor needs no figure of its own.
    phone.tap_on(phone.page.get_by_label("Benefactor", exact=True))
    phone.tap("Another award", "Founder")
    add_unlisted(phone, "Curator", "Add")
    phone.tap("Done: 3")
    fill_sheet(phone, "Ada", {"Terraform rating": 40, "Founder": 2, "Curator": 1})
    fill_sheet(phone, "Ben", {"Terraform rating": 38, "Founder": 1, "Curator": 1})
    phone.tap("Add")
    assert phone.score_sheet()["Total"] == [40 + 15, 38 + 5]
