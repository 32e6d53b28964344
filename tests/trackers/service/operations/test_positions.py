"""Starting a table from a position, and checking a move without a table."""

import pytest

from tests.api.problems import field_errors
from tests.api.samples import enter, start_in_action_phase
from tests.client import API, TableClient
from tests.trackers.mars.scenario import adjust, mat, move, play, sell, tiles, unknown


def post_check(http, position, move, **rest):
    body = {"players": ["Ada", "Ben"], "position": position, "move": move}
    return http.post(f"{API}/games/mars/checks", json=body | rest)


def test_values_missing_from_a_position_take_their_opening_values(embedded_http):
    position = {"generation": 5, "phase": "action", "players": {"p2": {"production": {"heat": 4}}}}
    state = TableClient.start(
        embedded_http, options={"corporate_era": False}, position=position
    ).state()
    ben = state["players"]["p2"]
    assert (ben["name"], ben["production"]["heat"], ben["production"]["steel"]) == ("Ben", 4, 1)
    assert (state["generation"], state["active_player"], state["temperature"]) == (5, "p1", -30)


def test_the_tags_and_oceans_of_a_position_are_counted_from_its_pieces(embedded_http):
    ada = {"corporation": "ecoline", "cards": {"trees": {}}}
    state = start_in_action_phase(
        embedded_http, ada, tiles=tiles("ocean", None, "A2", "A4")
    ).state()
    assert (state["players"]["p1"]["tags"]["plant"], state["oceans"]) == (2, 2)


def test_a_game_started_midway_is_playable_and_its_score_is_marked_as_backfilling(embedded_http):
    client = start_in_action_phase(
        embedded_http, generation=6, active_player="p2", backfilling=True
    )
    enter(client, move("pass", by="p2"), move("pass"))
    assert (client.state()["generation"], client.get("/score").json["backfilling"]) == (7, True)
    enter(client, adjust(("set", "players.p1.cards.trees", {}), ("set", "backfilling", False)))
    score = client.get("/score").json
    assert (score["scores"]["p1"]["cards"], score["backfilling"]) == (1, False)


@pytest.mark.parametrize(
    ("position", "field", "code"),
    [
        ({"oxygen": 15}, "oxygen", "out_of_range"),
        ({"oxigen": 1}, "oxigen", "unknown_field"),
        ({"players": {"p3": {}}}, "players.p3", "not_one_of"),
        ({"players": {"p1": {"cards": {"nope": {}}}}}, "players.p1.cards.nope", "unknown_project"),
        ({"oceans": 1, "tiles": tiles("ocean", None, "A2", "A4")}, "oceans", "below_pieces"),
    ],
)
def test_an_invalid_position_is_rejected_with_its_field(embedded_http, position, field, code):
    assert field_errors(post_check(embedded_http, position, sell())) == {f"position.{field}": code}


def test_one_request_judges_a_move_and_stores_nothing(http, store):
    position = {"phase": "action", "temperature": -6, "players": {"p1": mat()}}
    check = post_check(http, position, play("trees")).json
    assert check["verdict"] == "illegal"
    assert check["breaches"][0]["fix"] == {"key": "temperature", "value": -4}
    check = post_check(http, position | {"temperature": -4}, play("trees")).json
    assert check["verdict"] == "legal"
    assert check["state"]["players"]["p1"]["stock"]["megacredits"] == 87
    assert list(store.tables()) == []


def test_the_state_of_one_check_is_the_position_of_the_next(embedded_http):
    first = post_check(embedded_http, {"phase": "action", "players": {"p1": mat()}}, unknown()).json
    second = post_check(embedded_http, first["state"], unknown()).json
    assert [breach["message"] for breach in second["breaches"]] == [
        "You have already played Promo."
    ]


def test_a_player_marked_as_passed_still_plays_their_preludes(embedded_http):
    passed = {"corporation": "ecoline", "passed": True}
    position = {"phase": "prelude", "players": {"p1": passed, "p2": passed}}
    client = TableClient.start(embedded_http, options={"prelude": True}, position=position)
    reply = client.move({"type": "play_prelude", "player": "p1", "card": "donation"})
    assert reply.status_code == 201, reply.json
