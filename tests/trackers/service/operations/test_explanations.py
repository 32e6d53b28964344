"""Replies explain what an entry did, and list who must play."""

import json

import pytest

from tests.api.samples import corporation, enter, project, start_in_action_phase
from tests.client import TableClient
from tests.trackers.mars.scenario import mat

RICH = mat(megacredits=30, titanium=2)
ASTEROID = {
    "type": "play_card",
    "player": "p1",
    "card": "asteroid",
    "payment": {"megacredits": 8, "titanium": 2},
    "choices": [{"kind": "remove", "player": "p2", "resource": "plants", "amount": 3}],
}


def test_a_move_and_its_check_have_the_same_explanation(embedded_http):
    client = start_in_action_phase(embedded_http, RICH, mat(plants=5))
    checked = client.check(ASTEROID).json["explanation"]
    explanation = client.move(ASTEROID).json["entry"]["explanation"]
    assert explanation == checked == client.steps()[0]["explanation"]
    assert explanation["arithmetic"] == "14 − 2 titanium (6) = 8 M€"
    assert set(explanation["instructions"]) == {"Temperature to −28 °C.", "Ada's TR to 21."}
    loss = "Plants −3 (5 → 2)"
    assert explanation["attacks"] == [{"player": "p2", "losses": [loss], "needs_answer": False}]
    line = {"key": "players.p2.stock.plants", "text": loss, "reason": "Asteroid", "shortfall": 0}
    assert line in explanation["changes"]


def test_an_undo_explains_how_to_put_the_pieces_back(embedded_http):
    client = enter(start_in_action_phase(embedded_http, RICH, mat(plants=5)), ASTEROID)
    explanation = client.undo().json["entry"]["explanation"]
    assert set(explanation["instructions"]) == {"Temperature to −30 °C.", "Ada's TR to 20."}
    assert explanation["attacks"] == []


def test_a_space_is_named_in_a_reason(embedded_http):
    client = start_in_action_phase(embedded_http, RICH)
    city = project("city", choices=[{"kind": "space", "tile": "city", "space": "A1"}])
    changes = client.check(city).json["explanation"]["changes"]
    assert "bonus on A1" in [change["reason"] for change in changes]


@pytest.mark.parametrize("facts", [{}, {"printed": "x", "payment": [None]}])
def test_an_imported_working_may_have_any_facts(embedded_http, facts):
    client = enter(start_in_action_phase(embedded_http, RICH), project())
    export = client.get("/export").json
    assert "explanation" not in export["entries"][0]
    export["entries"][0]["workings"] = [{"code": "price", "facts": facts}]
    [entry] = TableClient.importing(embedded_http, json.dumps(export)).log()
    assert entry["explanation"]["arithmetic"] == ""


@pytest.mark.parametrize(("before", "after"), [(["p1"], 7), (7, ["p1"])])
def test_an_imported_amendment_may_have_unreadable_changes(embedded_http, before, after):
    client = TableClient.start(embedded_http)
    enter(client, corporation("p1"))
    assert client.amend("insert", 1, corporation("p2")).status_code == 201
    expected = [step["explanation"] for step in client.steps()]
    export = client.get("/export").json
    change = {"key": "colonies.luna.owners", "before": before, "after": after}
    export["entries"][-1]["revised"][0]["changes"].append(change | {"why": {"code": "card"}})
    steps = TableClient.importing(embedded_http, json.dumps(export)).steps()
    assert [step["explanation"] for step in steps] == expected


def test_the_status_lists_who_must_play(embedded_http):
    client = TableClient.start(embedded_http)
    assert client.get().json["table_status"]["waiting_on"] == ["p1", "p2"]
    assert client.check(corporation("p1")).json["table_status"]["waiting_on"] == ["p2"]
    status = client.move(corporation("p2")).json["table_status"]
    assert status["waiting_on"] == ["p1"]
    assert client.get("/log").json["table_status"] == status
    assert client.get(before=1).json["table_status"]["waiting_on"] == ["p1", "p2"]

    reply = client.send("GET", "/events?after=0&status=true", buffered=False)
    event = next(part for part in reply.response if b"data: " in part)
    reply.close()
    assert json.loads(event.partition(b"data: ")[2]) == client.log()[0] | {"table_status": status}
