"""Whatever is edited by hand is refused by name, or leaves a game that can go on."""

import re
from copy import deepcopy

import pytest

from tests.client import API, Phone
from tests.contract.meddler import Meddler, values_in
from tests.contract.test_games import NAMES, UNWORDED
from trackers.registry import GAMES

ROUNDS = 25
JUNK = [None, True, False, 0, 1, -1, 9999, 10**30, 1.5, "", "x", "p1", "p2", "p9", "千", [], {}]

pytestmark = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


@pytest.fixture
def meddler(embedded_http, game):
    names = NAMES[: max(game.seats[0], 2)]
    meddler = Meddler(Phone.start(embedded_http, game.id, names), f"{game.id} nonsense")
    meddler.play(25)
    return meddler


def nonsense(meddler):
    """A key of the state, and junk or some other key's value for it."""
    random = meddler.random
    values = list(values_in(random.choice(meddler.trail)))
    key, value = random.choice(values)
    alike = [other for _, other in values if type(other) is type(value)]
    return key, random.choice(random.choice([JUNK, alike, alike]))


def is_accepted(reply):
    assert reply.status_code in (201, 400), (reply.request.json, reply.json)
    for error in reply.json.get("errors", ()):
        assert not UNWORDED.search(error["detail"])
        assert not re.search(r"[$_]|\bp\d\b|[a-z]\.[a-z]", error["message"]), error
        assert f"field.{error['code']}" not in error["message"]
    return reply.status_code == 201


def assert_goes_on(phone, seed, *, altered=False):
    meddler = Meddler(phone, seed, altered=altered)
    if not phone.get("/score").json["final"]:
        meddler.move()
    meddler.amend()
    for path in "/score", "/score.csv", "/standings", "/history", "/log":
        assert phone.get(path).status_code == 200
    Phone.importing(phone.http, phone.get("/export").data)
    for _ in range(3):
        assert phone.undo().status_code in (201, 409)
    assert phone.get("/options", player="p1").status_code == 200


def test_no_adjustment_breaks_a_game(meddler):
    phone, accepted = meddler.phone, 0
    for seed in range(ROUNDS):
        key, value = nonsense(meddler)
        op = meddler.random.choice(["set", "set", "set", "shift", "remove"])
        edit = {"op": op, "key": key} | ({} if op == "remove" else {"value": value})
        if is_accepted(phone.move({"type": "adjust", "edits": [edit]})):
            accepted += 1
            if not phone.get("/score").json["final"]:
                meddler.move()
            if accepted % 5 == 1:
                assert_goes_on(phone, seed)
    assert accepted


def test_no_position_breaks_a_game(meddler, game):
    http, accepted = meddler.phone.http, 0
    for seed in range(ROUNDS):
        position = deepcopy(meddler.random.choice([meddler.trail[-1], {}]))
        for key, value in (nonsense(meddler) for _ in range(2)):
            *path, name = key.split(".")
            node = position
            for part in path:
                node[part] = node[part] if isinstance(node.get(part), dict) else {}
                node = node[part]
            node[name] = deepcopy(value)
        names = NAMES[: len(meddler.trail[0]["players"])]
        body = {"game": game.id, "players": names, "position": position}
        if is_accepted(reply := http.post(f"{API}/tables", json=body)):
            accepted += 1
            assert_goes_on(Phone(http, reply.json["id"], reply.json["token"]), seed)
    assert accepted


def test_no_altered_export_breaks_a_game(meddler):
    http, random, refused = meddler.phone.http, meddler.random, 0
    export = meddler.phone.get("/export")
    for seed in range(ROUNDS):
        document = deepcopy(export.json)
        corrections = [entry for entry in document["entries"] if entry["kind"] != "move"]
        places = list(places_in(random.choice([document, random.choice(corrections)])))
        node, name = random.choice(places)
        if random.random() < 0.2:
            del node[name]
        else:
            alike = [other[at] for other, at in places if at == name]
            node[name] = deepcopy(random.choice(random.choice([JUNK, alike])))
        if is_accepted(reply := http.post(f"{API}/imports", json=document)):
            assert_goes_on(Phone(http, reply.json["id"], reply.json["token"]), seed, altered=True)
        else:
            refused += 1
    assert 0 < refused < ROUNDS


def places_in(node):
    for name in node if isinstance(node, dict) else range(len(node)):
        yield node, name
        if isinstance(node[name], dict | list):
            yield from places_in(node[name])
