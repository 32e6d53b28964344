"""A request gets the same reply from a phone's host, under Pyodide, as from the server."""

import json
from collections import Counter
from copy import deepcopy
from itertools import islice

import pytest

from tests.api.json_mutation import nested_keys
from tests.api.problems import field_errors
from tests.api.samples import project, start_with_corporations
from tests.client import API, TableClient
from tests.contract.players.random_player import RandomPlayer
from tests.faults.large_requests import shift_move
from tests.seeds import random_for
from tests.trackers.phone.phone_host import PhoneHostClient, under_pyodide
from tests.trackers.service.memory_host import NOW, ServiceClient
from trackers.core.model.shapes import MAX_FAULTS
from trackers.registry import GAMES
from trackers.service.parsing import MAX_BYTES

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("pyodide")]

READ_PATHS = (
    "",
    "/log",
    "/score",
    "/score.csv",
    "/earnings",
    "/history",
    "/steps",
    "/export",
    "/standings",
    "/forecasts",
)
BAD_VALUES = None, True, -1, 2.5, 10**30, "", "nobody", [], [None], {}, {"odd": 1}
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


class BothHosts:
    """Sends each request to both hosts, asserts equal replies, and returns the server's."""

    def __init__(self, server, phone):
        self.server, self.phone, self.statuses = server, phone, Counter()

    def open(self, url, method, **options):
        options["content_type"] = "application/json"
        server_reply = self.server.open(url, method=method, **options)
        phone_reply = self.phone.open(url, method, **options)
        assert (phone_reply.status_code, phone_reply.mimetype) == (
            server_reply.status_code,
            server_reply.mimetype,
        ), url
        self.statuses[phone_reply.status_code] += 1
        if not (server_reply.is_json and server_reply.data):
            assert phone_reply.data == server_reply.data
        elif "token" in server_reply.json:
            self.phone.logs[server_reply.json["id"]] = self.phone.logs[phone_reply.json["id"]]
            assert phone_reply.json | {
                key: server_reply.json[key] for key in ("id", "code", "token")
            } == (server_reply.json)
        else:
            assert phone_reply.json == server_reply.json, (url, options)
        return server_reply

    get, post = ServiceClient.get, ServiceClient.post


@pytest.fixture(scope="module")
def pyodide():
    with under_pyodide() as ask:
        yield ask


@pytest.fixture
def both(embedded_http, pyodide, monkeypatch):
    monkeypatch.setattr("api.http.host.ServerHost.now", lambda _: NOW)
    return BothHosts(embedded_http, PhoneHostClient(pyodide))


def mutated(body, random):
    """A copy of the body with up to three values replaced, removed or added, at any depth."""
    body = deepcopy(body)
    for _ in range(random.randint(1, 3)):
        node, key = random.choice(list(nested_keys(body)) or [(body, "odd")])
        chance = random.random()
        if chance < 0.2 and node:
            del node[key]
        else:
            key = "odd" if chance > 0.8 and isinstance(node, dict) else key
            node[key] = deepcopy(random.choice(BAD_VALUES))
    return body


@every_game
def test_moves_retries_and_corrections_get_the_same_replies(both, game):
    client = TableClient.start(both, game.id, ["Ada", "千尋", "Cy"][: max(game.seats[0], 2)])
    for index, move in enumerate(islice(RandomPlayer(client, game.id).moves(), 12)):
        assert client.move(move, id=f"m{index}", seen=index).status_code == 201
        assert client.move(move, id=f"m{index}", seen=index).status_code == 200
        client.send("POST", "/checks", json={"move": move}, headers={"Accept-Language": "ja"})
    assert client.move(move, id="m0").json["code"] == "id_reused"
    assert client.write("/undo", seen=1).json["code"] == "stale"
    assert client.move(move, epoch="gone").json["code"] == "restored"
    assert [send().status_code for send in (client.undo, client.redo, client.redo)] == [
        201,
        201,
        409,
    ]
    assert client.preview("remove", 1).status_code == 200
    assert client.amend("remove", 12).status_code == 201
    copy = TableClient.importing(both, client.get("/export").data)
    assert {table.get(path).status_code for table in (client, copy) for path in READ_PATHS} == {200}


@every_game
def test_mutated_requests_get_the_same_errors(both, game):
    random = random_for(game.id)
    setup = {"players": ["Ada", "Ben", "Cy"][: max(game.seats[0], 2)]}
    client = TableClient.start(both, game.id, **setup)
    for move in islice(RandomPlayer(client, game.id).moves(), 4):
        for _ in range(8):
            client.post("/checks", **mutated({"move": move, "anyway": ["a"], "seen": 0}, random))
        assert client.move(move).status_code == 201
    amendment = {"op": "replace", "target": 4, "move": move, "preview": True}
    bodies = {
        "/tables": setup | {"game": game.id, "position": client.state()},
        f"/games/{game.id}/checks": setup | {"move": move},
        f"/games/{game.id}/scores.csv": {"players": [{"name": "Ada"}, {"name": "Ben"}]},
        "/imports": client.get("/export").json,
    } | {
        f"/games/{game.id}/{calculator.name}": calculator.example for calculator in game.calculators
    }
    for _ in range(8):
        client.post("/amendments", **mutated(amendment, random))
        for path, body in bodies.items():
            both.post(API + path, json=mutated(body, random))
    for path, body in bodies.items():
        both.post(API + path, json=body)
    assert both.statuses[400] > 50
    assert max(both.statuses) < 500


def test_routes_without_a_table_give_the_same_replies(both):
    paths = [f"/games/{game.id}/{part}" for game in GAMES for part in ("cards", "words")]
    assert {both.get(API + path).status_code for path in ("/games", *paths)} == {200}


def test_a_wrong_address_query_or_body_gets_the_same_problem(both):
    client = start_with_corporations(both)
    for path in "/nothing", "/games/", "/games/chess/cards", "/imports":
        assert both.get(API + path).status_code in (404, 405)
    assert TableClient(both, "f" * 16, client.token).get().status_code == 404
    for query in "/log?after=x&limit=0", "/log?after=", "/options", "/options?player=p1&cards=%20!":
        assert client.send("GET", query).status_code == 400
    for data in b"", b"[]", b"null", b"\xff", b'{"seen": NaN}', b"[" * 99, b" " * (MAX_BYTES + 1):
        assert client.send("POST", "/moves", data=data).status_code in (400, 413)
    many_fields = json.dumps({f"odd{n}": n for n in range(50)} | {"move": None}).encode()
    assert len(field_errors(client.send("POST", "/moves", data=many_fields))) == MAX_FAULTS
    assert client.move(project(player="p2")).json["code"] == "illegal"
    assert client.move(project("city")).json["code"] == "incomplete"


def test_a_table_is_closed_and_reopened_the_same_way(both):
    client = start_with_corporations(both)
    for method, query, answer, status in (
        ("PUT", "transfer=a", 204, "under_way"),
        ("PUT", "transfer=b", 409, "under_way"),
        ("DELETE", "transfer=a", 204, "open"),
        ("PUT", "transfer=a", 409, "open"),
        ("PUT", "transfer=b&confirmed=false", 204, "under_way"),
        ("PUT", "transfer=b&confirmed=true", 204, "confirmed"),
        ("DELETE", "transfer=b", 204, "confirmed"),
        ("DELETE", "", 204, "open"),
    ):
        assert client.send(method, f"/departure?{query}").status_code == answer
        assert client.get("/departure").json["status"] == status
        assert client.move(shift_move()).status_code == (201 if status == "open" else 409)
