"""The requests that the app makes in a game of Mars. One for `/options` is its list of `types`.

tests/browser/mars/test_benchmark_requests.py checks the options against the real app.
The players enter no hands. A hand adds a request to each one for `SHORTCUTS`, and one whenever a
global parameter changes.
"""

STREAM_QUERY = "status=true&epoch=0&after=0"
ALL_TYPES = []
SHORTCUTS = ["buy_cards", "first_action", "card_action", "convert_plants", "convert_heat"]
PROJECTS = [["standard_project"], ["convert_plants", "convert_heat"]]
MILESTONES_AND_AWARDS = [["claim_milestone"], ["fund_award"]]
SHEETS = {
    "standard_project": PROJECTS,
    "claim_milestone": MILESTONES_AND_AWARDS,
    "fund_award": MILESTONES_AND_AWARDS,
}


def requests_after_entry(before, after, player):
    old_mat, new_mat = before.players[player], after.players[player]
    if (before.phase, old_mat.corporation) != (after.phase, new_mat.corporation):
        return [ALL_TYPES]
    is_on_turn = player in (before.active_player, after.active_player)
    return [SHORTCUTS] if is_on_turn or old_mat != new_mat else []


def move_body(move, seen, cautious=True):
    return {"seen": seen, "epoch": "0", "move": move, "anyway": [], "cautious": cautious}


def requests_of_sheet(move_type):
    return SHEETS.get(move_type, [])
