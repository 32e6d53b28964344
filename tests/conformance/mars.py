"""Replays recorded games through the HTTP API for a grader, and prints one JSON line for each.

This module only translates. Every ruling comes from the API.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from api.app import create_app
from tests.client import TableClient
from tests.conformance.expansions import MODULES
from tests.in_process import open_fast_store

QUESTIONS = {
    type: ask for module in MODULES for type, ask in getattr(module, "QUESTIONS", {}).items()
}


def flatten(state):
    return dict(
        pair for module in MODULES if hasattr(module, "flatten") for pair in module.flatten(state)
    )


def translate_move(move):
    for module in MODULES:
        move = module.translate_move(move) if hasattr(module, "translate_move") else move
    return move


def replay(http, game):
    options = dict(game["setup"])
    players = options.pop("players")
    phone = TableClient.start(http, "mars", players, options=options)
    steps = []
    for step in game["steps"]:
        if "ask" in step:
            steps.append(QUESTIONS[step["ask"]["type"]](phone, step["ask"]))
            continue
        move = translate_move(step["move"])
        reply = phone.move(move)
        if "broke" in step and reply.status_code == 422:
            reply = phone.move(move, anyway=[breach["code"] for breach in reply.json["breaches"]])
        if reply.status_code != 201:
            return {"steps": [*steps, {"refused": reply.json["detail"]}]}
        steps.append(flatten(reply.json["state"]))
    score = phone.get("/score").json
    final = {"scores": score["scores"], "winners": score["winners"]}
    if len(players) == 1:
        final["solo"] = "won" if score["winners"] else "lost"
    return {"steps": steps, "final": final}


def main():
    with TemporaryDirectory() as folder:
        http = create_app(open_fast_store(Path(folder))).test_client()
        for line in sys.stdin:
            print(json.dumps(replay(http, json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
