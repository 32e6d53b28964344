"""A table's score, during and after the game."""

import pytest

from tests.api.samples import corporation, pass_move, project, start_with_corporations
from tests.client import TableClient


@pytest.fixture
def client(http):
    return start_with_corporations(http)


def test_the_score_is_available_before_the_game_ends(client):
    client.move(project("asteroid"))
    score = client.get("/score").json
    assert (score["final"], score["winners"]) == (False, [])
    assert {seat: parts["total"] for seat, parts in score["scores"].items()} == {"p1": 21, "p2": 20}


def test_undoing_the_last_move_makes_the_score_not_final(http):
    client = TableClient.start(http, players=["Ada"])
    client.move(corporation())
    for _ in range(13):
        assert client.move(pass_move()).json["entry"]["score"]["final"] is False
        client.move({"type": "buy_cards", "player": "p1", "count": 0})
    final = client.move(pass_move()).json["entry"]["score"]
    assert (final["final"], final["scores"]["p1"]["total"]) == (True, 14)
    client.undo()
    assert not client.get("/score").json["final"]
    client.redo()
    assert client.get("/score").json == final
