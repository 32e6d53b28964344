"""The screen that every game's counters share, and how few taps it takes."""

import re

from playwright.sync_api import expect

from tests.browser.support.audit import find_faults
from tests.browser.support.connection import go_offline, lock_and_wake, reconnect

COUNTERS = {"tracking": "counters"}
# A counter of each game, and its value after one tap.
FIRST_COUNTS = {
    "Terraforming Mars": ("TR", 21),
    "Guardians": ("Shields taken", 1),
    "Insecta": ("Score track", 1),
    "Godzilla": ("Trophies", 1),
}
# Disables the timer that ends a run of taps. On a busy machine it could fire between two taps.
DISABLE_RUN_TIMEOUT = """() => {
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...rest) => (ms === 1200 ? 0 : wait(then, ms, ...rest));
}"""


def expect_counter(phone, name, value):
    expect(phone.button(re.compile(f"^{name}: {value}$"))).to_be_visible()


def stored_counts(phone, table):
    history = phone.call_api(f"/tables/{table['id']}/history", token=table["token"])["moves"]
    return [(it["move"]["player"], it["move"]["counter"], it["move"]["by"]) for it in history]


def test_the_first_counted_change_is_five_taps_from_the_start_screen(new_phone):
    phone = new_phone()
    for game, (counter, after) in FIRST_COUNTS.items():
        phone.visit("/")
        before = phone.taps
        phone.tap(game, "Counters", "Start", "Everyone")
        home = phone.page.locator(".table > main")
        home_box = home.bounding_box()
        phone.tap(f"More: {counter}")
        expect_counter(phone, counter, after)
        phone.expect_revision(1)
        assert phone.taps - before == 5, game
        assert home.bounding_box() == home_box, game
        assert find_faults(phone) == [], game

        phone.tap("Menu", "All tables", game)
        expect(phone.button("Counters")).to_have_attribute("aria-pressed", "true")


def test_a_run_of_taps_is_one_undoable_entry_and_survives_a_reload_or_outage(new_phone):
    phone = new_phone()
    table = phone.join_new_table("mars", ["Ada", "Ben"], seat="Ada", options=COUNTERS)
    phone.page.evaluate(DISABLE_RUN_TIMEOUT)
    phone.tap(*["More: Steel"] * 3, "More: Heat", "More: Heat")
    expect_counter(phone, "Heat", 2)
    phone.tap("Undo Ada: Heat +2")
    expect_counter(phone, "Heat", 0)

    phone.tap("More: Plants", "Less: Plants", "More: Energy", "More: Energy")
    phone.page.reload()
    phone.expect_revision(2)
    phone.page.evaluate(DISABLE_RUN_TIMEOUT)

    # The taps down to 0 count, and the next one is refused.
    phone.tap(*["Less: Steel"] * 4)
    phone.shows("It cannot go below 0")
    phone.tap("Discard")
    phone.enter(re.compile("^M€: 0"), "4", "2", "Set to 42", max_taps=4)

    home = phone.page.locator(".table > main")
    home_box = home.bounding_box()
    go_offline(phone)
    phone.tap("Less: M€", "Less: M€", "More: Titanium")
    expect_counter(phone, "M€", 40)
    expect(phone.button("2 waiting")).to_be_visible()
    assert home.bounding_box() == home_box
    reconnect(phone)
    phone.expect_revision(6)
    expect_counter(phone, "M€", 40)
    assert [count[1:] for count in stored_counts(phone, table)] == [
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
    phone.call_api(f"/tables/{table['id']}/moves", produce, table["token"])
    phone.expect_revision(7)
    lock_and_wake(phone)
    phone.enter("Mine came before")
    expect_counter(phone, "Steel", 2)


def test_two_phones_count_at_once_and_the_sheet_starts_from_their_counts(new_phone):
    ada, ben = new_phone(), new_phone()
    table = ada.join_new_table("insecta", ["Ada", "Ben"], seat="Ada", options=COUNTERS)
    ben.join(table["code"], "Ben")
    for phone in ada, ben:
        phone.page.evaluate(DISABLE_RUN_TIMEOUT)
    for phone in ada, ben, ada, ben, ben:
        phone.tap("More: Score track")
    for revision, phone in enumerate([ada, ben], 1):
        lock_and_wake(phone)
        phone.expect_revision(revision)
    assert stored_counts(ada, table) == [("p1", "track", 2), ("p2", "track", 3)]

    # Both enter the same point of Ada's, and the second is asked.
    ada.expect_revision(2)
    ben.tap("Ada", "More: Score track")
    ada.tap("More: Score track")
    lock_and_wake(ada)
    ben.expect_revision(3)
    lock_and_wake(ben)
    ben.shows("Already done")
    ben.tap("Discard")
    expect_counter(ben, "Score track", 3)

    ada.enter("Menu", "Enter every move")
    ada.shows("until every piece is entered")
    ada.enter("Menu", "Keep only counters")

    ada.tap("More: Score track", "End the game")
    expect(ada.top_layer.get_by_label("Score track").first).to_have_value("4")
    for label in "Favourite insects", "Continents collected":
        for field in ada.top_layer.get_by_label(label).all():
            field.fill("0")
    ada.enter("Add it up")
    assert ben.score_sheet()["Total"] == [4, 3]
    ben.shows("Ada wins")
    ben.enter("Undo")
    expect_counter(ada, "Score track", 4)
