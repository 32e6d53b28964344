"""A rematch of a table that a phone hosts."""

from tests.api.samples import END_GAME, enter, start_with_corporations
from tests.client import TableClient
from tests.trackers.phone.phone_host import PhoneHostClient


def test_a_phone_starts_a_rematch_only_after_a_finished_game():
    client, players = start_with_corporations(host := PhoneHostClient()), ["Ben", "Cy", "Ada"]
    assert client.post("/rematch", players=players).json["code"] == "not_over"
    rematch = enter(client, END_GAME).post("/rematch", players=players).json
    assert (rematch["names"], rematch["seats"]) == (players, {"p1": "p3", "p2": "p1"})
    assert TableClient(host, rematch["id"], "").state()["players"]["p2"]["name"] == "Cy"
    assert client.state()["players"]["p2"]["name"] == "Ben"
