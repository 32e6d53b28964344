"""The one table that follows a finished game."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from api.app import create_app
from api.http.settings import Hosting
from tests.api.problems import status_and_code
from tests.api.resources.test_devices import watcher
from tests.api.samples import END_GAME, corporation, enter, start_with_corporations
from tests.client import API, TableClient

PLAYERS = ["Ben", "Cy", "Ada"]


def finished(http):
    return enter(start_with_corporations(http), END_GAME)


def ask(client, **rest):
    return client.post("/rematch", **{"players": PLAYERS} | rest)


def offered(client):
    return client.get("/rematch").json["rematch"]


def follows(client, id=None):
    return TableClient(client.http, id or offered(client)["id"], client.token)


def test_every_device_is_brought_in_its_seat_and_with_its_rights(http):
    ada = finished(http)
    ben, tablet = ada.friend(), watcher(ada)
    ben.send("PUT", "/seat", json={"players": ["p2"]})
    assert offered(ada) is None
    made = ask(ben, options={"board": "hellas"})
    assert made.status_code == 201
    assert (made.json["names"], made.json["seats"]) == (PLAYERS, {"p1": "p3", "p2": "p1"})
    assert offered(ada) == offered(tablet) == made.json

    host, guest, screen = map(follows, (ada, ben, tablet))
    assert (host.revision(), host.state()["board"]) == (0, "hellas")
    assert host.get("/devices").json == ada.get("/devices").json | {"seats": {"d2": ["p1"]}}
    assert host.get("/invitation").json["code"] != ada.get("/invitation").json["code"]
    assert guest.move(corporation()).status_code == 201
    assert status_and_code(guest.send("DELETE")) == (403, "creator_only")
    assert status_and_code(screen.move(corporation("p2"))) == (403, "watching_only")
    assert ada.revision() == 3


def test_phones_that_ask_at_once_make_one_table(http, store, monkeypatch):
    ada = finished(http)
    clients = [ada, *(ada.friend() for _ in range(3))]
    together, restore = Barrier(len(clients), timeout=20), store.restore

    def restore_together(*table):
        together.wait()
        return restore(*table)

    monkeypatch.setattr(store, "restore", restore_together)
    apart = [TableClient(http.application.test_client(), ada.table, each.token) for each in clients]
    with ThreadPoolExecutor(len(clients)) as threads:
        replies = [*threads.map(ask, apart), ask(ada, players=["Eve"])]
    assert sorted(reply.status_code for reply in replies) == [200, 200, 200, 200, 201]
    assert [reply.json for reply in replies] == [offered(ada)] * 5
    assert store.count() == 2


def test_a_rematch_does_not_read_the_old_log(http, store, monkeypatch):
    ada = finished(http)
    for whole_log in "dump", "entries":
        monkeypatch.setattr(store, whole_log, None)
    assert ask(ada).status_code == 201


def test_a_removed_device_has_no_way_in(http):
    ada = finished(http)
    before, after, there = (ada.friend() for _ in range(3))
    link = watcher(after)
    ada.send("DELETE", "/devices/d2")
    id = ask(ada).json["id"]
    third = ask(enter(follows(ada), END_GAME)).json["id"]
    ada.send("DELETE", "/devices/d3")
    follows(ada).send("DELETE", "/devices/d4")
    for client in before, after, link, there:
        assert [follows(client, each).get().status_code for each in (id, third)] == [404, 404]
    # The old code still lets anyone into the old table, and no further.
    for client in there, ada.friend():
        assert offered(client) is None
        assert status_and_code(ask(client)) == (409, "not_invited")


def test_a_device_that_is_removed_while_the_table_is_made_stays_out(http, store, monkeypatch):
    ada = finished(http)
    ben, restore = ada.friend(), store.restore

    def restore_too_late(*table):
        store.remove_device(ada.table, "d2")
        return restore(*table)

    monkeypatch.setattr(store, "restore", restore_too_late)
    assert follows(ben, ask(ada).json["id"]).get().status_code == 404


def test_a_later_device_is_not_taken_for_its_namesake_at_the_rematch(http):
    ada = finished(http)
    ask(ada)
    old, new = ada.friend(), follows(ada).friend()
    assert old.get().json["device"] == new.get().json["device"] == "d2"
    ada.send("DELETE", "/devices/d2")
    assert (old.get().status_code, new.get().status_code) == (404, 200)


def test_a_rematch_needs_an_ending_outlasts_an_undo_and_can_be_deleted(http):
    ada = start_with_corporations(http)
    assert status_and_code(ask(ada)) == (409, "not_over")
    enter(ada, END_GAME)
    assert status_and_code(ask(ada, players=[*"ABCDEF"])) == (400, "malformed")
    first = ask(ada).json
    ada.undo()
    assert ask(ada).json == first
    ada.redo()
    follows(ada).send("DELETE")
    assert offered(ada) is None
    again = ask(ada)
    assert again.status_code == 201
    assert again.json["id"] != first["id"]


def test_starting_one_takes_the_hosts_key_and_room_and_following_takes_neither(embedded_store):
    http = create_app(
        embedded_store, hosting=Hosting(key="red-planet", most_tables=2)
    ).test_client()
    setting = {"game": "mars", "players": PLAYERS}
    made = http.post(f"{API}/tables", json=setting, headers={"Authorization": "Bearer red-planet"})
    ada = enter(TableClient(http, made.json["id"], made.json["token"]), END_GAME)
    assert status_and_code(ask(ada)) == status_and_code(ask(ada, key="火星")) == (401, "key_needed")
    assert [ask(ada, key="red-planet").status_code, ask(ada).status_code] == [201, 200]
    assert status_and_code(ask(enter(follows(ada), END_GAME), key="red-planet")) == (
        409,
        "too_many_tables",
    )
