"""The base game's keys and questions."""

from tests.conformance.offers import among_offers

PROJECT_FOR_TILE = {"greenery": "greenery", "city": "city", "ocean": "aquifer"}


def flatten(state):
    for key in ("generation", "phase", "active_player", "temperature", "oxygen", "oceans"):
        yield key, state[key]
    for group in ("tiles", "claims", "milestones", "awards"):
        yield from ((f"{group}.{name}", value) for name, value in state[group].items())
    for seat, player in state["players"].items():
        yield from ((f"{seat}.{key}", player[key]) for key in ("terraform_rating", "hand"))
        for group in ("stock", "production", "tags"):
            yield from ((f"{seat}.{group}.{name}", n) for name, n in player[group].items())
        for card, played in player["cards"].items():
            yield f"{seat}.resources.{card}", played["resources"]


def legal_spaces(phone, ask):
    project = PROJECT_FOR_TILE[ask["tile"]]
    # The question ignores the tile's price, so pay nothing for it.
    move = {"type": "standard_project", "player": ask["player"], "project": project, "payment": {}}
    check = phone.check(move)
    filled_in = check.json["move"]["choices"]
    answers = check.json["question"]["answers"] if check.json["question"] else []
    choices = filled_in + [answer["choice"] for answer in answers if not answer["breaches"]]
    return [choice["space"] for choice in choices if choice["tile"] == ask["tile"]]


QUESTIONS = {
    "legal_spaces": legal_spaces,
    "playable_cards": among_offers("card", "play_card"),
    "usable_actions": among_offers("card", "card_action"),
    "affordable_projects": among_offers("project", "standard_project"),
    "possible_conversions": among_offers("type", "convert_plants", "convert_heat"),
    "claimable_milestones": among_offers("milestone", "claim_milestone"),
    "fundable_awards": among_offers("award", "fund_award"),
}
