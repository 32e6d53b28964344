"""Starting a new table from a finished game."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from api.app import create_app
from api.http.settings import Hosting
from tests.api.access import watcher
from tests.api.problems import status_and_code
from tests.api.samples import END_GAME, corporation, enter, start_with_corporations
from tests.client import API, TableClient

PLAYERS = ["Ben", "Cy", "Ada"]


def finished_table(http):
    return enter(start_with_corporations(http), END_GAME)


def post_rematch(client, **rest):
    return client.post("/rematch", **{"players": PLAYERS} | rest)


def get_rematch(client):
    return client.get("/rematch").json["rematch"]


def at_rematch(client, id=None):
    return TableClient(client.http, id or get_rematch(client)["id"], client.token)


def test_every_device_keeps_its_seat_and_rights_at_the_rematch(http):
    ada = finished_table(http)
    ben, tablet = ada.friend(), watcher(ada)
    ben.send("PUT", "/seat", json={"players": ["p2"]})
    assert get_rematch(ada) is None
    reply = post_rematch(ben, options={"board": "hellas"})
    assert reply.status_code == 201
    assert (reply.json["names"], reply.json["seats"]) == (PLAYERS, {"p1": "p3", "p2": "p1"})
    assert get_rematch(ada) == get_rematch(tablet) == reply.json

    host, guest, screen = map(at_rematch, (ada, ben, tablet))
    assert (host.revision(), host.state()["board"]) == (0, "hellas")
    assert host.get("/devices").json == ada.get("/devices").json | {"seats": {"d2": ["p1"]}}
    assert host.get("/invitation").json["code"] != ada.get("/invitation").json["code"]
    assert guest.move(corporation()).status_code == 201
    assert status_and_code(guest.send("DELETE")) == (403, "creator_only")
    assert status_and_code(screen.move(corporation("p2"))) == (403, "watching_only")
    assert ada.revision() == 3


def test_concurrent_requests_create_one_rematch(http, store, monkeypatch):
    ada = finished_table(http)
    clients = [ada, *(ada.friend() for _ in range(3))]
    barrier, restore = Barrier(len(clients), timeout=20), store.restore

    def restore_together(*table):
        barrier.wait()
        return restore(*table)

    monkeypatch.setattr(store, "restore", restore_together)
    concurrent_clients = [
        TableClient(http.application.test_client(), ada.table, client.token) for client in clients
    ]
    with ThreadPoolExecutor(len(clients)) as threads:
        replies = [
            *threads.map(post_rematch, concurrent_clients),
            post_rematch(ada, players=["Eve"]),
        ]
    assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 200, 201]
    assert [reply.json for reply in replies] == [get_rematch(ada)] * 5
    assert store.count() == 2


def test_a_rematch_does_not_read_the_old_log(http, store, monkeypatch):
    ada = finished_table(http)
    for whole_log in "dump", "entries":
        monkeypatch.setattr(store, whole_log, None)
    assert post_rematch(ada).status_code == 201


def test_a_removed_device_cannot_open_the_rematch(http):
    ada = finished_table(http)
    removed_before, removed_after, removed_at_rematch = (ada.friend() for _ in range(3))
    link = watcher(removed_after)
    ada.send("DELETE", "/devices/d2")
    id = post_rematch(ada).json["id"]
    third = post_rematch(enter(at_rematch(ada), END_GAME)).json["id"]
    ada.send("DELETE", "/devices/d3")
    at_rematch(ada).send("DELETE", "/devices/d4")
    for client in removed_before, removed_after, link, removed_at_rematch:
        assert [at_rematch(client, table).get().status_code for table in (id, third)] == [404, 404]
    # The old join code opens the old table, but not the rematch.
    for client in removed_at_rematch, ada.friend():
        assert get_rematch(client) is None
        assert status_and_code(post_rematch(client)) == (409, "not_invited")


def test_a_device_removed_while_the_rematch_is_created_cannot_open_it(http, store, monkeypatch):
    ada = finished_table(http)
    ben, restore = ada.friend(), store.restore

    def remove_device_first(*table):
        store.remove_device(ada.table, "d2")
        return restore(*table)

    monkeypatch.setattr(store, "restore", remove_device_first)
    assert at_rematch(ben, post_rematch(ada).json["id"]).get().status_code == 404


def test_removing_a_later_device_leaves_the_rematchs_device_with_the_same_id(http):
    ada = finished_table(http)
    post_rematch(ada)
    old, new = ada.friend(), at_rematch(ada).friend()
    assert old.get().json["device"] == new.get().json["device"] == "d2"
    ada.send("DELETE", "/devices/d2")
    assert (old.get().status_code, new.get().status_code) == (404, 200)


def test_a_rematch_needs_a_finished_game_survives_an_undo_and_can_be_deleted(http):
    ada = start_with_corporations(http)
    assert status_and_code(post_rematch(ada)) == (409, "not_over")
    enter(ada, END_GAME)
    assert status_and_code(post_rematch(ada, players=[*"ABCDEF"])) == (400, "malformed")
    first = post_rematch(ada).json
    ada.undo()
    assert post_rematch(ada).json == first
    ada.redo()
    at_rematch(ada).send("DELETE")
    assert get_rematch(ada) is None
    again = post_rematch(ada)
    assert again.status_code == 201
    assert again.json["id"] != first["id"]


def test_only_creating_a_rematch_needs_the_key_and_counts_towards_the_table_limit(embedded_store):
    http = create_app(
        embedded_store, hosting=Hosting(key="red-planet", most_tables=2)
    ).test_client()
    setup = {"game": "mars", "players": PLAYERS}
    reply = http.post(f"{API}/tables", json=setup, headers={"Authorization": "Bearer red-planet"})
    ada = enter(TableClient(http, reply.json["id"], reply.json["token"]), END_GAME)
    assert (
        status_and_code(post_rematch(ada))
        == status_and_code(post_rematch(ada, key="火星"))
        == (401, "key_needed")
    )
    assert [post_rematch(ada, key="red-planet").status_code, post_rematch(ada).status_code] == [
        201,
        200,
    ]
    assert status_and_code(post_rematch(enter(at_rematch(ada), END_GAME), key="red-planet")) == (
        409,
        "too_many_tables",
    )
