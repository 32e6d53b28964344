"""Corrections on Insecta's screens."""

from playwright.sync_api import expect

from tests.browser.insecta.helpers import cell, expect_scores, join_insecta, place_tile
from tests.trackers.insecta.scenario import INSECT, placing, value


def move(type, player, **fields):
    return {"type": type, "player": player, **fields}


SPACE_3 = move("take_space", "p1", space=3, choices=[{"kind": "drawn", "id": "a"}])


def test_a_breach_is_fixed_or_recorded_anyway_and_a_tile_is_corrected(new_phone):
    phone = new_phone()
    join_insecta(phone, [SPACE_3, move("collect", "p1")])
    place_tile(phone, "0,0", "No")
    phone.tap("Something else", "Collect")
    phone.shows("No unused “Collect” icon is left this turn. (This is our reading of the rules.)")
    phone.enter("Fix: Collect", "Set to 1")
    phone.enter("Confirm")
    place_tile(phone, "1,0", "Record anyway", "Yes")
    expect_scores(phone, 2, 0)

    phone.tap("Correct something", "Tiles in the collection")
    phone.tap_on(cell(phone, "0,0"))
    phone.tap_on(phone.top_layer.get_by_label("A favourite"))
    phone.enter("Confirm")
    expect_scores(phone, 4, 0)
    place_tile(phone, "1,0", "Remove")
    expect_scores(phone, 2, 0)
    phone.tap("Close", "Close", "Score")
    phone.shows("One insect may meet another only corner to corner.")


def test_a_tile_forgotten_last_round_is_placed_in_its_own_turn(new_phone):
    phone = new_phone()
    ben = move("take_space", "p2", space=1), move("end_turn", "p2")
    unplaced = move("end_turn", "p1", choices=[{"kind": "give_back"}])
    join_insecta(phone, [SPACE_3, move("collect", "p1"), unplaced, *ben])
    phone.tap("History", "Ada: End turn", "Insert before")
    phone.tap_on(cell(phone, "0,0"))
    phone.tap("Yes")
    phone.shows("Stack in Asia A −1 (8 → 7)")
    phone.enter("Amend the game")
    phone.shows("Round 2")
    expect_scores(phone, 2, 0)


def test_a_tile_placed_at_the_end_of_a_turn_is_in_history_and_moves_with_its_points(new_phone):
    phone = new_phone()
    own = {"collection": {"0,0": INSECT}, "held": {"letters": 2}}
    first = move("place", "p1", **placing("letters", "1,0"))
    scored = move("score_letter", "p1", cell="1,0", choices=[value("points", 7)])
    join_insecta(phone, [SPACE_3, first, scored], position={"players": {"p1": own}})
    phone.tap("End turn")
    phone.tap_on(cell(phone, "0,1"))
    phone.expect_revision(7)

    # The two letters were entered the wrong way round.
    phone.tap("History")
    phone.tap_on(phone.top_layer.get_by_role("button", name="Ada: Place").last)
    phone.tap("Move this tile")
    phone.tap_on(cell(phone, "0,1"))
    phone.tap("Make its choices again")
    expect(phone.top_layer.locator(".insecta-grid > :is(.insect, .letter)")).to_have_count(2)
    phone.tap_on(cell(phone, "1,0"))
    phone.enter("Amend the game")
    phone.tap("Ada", "Play")
    expect(cell(phone, "0,1")).to_contain_text("7 VP")
    expect_scores(phone, 7, 0)


def test_a_tile_is_moved_beside_one_that_was_entered_after_it(new_phone):
    phone = new_phone()
    own = {"collection": {"0,0": INSECT}, "held": {"letters": 1, "asia_a": 1}}
    letter = move("place", "p1", **placing("letters", "1,0"))
    insect = move("place", "p1", **placing("asia_a", "1,1"))
    made = join_insecta(phone, [SPACE_3, letter, insect], position={"players": {"p1": own}})

    def move_letter(answer):
        phone.tap("History")
        phone.tap_on(phone.page.locator("main").get_by_role("button", name="Ada: Place").last)
        phone.tap("Move this tile")
        phone.tap_on(cell(phone, "2,1"))
        phone.tap(answer)

    def outcome():
        state = phone.call_api(f"/tables/{made['id']}", token=made["token"])["state"]
        return sorted(state["players"]["p1"]["collection"]), state["overruled"]

    move_letter("It was placed against the rule")
    phone.enter("Record anyway", "Amend the game")
    assert outcome() == (["0,0", "1,1", "2,1"], 1)
    phone.enter("Undo")
    with phone.expect_entry():
        move_letter("Its neighbour was placed first")
    assert outcome() == (["0,0", "1,1", "2,1"], 0)


def test_a_game_is_entered_midway(new_phone):
    phone = new_phone()
    phone.fill_new_table("Insecta", ["Ada", "Ben"])
    phone.tap_on(phone.top_layer.get_by_label("The game has already begun"))
    phone.fill("Round", 4)
    phone.tap("Start")
    phone.shows("Ada · Score track:")
    for label in "Score track", "Journal fragments":
        phone.top_layer.get_by_label(label).first.fill("0")
    ben = phone.top_layer.get_by_role("group", name="Ben", exact=True)
    ben.get_by_label("Researcher").select_option(label="Mary Kingsley")
    ben.get_by_label("Score track").fill("11")
    ben.get_by_label("Journal fragments").fill("2")
    ben.get_by_label("Medal 2: step from the foot").first.fill("2")
    phone.top_layer.get_by_label("Whose turn").select_option(label="Ben")
    phone.tap("Start", "Everyone")
    phone.shows("Round 4")
    phone.shows("Autumn–winter")
    phone.enter("Enter what the fragments score", "4")
    expect_scores(phone, 0, 15)
    phone.tap("Board")
    phone.shows("Medal 2 at ?: not entered yet, Ben")
