"""Each release's games open from SQLite, Redis, a backup and an export."""

import json
from contextlib import closing

from api.app import create_app
from api.cli import backups
from api.stores.embedded import EmbeddedStore
from tests.api.samples import END_GAME, enter
from tests.client import API, TableClient
from tests.contract.players.correcting_player import CorrectingPlayer
from tests.stored.releases import fixture_folder, load_store
from tests.stored.support import (
    TABLES,
    assert_intact,
    each_format,
    each_table,
    phone_at,
)
from tests.wsgi_client import WsgiClient
from trackers.core.formats import FORMAT


@each_format
def test_each_store_opens_intact_with_its_tokens_and_codes(format, store_location, open_store):
    load_store(store_location, format)
    with closing(open_store()) as store:
        http = WsgiClient(create_app(store))
        for table in TABLES[format].values():
            epoch = store.read(table["id"], "").epoch
            assert_intact(phone := phone_at(http, table), table)
            assert phone.get().json["epoch"] == epoch, "Waiting entries would be void."
            assert store.dump(table["id"]).format == FORMAT
            assert http.post(f"{API}/joins", json={"code": table["code"]}).json["id"] == table["id"]
            assert [phone.undo().status_code, phone.redo().status_code] == [201, 201]


@each_format
def test_a_backup_restores_intact_to_each_store(format, store, http):
    backups.restore(store, fixture_folder(format) / "backup.gz", overwrite=False)
    for table in TABLES[format].values():
        assert_intact(phone_at(http, table), table)


@each_format
def test_a_restore_finds_tables_unchanged_whether_or_not_they_were_upgraded(format, tmp_path):
    load_store({"data": tmp_path / "games"}, format)
    with closing(EmbeddedStore(tmp_path / "games")) as store:
        phone_at(WsgiClient(create_app(store)), TABLES[format]["guardians"]).get()
        done = backups.restore(store, fixture_folder(format) / "backup.gz", overwrite=False)
    assert list(done) == ["same"]


@each_table
def test_an_export_opens_intact_and_undoes_to_the_start(format, name, embedded_http):
    table = TABLES[format][name]
    phone = TableClient.importing(embedded_http, json.dumps(table["export"]))
    assert_intact(phone, table)
    export, undone = phone.get("/export").json, 0
    while phone.undo().status_code == 201:
        undone += 1
    assert (phone.state(), phone.history()) == (export["opening"], [])
    assert {phone.redo().status_code for _ in range(undone)} == {201}
    assert phone.state() == export["state"]


@each_table
def test_a_game_can_be_amended_at_its_first_move_and_continued(format, name, embedded_http):
    phone = TableClient.importing(embedded_http, json.dumps(TABLES[format][name]["export"]))
    if not phone.history():
        CorrectingPlayer(phone, name).move()
    first, state = phone.history()[0], phone.state()
    reply = phone.amend("replace", first["revision"], first["move"])
    assert reply.status_code == 201, reply.json
    if format == 1 and name in ("mars", "prelude"):
        # A replay adds an unlisted card to the group's box, which format 1 did not have.
        played = (each for player in state["players"].values() for each in player["cards"].items())
        state["box"]["cards"] = {id: card["face"] for id, card in played if card["face"]}
    assert phone.state() == state
    if not TABLES[format][name]["score"]["final"]:
        CorrectingPlayer(phone, name).play(10)
    TableClient.importing(embedded_http, phone.get("/export").data)


@each_format
def test_an_old_token_can_start_a_rematch(format, store_location, open_store):
    load_store(store_location, format)
    table = next(each for each in TABLES[format].values() if each["export"]["game"] == "mars")
    names = [player["name"] for player in table["export"]["state"]["players"].values()]
    with closing(open_store()) as store:
        http = WsgiClient(create_app(store))
        id = enter(phone_at(http, table), END_GAME).post("/rematch", players=names).json["id"]
        assert TableClient(http, id, table["token"]).revision() == 0
