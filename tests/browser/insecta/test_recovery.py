"""The recoveries, through Insecta's own screens."""

from tests.browser.insecta.steps import cell, place, scores, sit_down


def move(type, player, **fields):
    return {"type": type, "player": player, **fields}


SPACE_3 = move("take_space", "p1", space=3, choices=[{"kind": "drawn", "id": "a"}])


def test_a_breach_is_fixed_or_recorded_anyway_and_a_tile_is_corrected(new_phone):
    phone = new_phone()
    sit_down(phone, [SPACE_3, move("collect", "p1")])
    place(phone, "0,0", "No")
    phone.tap("Something else", "Collect")
    phone.shows("No unused “Collect” icon is left this turn. (This is our reading of the rules.)")
    phone.enter("Fix: Collect", "Set to 1")
    phone.enter("Confirm")
    place(phone, "1,0", "Record anyway", "Yes")
    scores(phone, 2, 0)

    phone.tap("Correct something", "Tiles in the collection")
    phone.touch(cell(phone, "0,0"))
    phone.touch(phone.front.get_by_label("A favourite"))
    phone.enter("Confirm")
    scores(phone, 4, 0)
    place(phone, "1,0", "Remove")
    scores(phone, 2, 0)
    phone.tap("Close", "Close", "Score")
    phone.shows("One insect may meet another only corner to corner.")


def test_a_tile_forgotten_last_round_is_placed_in_its_own_turn(new_phone):
    phone = new_phone()
    ben = move("take_space", "p2", space=1), move("end_turn", "p2")
    unplaced = move("end_turn", "p1", choices=[{"kind": "give_back"}])
    sit_down(phone, [SPACE_3, move("collect", "p1"), unplaced, *ben])
    phone.tap("History", "Ada: End turn", "Insert before")
    phone.touch(cell(phone, "0,0"))
    phone.tap("Yes")
    phone.shows("Stack in Asia A −1 (8 → 7)")
    phone.enter("Amend the game")
    phone.shows("Round 2")
    scores(phone, 2, 0)


def test_a_game_is_entered_midway(new_phone):
    phone = new_phone()
    phone.start("Insecta", ["Ada", "Ben"])
    phone.touch(phone.front.get_by_label("The game has already begun"))
    phone.fill("Round", 4)
    phone.tap("Start")
    phone.shows("Ada · Score track:")
    for label in "Score track", "Journal fragments":
        phone.front.get_by_label(label).first.fill("0")
    ben = phone.front.get_by_role("group", name="Ben", exact=True)
    ben.get_by_label("Researcher").select_option(label="Mary Kingsley")
    ben.get_by_label("Score track").fill("11")
    ben.get_by_label("Journal fragments").fill("2")
    ben.get_by_label("Medal 2: step from the foot").first.fill("2")
    phone.front.get_by_label("Whose turn").select_option(label="Ben")
    phone.tap("Start", "Everyone")
    phone.shows("Round 4")
    phone.shows("Autumn–winter")
    phone.enter("Enter what the fragments score", "4")
    scores(phone, 0, 15)
    phone.tap("Board")
    phone.shows("Medal 2 at ?: not entered yet, Ben")
