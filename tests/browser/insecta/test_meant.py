"""Insecta with real fingers: the books hold what somebody meant, and nothing typed is lost."""

from playwright.sync_api import expect

from tests.browser.insecta.steps import place, scores, sit_down

DRAWN = [{"kind": "drawn", "id": "a"}]


def space(number):
    return {"type": "take_space", "player": "p1", "space": number, "choices": DRAWN}


def test_a_ladder_takes_one_answer_from_a_double_tap_and_outlasts_a_cancel_and_undo(new_phone):
    phone = new_phone()
    sit_down(phone, [space(2)])
    ladder = "Medal", "Medal 2: enter its ladder", "2", "2", "4", "4", "The first"
    phone.tap(*ladder, "More: VP", "More: VP")
    phone.double_tap("Done")
    phone.shows("What does the step numbered 4 give?")
    expect(phone.button("Done")).to_have_count(0)

    phone.tap("More: VP", "Close")
    phone.enter(*ladder, "Done: 2 VP", "Done: 1 VP")
    scores(phone, 3, 0)
    phone.enter("Undo")
    phone.tap(*ladder, "Done: 2 VP")
    phone.double_tap("Clear")
    phone.enter("It gives nothing")
    scores(phone, 2, 0)


def test_history_says_where_a_tile_went_and_the_next_player_is_asked_about_a_letter(new_phone):
    phone = new_phone()
    seals = [{"type": "take_letter", "player": "p1", "seal": seal} for seal in ("red", "blue")]
    sit_down(phone, [space(4), *seals])
    place(phone, "0,0")
    place(phone, "1,-1")
    phone.tap("Ben", "Space 1")
    phone.shows("This ends the turn of Ada, who may still have a letter to score.")
    phone.tap("Close", "History")
    phone.shows("Place: Letter (1 right, 1 up from the first tile)")
    phone.lacks("Ben: Space 1")


def test_a_tile_leaves_the_box_only_once_that_is_confirmed(new_phone):
    phone = new_phone()
    sit_down(phone)
    phone.tap("Correct something", "The table", "Icons and bonuses in our box")
    phone.double_tap("Forget this ladder")
    phone.shows("must be entered again")
    phone.enter("Forget it")
    phone.lacks("Forget this ladder")
