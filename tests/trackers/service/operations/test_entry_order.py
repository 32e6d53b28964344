"""The order of counts and table events that several devices enter."""

import pytest

from tests.api.problems import field_errors, status_and_code
from tests.api.samples import enter
from tests.client import API, TableClient
from trackers.registry import GAMES
from trackers.service.table import digest_of

COUNTERS = {"tracking": "counters"}
PRODUCE = {"type": "produce", "player": "p1"}


def count(counter, by=1, player="p1"):
    return {"type": "count", "player": player, "counter": counter, "by": by}


@pytest.mark.parametrize(
    ("game", "events"),
    [
        ("mars", ["produce"]),
        ("guardians", ["end_turn"]),
        ("insecta", []),
        ("godzilla", ["end_phase", "end_round"]),
    ],
)
def test_the_catalogue_lists_the_table_events(embedded_http, game, events):
    assert embedded_http.get(f"{API}/games/{game}/cards").json["table_events"] == events
    (rules,) = (known_game for known_game in GAMES if known_game.id == game)
    assert set(events) <= rules.shared_moves


@pytest.mark.parametrize(
    ("game", "read", "unread", "event"),
    [
        ("mars", "steel_production", "steel", "produce"),
        ("mars", "energy", "heat", "produce"),
        ("guardians", "lands", "stones", "end_turn"),
        ("godzilla", "buildings", "energy", "end_round"),
    ],
)
def test_a_move_is_stale_after_another_device_changes_a_counter_that_it_reads(
    embedded_http, game, read, unread, event
):
    guardians = {"players": {"p2": {"stones": 5}}} if game == "guardians" else None
    ada = TableClient.start(embedded_http, game, options=COUNTERS, position=guardians)
    ben, move = ada.friend(), {"type": event, "player": "p1"}
    enter(ben, count(unread, player="p2"))
    enter(ada, count(read))
    assert ada.check(move, seen=0).status_code == 200
    enter(ben, count(read, player="p2"))
    assert status_and_code(ada.check(move, seen=0)) == (409, "stale")
    assert status_and_code(ada.move(move, seen=2)) == (409, "stale")
    assert ada.check(move, seen=3).status_code == 200


@pytest.fixture
def ada(embedded_http):
    """Ben's counts are revisions 2 and 4. Ada's are 1, 3 and 5, each a step of steel production."""
    ada = TableClient.start(embedded_http, options=COUNTERS)
    ben = ada.friend()
    for client in ada, ben, ada, ben, ada:
        enter(client, count("steel_production", player="p1" if client is ada else "p2"))
    return ada


def history_order(client):
    return [move["revision"] for move in client.history()]


def steel(state, kind="stock"):
    """Ada's and Ben's. In a Corporate Era game, production starts at 0."""
    return [state["players"][seat][kind]["steel"] for seat in ("p1", "p2")]


def insert_production(client, **rest):
    reply = client.amend("insert", 2, PRODUCE, keep_order=True, **rest)
    assert reply.status_code == 201, reply.json
    return reply.json["entry"]


def test_keep_order_also_moves_the_devices_own_later_moves(ada):
    preview = ada.preview("insert", 2, PRODUCE, keep_order=True).json
    entry = insert_production(ada)
    assert (entry["moved"], entry["changes"]) == ([3, 5], preview["changes"])
    assert history_order(ada) == [1, 3, 5, 6, 2, 4]
    assert [move["device"] for move in ada.history()] == ["d1"] * 4 + ["d2"] * 2
    assert [move["round"] for move in ada.history()] == [1, 1, 1, 1, 2, 2]
    assert steel(ada.state()) == [3, 0]
    assert steel(ada.get(before=5).json["state"], "production") == [2, 0]
    assert steel(ada.get(before=2).json["state"]) == [3, 0]


def test_without_keep_order_nothing_is_reordered_and_the_digest_is_unchanged(ada):
    entry = ada.amend("insert", 2, PRODUCE, keep_order=False).json["entry"]
    assert (entry["moved"], history_order(ada), steel(ada.state())) == (
        [],
        [1, 6, 2, 3, 4, 5],
        [1, 0],
    )
    sent = {"op": "insert", "target": 2, "move": PRODUCE | {"choices": []}}
    assert entry["digest"] == digest_of(sent | {"anyway": [], "settle": []})


def test_only_an_insertion_takes_keep_order(ada):
    assert field_errors(ada.amend("remove", 2, keep_order=True)) == {
        "keep_order": "only_with_insert"
    }


def test_undo_and_redo_restore_each_order_also_after_an_import(ada):
    insert_production(ada)
    for client in TableClient.importing(ada.http, ada.get("/export").data), ada:
        client.undo()
        assert (history_order(client), steel(client.state())) == ([1, 2, 3, 4, 5], [0, 0])
        client.redo()
        assert (history_order(client), steel(client.state())) == ([1, 3, 5, 6, 2, 4], [3, 0])


def test_later_amendments_use_the_new_order(ada):
    insert_production(ada)
    ada.amend("insert", 5, PRODUCE)
    assert (history_order(ada), steel(ada.state())) == ([1, 3, 7, 5, 6, 2, 4], [2 + 3, 0])
    ada.amend("remove", 3)
    assert (history_order(ada), steel(ada.state())) == ([1, 7, 5, 6, 2, 4], [1 + 2, 0])


def test_a_reordered_move_can_be_settled_and_keeps_its_traces(ada):
    ada.amend("replace", 5, count("steel_production", 4))
    insert_production(ada, settle=[{"op": "remove", "target": 3}])
    assert (history_order(ada), steel(ada.state())) == ([1, 5, 7, 2, 4], [5, 0])
    traces = [(t["revision"], t["fate"], t["before"]) for t in ada.get("/history").json["traces"]]
    assert traces == [(3, "removed", 5), (5, "replaced", 5)]


def test_keep_order_does_not_reorder_imported_moves(ada):
    copy = enter(
        TableClient.importing(ada.http, ada.get("/export").data), count("steel_production")
    )
    assert insert_production(copy)["moved"] == [6]
    assert (history_order(copy), steel(copy.state())) == ([1, 6, 7, 2, 3, 4, 5], [2, 0])


@pytest.mark.parametrize("moved", [[3, 3], [1], [2], [4], [6], [9]])
def test_an_import_rejects_an_impossible_reordering(ada, moved):
    insert_production(ada)
    export = ada.get("/export").json
    export["entries"][5]["moved"] = moved
    reply = ada.http.post(f"{API}/imports", json=export)
    assert field_errors(reply) == {"entries.5.moved": "does_not_follow"}
