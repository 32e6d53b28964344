"""Plays recorded games through the HTTP API for a grader: a game in, a line of results out.

This only translates. Every ruling comes from the API.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from api.app import create_app
from api.stores.embedded import EmbeddedStore
from tests.client import Phone

# For each kind of question: the field that names a member, and the moves it is about.
QUESTIONS = {
    "playable_cards": ("card", {"play_card"}),
    "usable_actions": ("card", {"card_action"}),
    "affordable_projects": ("project", {"standard_project"}),
    "possible_conversions": ("type", {"convert_plants", "convert_heat"}),
    "claimable_milestones": ("milestone", {"claim_milestone"}),
    "fundable_awards": ("award", {"fund_award"}),
}
PROJECT_FOR_TILE = {"greenery": "greenery", "city": "city", "ocean": "aquifer"}


def flat(state):
    keys = ("generation", "phase", "active_player", "temperature", "oxygen", "oceans")
    values = {key: state[key] for key in keys}
    for group in ("tiles", "claims", "milestones", "awards"):
        values |= {f"{group}.{name}": value for name, value in state[group].items()}
    for seat, player in state["players"].items():
        values |= {f"{seat}.{key}": player[key] for key in ("terraform_rating", "hand")}
        for group in ("stock", "production", "tags"):
            values |= {f"{seat}.{group}.{name}": n for name, n in player[group].items()}
        for card, played in player["cards"].items():
            values[f"{seat}.resources.{card}"] = played["resources"]
    return values


def legal_spaces(phone, ask):
    project = PROJECT_FOR_TILE[ask["tile"]]
    # The question leaves the tile's price aside, so none of the player's money goes on it.
    move = {"type": "standard_project", "player": ask["player"], "project": project, "payment": {}}
    check = phone.check(move)
    filled_in = check.json["move"]["choices"]
    answers = check.json["question"]["answers"] if check.json["question"] else []
    choices = filled_in + [answer["choice"] for answer in answers if not answer["breaches"]]
    return [choice["space"] for choice in choices if choice["tile"] == ask["tile"]]


def answer(phone, ask):
    if ask["type"] == "legal_spaces":
        return legal_spaces(phone, ask)
    field, types = QUESTIONS[ask["type"]]
    offers = phone.offers(ask["player"], ask["among"] if "play_card" in types else ())
    moves = [offer["move"] for offer in offers if offer["verdict"] != "illegal"]
    return [m[field] for m in moves if m["type"] in types and m[field] in ask["among"]]


def replay(http, game):
    options = dict(game["setup"])
    players = options.pop("players")
    phone = Phone.start(http, "mars", players, options=options)
    steps = []
    for step in game["steps"]:
        if "ask" in step:
            steps.append(answer(phone, step["ask"]))
            continue
        reply = phone.move(step["move"])
        if reply.status_code != 201:
            return {"steps": [*steps, {"refused": reply.json["detail"]}]}
        steps.append(flat(reply.json["state"]))
    score = phone.get("/score").json
    final = {"scores": score["scores"], "winners": score["winners"]}
    if len(players) == 1:
        final["solo"] = "won" if score["winners"] else "lost"
    return {"steps": steps, "final": final}


def main():
    with TemporaryDirectory() as folder:
        http = create_app(EmbeddedStore(Path(folder))).test_client()
        for line in sys.stdin:
            print(json.dumps(replay(http, json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
