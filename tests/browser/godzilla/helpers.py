"""Helpers for the Tokyo Clash tests. The cards are made up for the tests."""

from playwright.sync_api import expect


def face(name, kaiju, cost, **values):
    return {"name": name, "kaiju": kaiju, "cost": cost, **values}


BOX = {
    "cards": {
        "stomp": face("Stomp", "godzilla", 1, move=2, attack=3),
        "beam": face("Beam", "godzilla", 1, attack=2, range=3),
        "roar": face("Roar", "godzilla", 0, momentum=True, effects={"gain_energy": 2}),
        "stride": face("Stride", "godzilla", 0, move=3),
        "colossus": face("Colossus", "godzilla", 9, enhancement=True),
        "shell": face("Shell", "megalon", 1, defence=2),
    }
}


def join_godzilla(phone, moves=(), players=("Ada", "Ben"), options=None, **rest):
    """Ada is Godzilla and the King, and Ben is Megalon."""
    options = {"box": BOX} | (options or {})
    return phone.join_new_table("godzilla", list(players), moves, options=options, **rest)


def expect_counts(phone, **counts):
    for name, count in counts.items():
        expect(phone.page.locator(f"[data-count={name}] b")).to_have_text(str(count))


def select_option(phone, label, option):
    phone.top_layer.get_by_label(label, exact=True).select_option(label=option)


def play_a_whole_game(phone, *starting):
    phone.fill_new_table("Godzilla", ["Ada", "Ben"])
    select_option(phone, "Ben's kaiju", "Mothra")
    select_option(phone, "King of the Monsters", "Ben")
    phone.tap(*starting)

    phone.tap("New card")
    phone.fill("Name on the card", "Dust Storm")
    phone.fill("Cost", 1)
    phone.tap("More: Attack", "More: Attack", "More: Range")
    phone.enter("Play it", "Damage Ada, 1 away")
    phone.enter("No defence", "One trophy")
    phone.tap("New card", "Tail Slide")
    phone.fill("Cost", 1)
    phone.tap("Play it", "Throw: Tank", "2")
    phone.enter("Small building", "2")
    phone.shows("Buildings on the track: 1.")
    phone.enter("Pass")
    expect_counts(phone, energy=2 - 1 + 1 + 2, hand=4, deck=23, discards=2)
    phone.enter("Tail Slide", "Damage Ben")
    phone.enter("No defence", "One trophy")
    phone.shows("King's token to Ada.")
    phone.enter("Pass")
    phone.enter("Pass")

    phone.enter("0")
    phone.shows("Ada draws 3.")
    phone.enter("1")
    phone.enter("More: Hits on Ada", "Done")
    phone.enter("Done")
    phone.tap("End the round")
    phone.fill("Spaces ahead", 0)
    phone.enter("Confirm")
    phone.shows("Passed: last round")
    expect_counts(phone, energy=2, hand=6)

    for button in "Pass", "Pass", "0", "0", "Nobody was hit", "Done":
        phone.enter(button)
    phone.shows("It has passed a building, so the game is over.")
    phone.enter("End the round")
    phone.enter("1", "Confirm")
    phone.enter("3", "Confirm")
    # Tied on 3, Ada has 2 energy to Ben's 1.
    phone.shows("Ada wins")
    phone.shows("Ada has the most energy, 2 to 1.")
    assert phone.score_sheet()["Total"] == [3, 3]
