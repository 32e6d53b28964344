"""Insecta: double taps, refusals and confirmations."""

from playwright.sync_api import expect

from tests.browser.insecta.helpers import cell, expect_scores, join_insecta, place_tile

DRAWN = [{"kind": "drawn", "id": "a"}]


def take_space(number):
    return {"type": "take_space", "player": "p1", "space": number, "choices": DRAWN}


def test_a_ladder_is_not_deleted_or_changed_by_a_double_tap_a_cancel_or_an_undo(new_phone):
    phone = new_phone()
    join_insecta(phone, [take_space(2)])
    phone.tap("Correct something", "The table", "Icons and bonuses in our box")
    phone.double_tap("Forget this ladder")
    phone.shows("must be entered again")
    phone.enter("Forget it")
    phone.lacks("Forget this ladder")
    phone.tap("Close", "Close")

    ladder = "Medal", "Medal 2: enter its ladder"
    phone.tap(*ladder, "2", "More: VP", "More: VP")
    phone.double_tap("Next step")
    expect(phone.button("Claim at")).to_be_disabled()

    phone.tap("4", "More: VP", "Close")
    phone.enter(*ladder, "Next step", "The first", "Claim at 4")
    expect_scores(phone, 3, 0)
    phone.enter("Undo")
    phone.enter(*ladder, "Claim at 2", "The first")
    expect_scores(phone, 2, 0)
    phone.tap("Something else", "Medal", "Medal 2: Higher")
    expect(phone.button("Claim at 4")).to_be_enabled()


def test_illegal_moves_can_be_tried_and_show_their_reasons(new_phone):
    phone = new_phone()
    own = {"collection": {"0,0": {"kind": "letter", "points": 3}}, "actions": {"medal": 1}}
    join_insecta(phone, [take_space(4)], position={"players": {"p1": own}, "ladders": {"1": "x"}})
    for taps, refusal in [
        (["Place anywhere: Insect"], "No such tile was taken this turn."),
        (["Blue seal, from the display"], "A blue seal draws from the deck"),
        (["2"], "Ada has already taken a space"),
        (["Declare any number for Medal 1", "1"], "This medal needs at least 2."),
        (["Power 1"], "uncovers one. (This is our reading of the rules.)"),
    ]:
        phone.tap("Something else", *taps)
        phone.shows(refusal)
        phone.tap("Discard")
    phone.tap_on(cell(phone, "0,0"))
    phone.shows("pays only once")


def test_history_says_where_a_tile_went_and_the_next_player_is_asked_about_a_letter(new_phone):
    phone = new_phone()
    seals = [{"type": "take_letter", "player": "p1", "seal": seal} for seal in ("red", "blue")]
    join_insecta(phone, [take_space(4), *seals])
    place_tile(phone, "0,0")
    place_tile(phone, "1,-1")
    phone.tap("Ben", "Space 1")
    phone.shows("This ends the turn of Ada, who may still have a letter to score.")
    phone.tap("Discard", "History")
    phone.shows("Place: Letter (1 right, 1 up from the first tile)")
    phone.lacks("Ben: Space 1")
