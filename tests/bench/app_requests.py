"""The options that the app asks for in a game of Mars, each request as its list of `types`.

A browser test holds this against the app itself.
"""

SHORTCUTS = ["buy_cards", "first_action", "card_action", "convert_plants", "convert_heat"]
PROJECTS = [["standard_project"], ["convert_plants", "convert_heat"]]
HONOURS = [["claim_milestone"], ["fund_award"]]
SHEETS = {"standard_project": PROJECTS, "claim_milestone": HONOURS, "fund_award": HONOURS}


def asked_after_entry(before, after, player):
    was, now = before.players[player], after.players[player]
    if (before.phase, was.corporation) != (after.phase, now.corporation):
        return [SHORTCUTS, []]
    is_on_turn = player in (before.active_player, after.active_player)
    return [SHORTCUTS] if is_on_turn or was != now else []


def asked_by_sheet(move_type):
    return SHEETS.get(move_type, [])
