"""A phone that mirrors a server's table from its changes gives the server's verdicts."""

import json
from itertools import islice

import pytest

from tests.client import TableClient
from tests.contract.players.random_player import RandomPlayer
from tests.trackers.service.memory_host import ServiceClient
from trackers.phone.worker_api import RequestHandler
from trackers.registry import GAMES


def apply_changes(state, changes):
    """As web/src/table/model/changes.ts does."""
    for change in changes:
        *path, last = change["key"].split(".")
        node = state
        for part in path:
            node = node[part]
        node[last] = change["after"]
        if change["after"] is None:
            del node[last]


def ask_mirror(view, state, method, path, body=None):
    mirror = view | {"state": json.dumps(state)}
    question = {"method": method, "url": f"/tables/t{path}", "language": "en", "mirror": mirror}
    answer = json.loads(RequestHandler().ask(json.dumps(question), json.dumps(body).encode()))
    return answer["status"], json.loads(answer["body"])


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_mirror_matches_the_server_and_answers_503_when_it_needs_the_log(game):
    client = TableClient.start(
        ServiceClient(), game.id, ["Ada", "Ben", "Cy"][: max(game.seats[0], 2)]
    )
    view = client.get().json
    state = view["state"]
    for move in islice(RandomPlayer(client, game.id).moves(), 60):
        assert ask_mirror(view, state, "POST", "/checks", {"move": move}) == (
            200,
            client.check(move).json,
        )
        apply_changes(state, client.move(move).json["entry"]["changes"])
        view["revision"] += 1
    options = client.get("/options", player="p1").json
    assert ask_mirror(view, state, "GET", "/options?player=p1") == (200, options)
    assert ask_mirror(view, state, "GET", "/options?player=p1&before=1")[0] == 503
    assert ask_mirror(view, state, "POST", "/checks", {"move": move, "seen": 0})[0] == 503
