"""The cache of decoded states never serves an outdated state."""

from contextlib import closing
from dataclasses import replace

from api.app import create_app
from tests.client import TableClient


def set_heat(value):
    edit = {"op": "set", "key": "players.p1.stock.heat", "value": value}
    return {"type": "adjust", "edits": [edit]}


def heat(client):
    return client.state()["players"]["p1"]["stock"]["heat"]


def test_a_move_through_another_process_is_seen_at_once(http, open_store):
    client = TableClient.start(http)
    client.move(set_heat(3))
    with closing(open_store()) as other:
        TableClient(create_app(other).test_client(), client.table, client.token).move(set_heat(5))
    assert heat(client) == 5


def test_a_different_state_at_the_same_revision_is_not_served_from_the_cache(http, store):
    """This happens when play continues after a failover to a replica that was behind."""
    client, other_table = TableClient.start(http), TableClient.start(http)
    client.move(set_heat(3))
    other_table.move(set_heat(7))
    other = replace(store.dump(client.table), state=store.dump(other_table.table).state)
    assert store.restore(other, client.get().json["epoch"], replacing=1)
    assert heat(client) == 7
