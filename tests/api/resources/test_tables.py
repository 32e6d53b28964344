"""Starting, joining and deleting tables, and who may do what."""

import re

import pytest

from tests.api.access import TABLE_ROUTES, join
from tests.api.problems import status_and_code
from tests.api.samples import corporation, start_with_corporations
from tests.client import API, TableClient


def test_a_table_starts_with_its_players_in_seat_order(http):
    body = {"game": "mars", "players": [" Ada ", "千尋"], "options": {"corporate_era": False}}
    reply = http.post(f"{API}/tables", json=body)
    table, state = reply.json, reply.json["state"]
    assert (reply.status_code, table["revision"], state["corporate_era"]) == (201, 0, False)
    assert {id: seat["name"] for id, seat in state["players"].items()} == {
        "p1": "Ada",
        "p2": "千尋",
    }
    assert re.fullmatch(r"\w{4}-\w{4}", table["code"])
    assert TableClient(http, table["id"], table["token"]).state() == state


def test_a_friend_gets_a_token_of_their_own_and_may_move_for_any_seat(http):
    client = TableClient.start(http)
    friend = client.friend()
    assert friend.token != client.token
    assert friend.move(corporation("p1")).json["entry"]["device"] == "d2"
    assert client.move(corporation("p2")).json["entry"]["device"] == "d1"


@pytest.mark.parametrize(("method", "path"), TABLE_ROUTES)
def test_every_table_route_needs_that_tables_token(http, method, path):
    client, stranger = start_with_corporations(http), TableClient.start(http)
    url = f"{API}/tables/{client.table}{path}"
    for headers in ({}, {"Authorization": "Bearer "}, {"Authorization": f"Basic {client.token}"}):
        reply = http.open(url, method=method, headers=headers, query_string={"token": client.token})
        assert status_and_code(reply) == (401, "no_token")
        assert reply.headers["WWW-Authenticate"] == "Bearer"
    pairs = [(client.table, stranger.token), (client.table, "é"), ("0" * 16, client.token)]
    for table, token in [*pairs, ("{*}", client.token)]:
        assert status_and_code(TableClient(http, table, token).send(method, path)) == (
            404,
            "no_such_table",
        )
    assert client.revision() == 2


def test_only_the_creator_can_delete_a_table_which_revokes_its_tokens_and_code(http):
    client = start_with_corporations(http)
    friend, code = client.friend(), client.get("/invitation").json["code"]
    assert status_and_code(friend.send("DELETE")) == (403, "creator_only")
    assert client.send("DELETE").status_code == 204
    assert (
        status_and_code(client.get())
        == status_and_code(friend.get("/log"))
        == (404, "no_such_table")
    )
    assert status_and_code(join(http, code)) == (404, "no_such_code")


def test_tokens_are_not_written_to_disk(http, store_location, request):
    client = start_with_corporations(http)
    friend = client.friend()
    folder = store_location.get("data") or request.getfixturevalue("redis_server").folder
    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    assert client.table.encode() in stored
    assert client.token.encode() not in stored
    assert friend.token.encode() not in stored


def test_a_table_of_an_unknown_game_asks_for_an_upgrade(http):
    client = TableClient.start(http)
    http.application.extensions["tablekeeper"].tables.games.clear()
    assert status_and_code(client.get()) == (503, "newer_format")
