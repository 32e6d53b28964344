"""A phone that follows a served table by its changes judges as the server does."""

import json
from itertools import islice

import pytest

from tests.client import TableClient
from tests.contract.players.random_player import RandomPlayer
from tests.trackers.service.memory_host import ServiceClient
from trackers.phone.worker_api import RequestHandler
from trackers.registry import GAMES


def follow(state, changes):
    """As web/src/table/model/changes.ts does."""
    for change in changes:
        *path, last = change["key"].split(".")
        node = state
        for part in path:
            node = node[part]
        node[last] = change["after"]
        if change["after"] is None:
            del node[last]


def ask(view, state, method, path, body=None):
    mirror = view | {"state": json.dumps(state)}
    question = {"method": method, "url": f"/tables/t{path}", "language": "en", "mirror": mirror}
    answer = json.loads(RequestHandler().ask(json.dumps(question), json.dumps(body).encode()))
    return answer["status"], json.loads(answer["body"])


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_checks_and_options_are_the_servers_and_what_needs_the_log_is_left_to_it(game):
    client = TableClient.start(
        ServiceClient(), game.id, ["Ada", "Ben", "Cy"][: max(game.seats[0], 2)]
    )
    view = client.get().json
    state = view["state"]
    for move in islice(RandomPlayer(client, game.id).moves(), 60):
        assert ask(view, state, "POST", "/checks", {"move": move}) == (200, client.check(move).json)
        follow(state, client.move(move).json["entry"]["changes"])
        view["revision"] += 1
    options = client.get("/options", player="p1").json
    assert ask(view, state, "GET", "/options?player=p1") == (200, options)
    assert ask(view, state, "GET", "/options?player=p1&before=1")[0] == 503
    assert ask(view, state, "POST", "/checks", {"move": move, "seen": 0})[0] == 503
