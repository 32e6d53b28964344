"""Sample Mars moves and tables, for tests of the API and not of the rules."""

from tests.client import TableClient
from tests.trackers.mars.scenario import mat

END_GAME = {"type": "adjust", "edits": [{"op": "set", "key": "phase", "value": "finished"}]}


def corporation(player="p1", name="beginner_corporation", cards=0):
    move = {"type": "choose_corporation", "corporation": name, "cards_bought": cards}
    return {**move, "player": player}


def project(name="power_plant", player="p1", **rest):
    return {"type": "standard_project", "player": player, "project": name, **rest}


def pass_move(player="p1"):
    return {"type": "pass", "player": player}


def start_with_corporations(http):
    """At revision 2: Ada is to act, and she and Ben have 42 M€ and 10 cards each."""
    client = TableClient.start(http)
    for player in ("p1", "p2"):
        assert client.move(corporation(player)).status_code == 201
    return client


def start_in_action_phase(http, *mats, **values):
    """At revision 0, in the action phase: Ada is to act, and she and Ben have these mats."""
    players = dict(zip(("p1", "p2"), (*mats, mat(), mat()), strict=False))
    return TableClient.start(http, position={"phase": "action", "players": players} | values)


def enter(client, *moves, **rest):
    """Enter the moves, assert that each is stored, and return the client."""
    for move in moves:
        reply = client.move(move, **rest)
        assert reply.status_code == 201, (move, reply.json)
    return client
