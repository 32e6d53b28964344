"""Backing up, restoring, moving between the stores, and pruning."""

import gzip
import os
import sqlite3
import stat
import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from api.app import create_app
from api.cli.commands import DAY_SECONDS, tablekeeper
from api.stores.base import StoreDown
from api.stores.embedded import EmbeddedStore
from tests.api.access import join
from tests.api.cli.support import error_message, store_options
from tests.api.problems import status_and_code
from tests.api.samples import enter, pass_move, project, start_with_corporations
from tests.api.server_client import ServerClient, open_stream, via_server
from tests.client import TableClient
from tests.faults.busy_clients import BusyClients, numbered_move
from tests.processes import Server, environment, run_command
from tests.stored import test_format_1 as format_1
from tests.stored.releases import load_store
from trackers.core.formats import FORMAT
from trackers.registry import GAMES


@pytest.fixture
def run(store_location, monkeypatch):
    """Runs the command in this process, on the test's store."""
    monkeypatch.setattr("os.environ", environment())

    def run(*arguments, input=None, location=store_location):
        return CliRunner().invoke(
            tablekeeper, [*map(str, arguments), *store_options(location)], input
        )

    return run


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.backup"


def test_a_backup_restores_into_the_other_store_with_devices_and_codes(
    run, http, store_location, file, tmp_path, redis_url
):
    clients = [
        TableClient.start(http, game.id, "ABCDEFGHI"[: max(game.seats[0], 2)]) for game in GAMES
    ]
    for client in clients:
        client.move(numbered_move(1), id="合言葉")
    friend, removed = clients[0].friend(), clients[0].friend()
    clients[0].send("DELETE", "/devices/d3")
    code = friend.get("/invitation").json["code"]
    other = {"data": tmp_path / "other"} if "redis" in store_location else {"redis": redis_url}
    assert run("backup", file).output == f"Tables backed up: {len(GAMES)}\n"
    assert run("restore", file, location=other).exit_code == 0
    with Server(**other) as server:
        for client in clients:
            assert via_server(server, client).get("/export").data == client.get("/export").data
            assert via_server(server, client).move(numbered_move(1), id="合言葉").status_code == 200
            assert via_server(server, client).undo().status_code == 201
        assert via_server(server, removed).get().status_code == 404
        assert via_server(server, friend).friend().get().json["device"] == "d4"
        assert via_server(server, friend).get("/invitation").json["code"] == code


def test_restore_reads_standard_input_and_rejects_a_truncated_backup(run, http, file):
    client = start_with_corporations(http)
    run("backup", file)
    client.send("DELETE")
    truncated = run("restore", "-", input=file.read_bytes()[:-4])
    assert "Standard input is not a whole Tablekeeper backup" in error_message(truncated)
    assert client.get().status_code == 404
    assert run("restore", "-", input=file.read_bytes()).exit_code == 0
    assert client.revision() == 2


def test_a_running_server_is_backed_up_and_clients_are_told_of_a_restore(store_location, file):
    with Server(**store_location) as server:
        client = TableClient.start(ServerClient(server))
        with BusyClients([client]) as writers:
            writers.play(5)
            assert run_command("backup", file, **store_location).returncode == 0
            writers.play(5)
            writers.assert_nothing_lost()
        old = client.get().json
        with open_stream(client) as stream:
            assert run_command("restore", file, "--overwrite", **store_location).returncode == 0
            log, state = client.log(), client.state()
            # This reuses a revision number that clients have already seen, for a different move.
            enter(client, numbered_move(-1))
            assert list(stream) == []
        assert 5 <= len(log) < old["revision"]
        assert log == writers.acknowledged[: len(log)]
        assert state["players"]["p1"]["name"] == log[-1]["changes"][0]["after"]

        old_epoch = {"seen": client.revision(), "epoch": old["epoch"]}
        for reply in (
            client.move(numbered_move(0), **old_epoch),
            client.write("/undo", **old_epoch),
            client.amend("remove", 1, **old_epoch),
            client.preview("remove", 1, **old_epoch),
            client.get("/events", after=old_epoch["seen"], epoch=old["epoch"]),
        ):
            assert status_and_code(reply) == (409, "restored")
        assert client.move(numbered_move(0), epoch=client.get().json["epoch"]).status_code == 201


def test_restore_skips_and_names_a_table_with_newer_moves_and_restores_the_rest(run, http, file):
    played, deleted, untouched = (start_with_corporations(http) for _ in range(3))
    code, epoch = deleted.get("/invitation").json["code"], untouched.get().json["epoch"]
    run("backup", file)
    enter(played, project())
    deleted.send("DELETE")
    result = run("restore", file)
    assert result.stdout == "Tables restored: 1. Already there: 1.\n"
    assert f"were kept: {played.table}." in error_message(result)
    assert (played.revision(), deleted.revision()) == (3, 2)
    assert join(http, code).json["id"] == deleted.table
    assert untouched.get().json["epoch"] == epoch


def test_restore_updates_a_table_that_is_behind_and_skips_one_that_diverged(run, http, file):
    behind, diverged = start_with_corporations(http), start_with_corporations(http)
    run("backup", earlier := file.with_name("earlier"))
    for client in behind, diverged:
        enter(client, project(), project())
    run("backup", file)
    run("restore", earlier, "--overwrite")
    enter(diverged, pass_move())
    assert diverged.table in error_message(run("restore", file))
    assert (behind.revision(), diverged.revision()) == (4, 3)


def test_a_move_made_during_a_restore_is_not_overwritten(run, http, store, file, monkeypatch):
    client = start_with_corporations(http)
    run("backup", earlier := file.with_name("earlier"))
    enter(client, project())
    run("backup", file)
    run("restore", earlier, "--overwrite")
    original_restore = type(store).restore
    monkeypatch.setattr(
        type(store), "restore", lambda *args: enter(client, pass_move()) and original_restore(*args)
    )
    assert client.table in error_message(run("restore", file))
    assert client.log()[-1]["move"]["type"] == "pass"


def test_an_interrupted_restore_is_finished_by_running_it_again(
    run, http, store, file, monkeypatch
):
    clients = [start_with_corporations(http) for _ in range(3)]
    run("backup", file)
    for client in clients:
        client.send("DELETE")
    original_restore = type(store).restore

    def fail_after_one(self, *arguments):
        if self.count():
            raise StoreDown("gone")
        return original_restore(self, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(type(store), "restore", fail_after_one)
        assert "gone" in error_message(run("restore", file))
    assert run("restore", file).output == "Tables restored: 2. Already there: 1.\n"
    assert [client.revision() for client in clients] == [2, 2, 2]


def test_a_damaged_foreign_or_newer_file_restores_nothing(run, http, store, file):
    clients = [start_with_corporations(http) for _ in range(2)]
    run("backup", file)
    backup, export = file.read_bytes(), clients[0].get("/export").data
    for client in clients:
        client.send("DELETE")
    flipped = backup[:-200] + bytes([backup[-200] ^ 1]) + backup[-199:]
    for content in b"", backup[:-1], backup[:-200], flipped, export, gzip.compress(export):
        file.write_bytes(content)
        assert "not a whole Tablekeeper backup" in error_message(run("restore", file))
    for name in b'"version":%d', b'"format":%d':
        later = gzip.decompress(backup).replace(name % FORMAT, name % (FORMAT + 1))
        file.write_bytes(gzip.compress(later))
        assert "Upgrade" in error_message(run("restore", file))
    file.write_bytes(gzip.compress(gzip.decompress(backup).replace(b'"notes"', b'"colonies"')))
    assert "colonies" in error_message(run("restore", file))
    assert list(store.tables()) == []


def test_a_backup_syncs_its_file_and_then_its_folder(run, file, monkeypatch):
    synced = []
    monkeypatch.setattr("os.fsync", lambda fd: synced.append((os.fstat(fd).st_ino, file.exists())))
    run("backup", file)
    assert synced == [(file.stat().st_ino, False), (file.parent.stat().st_ino, True)]


def test_listing_and_backing_up_need_no_write_to_the_database(run, file, tmp_path):
    with closing(EmbeddedStore(folder := tmp_path / "full")) as store:
        table = start_with_corporations(create_app(store).test_client()).table
    # As on a full disk, every write now fails: another connection has the lock.
    with closing(sqlite3.connect(folder / "tables.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert table in run("tables", location={"data": folder}).output
        assert "up: 1" in run("backup", file, location={"data": folder}).output


def test_a_backup_never_replaces_a_file(run, file):
    file.write_text("last year's games")
    assert "Name a new file" in error_message(run("backup", file))
    assert file.read_text() == "last year's games"


def test_games_stored_in_format_1_survive_backup_and_restore(run, store_location, file, tmp_path):
    load_store(store_location, 1)
    run("backup", file)
    run("restore", file, location={"data": tmp_path / "other"})
    with closing(EmbeddedStore(tmp_path / "other")) as store:
        http = create_app(store).test_client()
        format_1.assert_intact(TableClient(http, format_1.TABLE, format_1.TOKEN))


def test_only_the_owner_can_read_data_and_backups(tmp_path, file):
    with closing(EmbeddedStore(tmp_path / "games")) as store:
        start_with_corporations(create_app(store).test_client())
        assert run_command("backup", file, data=tmp_path / "games").returncode == 0
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")}
    files = "games.backup", "tables.sqlite3", "tables.sqlite3-wal", "tables.sqlite3-shm"
    assert modes == {"games": 0o700} | dict.fromkeys(files, 0o600)


def test_prune_asks_first_and_deletes_only_idle_tables(run, http, store, monkeypatch):
    now = time.time()
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: now - 31 * DAY_SECONDS)
        idle, empty, resumed = (
            start_with_corporations(http),
            TableClient.start(http),
            start_with_corporations(http),
        )
    enter(resumed, project())
    imported = TableClient.importing(http, idle.get("/export").data)
    assert run("prune", "--idle-days", 32).output == "No table has been idle for so long.\n"
    declined = run("prune", "--idle-days", 30, input="n\n").output
    assert idle.table in declined
    assert empty.table in declined
    assert store.count() == 4
    assert run("prune", "--idle-days", 30, "--yes").output.endswith("Tables deleted: 2\n")
    assert set(store.tables()) == {resumed.table, imported.table}
    assert store.count() == 2
