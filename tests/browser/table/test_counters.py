"""The screen that every game's counters share, and how few taps it takes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.audit import faults
from tests.browser.support.connection import cut_off, lock_and_wake, reconnect

COUNTERS = {"tracking": "counters"}
# A busy machine would end a run between two taps. This makes the pause that ends one last for ever.
NO_PAUSE = """() => {
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...rest) => (ms === 1200 ? 0 : wait(then, ms, ...rest));
}"""


def has(phone, name, value):
    expect(phone.button(re.compile(f"^{name}: {value}$"))).to_be_visible()


def counts_in(phone, table):
    history = phone.call(f"/tables/{table['id']}/history", token=table["token"])["moves"]
    return [(it["move"]["player"], it["move"]["counter"], it["move"]["by"]) for it in history]


@pytest.mark.parametrize(
    ("game", "counter", "after"),
    [
        ("Terraforming Mars", "TR", 21),
        ("Guardians", "Shields taken", 1),
        ("Insecta", "Score track", 1),
        ("Godzilla", "Trophies", 1),
    ],
)
def test_the_first_counted_change_is_five_taps_from_the_start_screen(
    new_phone, game, counter, after
):
    phone = new_phone()
    phone.tap(game, "Counters", "Start", "Everyone")
    home = phone.page.locator(".table > main")
    room = home.bounding_box()
    phone.tap(f"More: {counter}")
    has(phone, counter, after)
    phone.reaches(1)
    assert phone.taps == 5
    assert home.bounding_box() == room
    assert faults(phone) == []

    phone.tap("Menu", "All tables", game)
    expect(phone.button("Counters")).to_have_attribute("aria-pressed", "true")


def test_a_run_of_taps_is_one_entry_that_nothing_loses_and_undo_takes_back(new_phone):
    phone = new_phone()
    table = phone.sit_down("mars", ["Ada", "Ben"], seat="Ada", options=COUNTERS)
    phone.page.evaluate(NO_PAUSE)
    phone.tap(*["More: Steel"] * 3, "More: Heat", "More: Heat")
    has(phone, "Heat", 2)
    phone.tap("Undo Ada: Heat +2")
    has(phone, "Heat", 0)

    phone.tap("More: Plants", "Less: Plants", "More: Energy", "More: Energy")
    phone.page.reload()
    phone.reaches(2)
    phone.page.evaluate(NO_PAUSE)

    # The taps up to the floor stand, and the one past it is refused.
    phone.tap(*["Less: Steel"] * 4)
    phone.shows("It cannot go below 0")
    phone.tap("Discard")
    phone.enter(re.compile("^M€: 0"), "4", "2", "Set to 42", taps=4)

    home = phone.page.locator(".table > main")
    room = home.bounding_box()
    cut_off(phone)
    phone.tap("Less: M€", "Less: M€", "More: Titanium")
    has(phone, "M€", 40)
    expect(phone.button("2 waiting")).to_be_visible()
    assert home.bounding_box() == room
    reconnect(phone)
    phone.reaches(6)
    has(phone, "M€", 40)
    assert [count[1:] for count in counts_in(phone, table)] == [
        ("steel", 3),
        ("energy", 2),
        ("steel", -3),
        ("megacredits", 42),
        ("megacredits", -2),
        ("titanium", 1),
    ]

    # Another phone runs production in the middle of a run.
    phone.tap("More: Steel production", "More: Steel production")
    produce = {"id": "other", "move": {"type": "produce", "player": "p2"}}
    phone.call(f"/tables/{table['id']}/moves", produce, table["token"])
    phone.reaches(7)
    lock_and_wake(phone)
    phone.enter("Mine came before")
    has(phone, "Steel", 2)


def test_two_phones_count_at_once_and_the_sheet_starts_from_their_counts(new_phone):
    ada, ben = new_phone(), new_phone()
    table = ada.sit_down("insecta", ["Ada", "Ben"], seat="Ada", options=COUNTERS)
    ben.join(table["code"], "Ben")
    for phone in ada, ben:
        phone.page.evaluate(NO_PAUSE)
    for phone in ada, ben, ada, ben, ben:
        phone.tap("More: Score track")
    for revision, phone in enumerate([ada, ben], 1):
        lock_and_wake(phone)
        phone.reaches(revision)
    assert counts_in(ada, table) == [("p1", "track", 2), ("p2", "track", 3)]

    # Both enter the same point of Ada's, and the second is asked.
    ada.reaches(2)
    ben.tap("Ada", "More: Score track")
    ada.tap("More: Score track")
    lock_and_wake(ada)
    ben.reaches(3)
    lock_and_wake(ben)
    ben.shows("Already done")
    ben.tap("Discard")
    has(ben, "Score track", 3)

    ada.enter("Menu", "Enter every move")
    ada.shows("until every piece is entered")
    ada.enter("Menu", "Keep only counters")

    ada.tap("More: Score track", "End the game")
    expect(ada.front.get_by_label("Score track").first).to_have_value("4")
    for label in "Favourite insects", "Continents collected":
        for field in ada.front.get_by_label(label).all():
            field.fill("0")
    ada.enter("Add it up")
    assert ben.score_sheet()["Total"] == [4, 3]
    ben.shows("Ada wins")
    ben.enter("Undo")
    has(ada, "Score track", 4)
