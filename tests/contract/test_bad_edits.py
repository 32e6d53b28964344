"""A random edit is either rejected with a clear error, or leaves a playable game."""

import re
from copy import deepcopy

import pytest

from tests.client import API, TableClient
from tests.contract.players.correcting_player import CorrectingPlayer, keys_and_values
from tests.contract.support import NAMES, UNTRANSLATED
from trackers.registry import GAMES

ROUNDS = 25
JUNK = [None, True, False, 0, 1, -1, 9999, 10**30, 1.5, "", "x", "p1", "p2", "p9", "千", [], {}]

pytestmark = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


@pytest.fixture
def player(embedded_http, game):
    names = NAMES[: max(game.seats[0], 2)]
    player = CorrectingPlayer(
        TableClient.start(embedded_http, game.id, names), f"{game.id} nonsense"
    )
    player.play(25)
    return player


def random_edit(player):
    """A key of the state, with a junk value or the value of another key."""
    random = player.random
    values = list(keys_and_values(random.choice(player.states)))
    key, value = random.choice(values)
    similar = [other for _, other in values if type(other) is type(value)]
    return key, random.choice(random.choice([JUNK, similar, similar]))


def is_accepted(reply):
    assert reply.status_code in (201, 400), (reply.request.json, reply.json)
    for error in reply.json.get("errors", ()):
        assert not UNTRANSLATED.search(error["detail"])
        assert not re.search(r"[$_]|\bp\d\b|[a-z]\.[a-z]", error["message"]), error
        assert f"field.{error['code']}" not in error["message"]
    return reply.status_code == 201


def assert_playable(phone, seed, *, corrupted=False):
    player = CorrectingPlayer(phone, seed, corrupted=corrupted)
    if not phone.get("/score").json["final"]:
        player.move()
    player.amend()
    for path in "/score", "/score.csv", "/standings", "/history", "/log":
        assert phone.get(path).status_code == 200
    TableClient.importing(phone.http, phone.get("/export").data)
    for _ in range(3):
        assert phone.undo().status_code in (201, 409)
    assert phone.get("/options", player="p1").status_code == 200


def test_no_adjustment_breaks_a_game(player):
    phone, accepted = player.phone, 0
    for seed in range(ROUNDS):
        key, value = random_edit(player)
        op = player.random.choice(["set", "set", "set", "shift", "remove"])
        edit = {"op": op, "key": key} | ({} if op == "remove" else {"value": value})
        if is_accepted(phone.move({"type": "adjust", "edits": [edit]})):
            accepted += 1
            if not phone.get("/score").json["final"]:
                player.move()
            if accepted % 5 == 1:
                assert_playable(phone, seed)
    assert accepted


def test_no_position_breaks_a_game(player, game):
    http, accepted = player.phone.http, 0
    for seed in range(ROUNDS):
        position = deepcopy(player.random.choice([player.states[-1], {}]))
        for key, value in (random_edit(player) for _ in range(2)):
            *path, name = key.split(".")
            node = position
            for part in path:
                node[part] = node[part] if isinstance(node.get(part), dict) else {}
                node = node[part]
            node[name] = deepcopy(value)
        names = NAMES[: len(player.states[0]["players"])]
        body = {"game": game.id, "players": names, "position": position}
        if is_accepted(reply := http.post(f"{API}/tables", json=body)):
            accepted += 1
            assert_playable(TableClient(http, reply.json["id"], reply.json["token"]), seed)
    assert accepted


def test_no_corrupted_export_breaks_a_game(player):
    http, random, rejected = player.phone.http, player.random, 0
    export = player.phone.get("/export")
    for seed in range(ROUNDS):
        document = deepcopy(export.json)
        corrections = [entry for entry in document["entries"] if entry["kind"] != "move"]
        slots = list(containers_and_keys(random.choice([document, random.choice(corrections)])))
        node, name = random.choice(slots)
        if random.random() < 0.2:
            del node[name]
        else:
            similar = [other[at] for other, at in slots if at == name]
            node[name] = deepcopy(random.choice(random.choice([JUNK, similar])))
        if is_accepted(reply := http.post(f"{API}/imports", json=document)):
            assert_playable(
                TableClient(http, reply.json["id"], reply.json["token"]), seed, corrupted=True
            )
        else:
            rejected += 1
    assert 0 < rejected < ROUNDS


def containers_and_keys(node):
    for name in node if isinstance(node, dict) else range(len(node)):
        yield node, name
        if isinstance(node[name], dict | list):
            yield from containers_and_keys(node[name])
