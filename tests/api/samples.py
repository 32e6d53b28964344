"""A few moves of Mars, for tests that are about the API and not about the rules."""

from tests.client import Phone
from tests.trackers.mars.scenario import mat

END = {"type": "adjust", "edits": [{"op": "set", "key": "phase", "value": "finished"}]}


def corporation(player="p1", name="beginner_corporation", cards=0):
    move = {"type": "choose_corporation", "corporation": name, "cards_bought": cards}
    return {**move, "player": player}


def project(name="power_plant", player="p1", **rest):
    return {"type": "standard_project", "player": player, "project": name, **rest}


def passing(player="p1"):
    return {"type": "pass", "player": player}


def under_way(http):
    """At revision 2: Ada is to act, and she and Ben have 42 M€ and 10 cards each."""
    phone = Phone.start(http)
    for player in ("p1", "p2"):
        assert phone.move(corporation(player)).status_code == 201
    return phone


def midway(http, *mats, **values):
    """At revision 0, in the action phase: Ada is to act, and she and Ben have these mats."""
    players = dict(zip(("p1", "p2"), (*mats, mat(), mat()), strict=False))
    return Phone.start(http, position={"phase": "action", "players": players} | values)


def enter(phone, *moves, **rest):
    for move in moves:
        reply = phone.move(move, **rest)
        assert reply.status_code == 201, (move, reply.json)
    return phone


def problem(reply):
    """The status and code of a reply that must be a problem document."""
    assert reply.mimetype == "application/problem+json", reply.get_data()
    assert reply.json["status"] == reply.status_code
    assert reply.json["detail"]
    assert not reply.json["title"].startswith("status.")
    return reply.status_code, reply.json["code"]


def faults(reply):
    """The code for each field that a 400 names."""
    assert problem(reply) == (400, "malformed")
    return {error["field"]: error["code"] for error in reply.json["errors"]}
