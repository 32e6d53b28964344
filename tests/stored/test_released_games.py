"""Games of every kind, as each release stored them, in all four of the forms that hold them."""

import json
from contextlib import closing

import pytest

from api.app import create_app
from api.cli import backups
from api.stores.embedded import EmbeddedStore
from api.tables.upgrading import BY_ID
from tests.api.samples import END, enter
from tests.client import API, Phone
from tests.contract.meddler import Meddler
from tests.stored.releases import RELEASES, files_of, kept, put_in
from tests.stored.test_format_1 import as_far_as
from trackers.core.formats import FORMAT, upgrade_table

TABLES = {format: json.loads(kept(format, "tables.json")) for format in RELEASES}
each_format = pytest.mark.parametrize("format", RELEASES)
each_table = pytest.mark.parametrize(
    ("format", "name"), [(format, name) for format in RELEASES for name in TABLES[format]]
)


def phone_at(http, table):
    return Phone(http, table["id"], table["token"])


def assert_whole(phone, table):
    old, export = table["export"], phone.get("/export").json
    game = BY_ID[old["game"]]
    expected = upgrade_table(old, old["version"], game.upgrades, game.state_type) | {
        "version": FORMAT
    }
    assert as_far_as(export, expected) == expected
    # These pass through no upgrade on their way here, so they would show a step's mistake.
    score = phone.get("/score").json
    for player, parts in table["score"]["scores"].items():
        assert as_far_as(score["scores"][player], parts) == parts
    moves = table["history"]["moves"]
    assert [each["revision"] for each in phone.history()] == [each["revision"] for each in moves]


@each_format
def test_each_store_opens_whole_with_its_tokens_and_codes(format, place, open_store):
    put_in(place, format)
    with closing(open_store()) as store:
        http = create_app(store).test_client()
        for table in TABLES[format].values():
            epoch = store.read(table["id"], "").epoch
            assert_whole(phone := phone_at(http, table), table)
            assert phone.get().json["epoch"] == epoch, "Waiting entries would be void."
            assert store.dump(table["id"]).format == FORMAT
            assert http.post(f"{API}/joins", json={"code": table["code"]}).json["id"] == table["id"]
            assert [phone.undo().status_code, phone.redo().status_code] == [201, 201]


@each_format
def test_a_backup_opens_whole_in_each_store(format, store, http):
    backups.restore(store, files_of(format) / "backup.gz", overwrite=False)
    for table in TABLES[format].values():
        assert_whole(phone_at(http, table), table)


@each_format
def test_a_backup_knows_its_own_tables_whether_or_not_they_were_upgraded(format, tmp_path):
    put_in({"data": tmp_path / "games"}, format)
    with closing(EmbeddedStore(tmp_path / "games")) as store:
        phone_at(create_app(store).test_client(), TABLES[format]["guardians"]).get()
        done = backups.restore(store, files_of(format) / "backup.gz", overwrite=False)
    assert list(done) == ["same"]


@each_table
def test_an_export_opens_whole_and_undoes_to_the_start(format, name, embedded_http):
    table = TABLES[format][name]
    phone = Phone.importing(embedded_http, json.dumps(table["export"]))
    assert_whole(phone, table)
    export, undone = phone.get("/export").json, 0
    while phone.undo().status_code == 201:
        undone += 1
    assert (phone.state(), phone.history()) == (export["opening"], [])
    assert {phone.redo().status_code for _ in range(undone)} == {201}
    assert phone.state() == export["state"]


@each_table
def test_a_game_is_amended_from_its_first_move_and_plays_on(format, name, embedded_http):
    phone = Phone.importing(embedded_http, json.dumps(TABLES[format][name]["export"]))
    if not phone.history():
        Meddler(phone, name).move()
    first, state = phone.history()[0], phone.state()
    reply = phone.amend("replace", first["revision"], first["move"])
    assert reply.status_code == 201, reply.json
    if format == 1 and name in ("mars", "prelude"):
        # Played again, an unlisted card goes into the group's box, which format 1 did not have.
        played = (each for player in state["players"].values() for each in player["cards"].items())
        state["box"]["cards"] = {id: card["face"] for id, card in played if card["face"]}
    assert phone.state() == state
    if not TABLES[format][name]["score"]["final"]:
        Meddler(phone, name).play(10)
    Phone.importing(embedded_http, phone.get("/export").data)


@each_format
def test_a_finished_game_has_a_rematch_for_its_old_token(format, place, open_store):
    put_in(place, format)
    table = next(each for each in TABLES[format].values() if each["export"]["game"] == "mars")
    names = [player["name"] for player in table["export"]["state"]["players"].values()]
    with closing(open_store()) as store:
        http = create_app(store).test_client()
        id = enter(phone_at(http, table), END).post("/rematch", players=names).json["id"]
        assert Phone(http, id, table["token"]).revision() == 0
