"""A process remembers decoded states, and is never misled by one."""

from contextlib import closing
from dataclasses import replace

from api.app import create_app
from tests.client import TableClient


def heat_to(value):
    edit = {"op": "set", "key": "players.p1.stock.heat", "value": value}
    return {"type": "adjust", "edits": [edit]}


def heat(client):
    return client.state()["players"]["p1"]["stock"]["heat"]


def test_a_move_through_another_process_is_seen_at_once(http, open_store):
    client = TableClient.start(http)
    client.move(heat_to(3))
    with closing(open_store()) as other:
        TableClient(create_app(other).test_client(), client.table, client.token).move(heat_to(5))
    assert heat(client) == 5


def test_another_state_at_the_same_revision_is_not_mistaken_for_the_known_one(http, store):
    """As after a failover to a replica that was behind, and has since been played on."""
    client, elsewhere = TableClient.start(http), TableClient.start(http)
    client.move(heat_to(3))
    elsewhere.move(heat_to(7))
    other = replace(store.dump(client.table), state=store.dump(elsewhere.table).state)
    assert store.restore(other, client.get().json["epoch"], replacing=1)
    assert heat(client) == 7
