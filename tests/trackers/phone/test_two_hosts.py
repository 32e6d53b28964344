"""A request gets the same reply from a phone's host, under Pyodide, as from the server."""

import json
from collections import Counter
from copy import deepcopy
from itertools import islice

import pytest

from api.openapi import document
from tests.api.http.test_bad_input import places
from tests.api.problems import field_errors
from tests.api.samples import END_GAME, enter, project, start_with_corporations
from tests.client import API, TableClient
from tests.contract.players.random_player import RandomPlayer
from tests.faults.large_requests import shift_move
from tests.seeds import random_for
from tests.trackers.phone.phone_host import PhoneHostClient, under_pyodide
from tests.trackers.service.memory_host import NOW, ServiceClient
from trackers.core.model.shapes import MAX_FAULTS
from trackers.registry import GAMES
from trackers.service.operations import operations_for
from trackers.service.parsing import MAX_BYTES

READINGS = (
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
NONSENSE = None, True, -1, 2.5, 10**30, "", "nobody", [], [None], {}, {"odd": 1}
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


class Both:
    """Sends each request to both hosts, and gives the server's reply if the two agree."""

    def __init__(self, server, direct):
        self.server, self.direct, self.statuses = server, direct, Counter()

    def open(self, url, method, **options):
        options["content_type"] = "application/json"
        theirs = self.server.open(url, method=method, **options)
        ours = self.direct.open(url, method, **options)
        assert (ours.status_code, ours.mimetype) == (theirs.status_code, theirs.mimetype), url
        self.statuses[ours.status_code] += 1
        if not (theirs.is_json and theirs.data):
            assert ours.data == theirs.data
        elif "token" in theirs.json:
            self.direct.logs[theirs.json["id"]] = self.direct.logs[ours.json["id"]]
            assert ours.json | {key: theirs.json[key] for key in ("id", "code", "token")} == (
                theirs.json
            )
        else:
            assert ours.json == theirs.json, (url, options)
        return theirs

    get, post = ServiceClient.get, ServiceClient.post


@pytest.fixture(scope="module")
def pyodide():
    with under_pyodide() as ask:
        yield ask


@pytest.fixture
def both(embedded_http, pyodide, monkeypatch):
    monkeypatch.setattr("api.http.host.ServerHost.now", lambda _: NOW)
    return Both(embedded_http, PhoneHostClient(pyodide))


def spoiled(body, random):
    """With up to three values replaced, dropped or added, at any depth."""
    body = deepcopy(body)
    for _ in range(random.randint(1, 3)):
        node, key = random.choice(list(places(body)) or [(body, "odd")])
        chance = random.random()
        if chance < 0.2 and node:
            del node[key]
        else:
            key = "odd" if chance > 0.8 and isinstance(node, dict) else key
            node[key] = deepcopy(random.choice(NONSENSE))
    return body


@every_game
def test_play_and_its_recoveries_get_the_same_replies(both, game):
    client = TableClient.start(both, game.id, ["Ada", "千尋", "Cy"][: max(game.seats[0], 2)])
    for at, move in enumerate(islice(RandomPlayer(client, game.id).moves(), 12)):
        assert client.move(move, id=f"m{at}", seen=at).status_code == 201
        assert client.move(move, id=f"m{at}", seen=at).status_code == 200
        client.send("POST", "/checks", json={"move": move}, headers={"Accept-Language": "ja"})
    assert client.move(move, id="m0").json["code"] == "id_reused"
    assert client.write("/undo", seen=1).json["code"] == "stale"
    assert client.move(move, epoch="gone").json["code"] == "restored"
    assert [each().status_code for each in (client.undo, client.redo, client.redo)] == [
        201,
        201,
        409,
    ]
    assert client.preview("remove", 1).status_code == 200
    assert client.amend("remove", 12).status_code == 201
    copy = TableClient.importing(both, client.get("/export").data)
    assert {each.get(path).status_code for each in (client, copy) for path in READINGS} == {200}


@every_game
def test_spoiled_requests_get_the_same_faults(both, game):
    random = random_for(game.id)
    setting = {"players": ["Ada", "Ben", "Cy"][: max(game.seats[0], 2)]}
    client = TableClient.start(both, game.id, **setting)
    for move in islice(RandomPlayer(client, game.id).moves(), 4):
        for _ in range(8):
            client.post("/checks", **spoiled({"move": move, "anyway": ["a"], "seen": 0}, random))
        assert client.move(move).status_code == 201
    amendment = {"op": "replace", "target": 4, "move": move, "preview": True}
    bodies = {
        "/tables": setting | {"game": game.id, "position": client.state()},
        f"/games/{game.id}/checks": setting | {"move": move},
        f"/games/{game.id}/scores.csv": {"players": [{"name": "Ada"}, {"name": "Ben"}]},
        "/imports": client.get("/export").json,
    } | {f"/games/{game.id}/{each.name}": each.example for each in game.calculators}
    for _ in range(8):
        client.post("/amendments", **spoiled(amendment, random))
        for path, body in bodies.items():
            both.post(API + path, json=spoiled(body, random))
    for path, body in bodies.items():
        both.post(API + path, json=body)
    assert both.statuses[400] > 50
    assert max(both.statuses) < 500


def test_what_needs_no_table_is_the_same(both):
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
    crowd = json.dumps({f"odd{n}": n for n in range(50)} | {"move": None}).encode()
    assert len(field_errors(client.send("POST", "/moves", data=crowd))) == MAX_FAULTS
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


def test_a_phone_starts_a_rematch_only_after_a_finished_game():
    client, players = start_with_corporations(host := PhoneHostClient()), ["Ben", "Cy", "Ada"]
    assert client.post("/rematch", players=players).json["code"] == "not_over"
    rematch = enter(client, END_GAME).post("/rematch", players=players).json
    assert (rematch["names"], rematch["seats"]) == (players, {"p1": "p3", "p2": "p1"})
    assert TableClient(host, rematch["id"], "").state()["players"]["p2"]["name"] == "Cy"
    assert client.state()["players"]["p2"]["name"] == "Ben"


def test_the_server_serves_every_operation_of_the_service():
    paths = document()["paths"]
    for each in operations_for(GAMES):
        assert each.method.lower() in paths[each.path.replace("<", "{").replace(">", "}")]
