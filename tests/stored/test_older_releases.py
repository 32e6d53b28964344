"""An older release must refuse this one's data, or it would erase fields that it lacks."""

import json
import subprocess
from contextlib import closing

import pytest

from api.app import create_app
from api.cli import backups
from api.stores.embedded import EmbeddedStore
from api.stores.redis import RedisStore
from tests.client import TableClient
from tests.processes import TABLEKEEPER, environment
from tests.stored.releases import RELEASES, check_out, load_store, run_in_release
from tests.stored.support import TABLES, phone_at
from trackers.core.formats import FORMAT


@pytest.fixture(
    scope="module",
    # One worker takes all the tests of a release, so that its code is compiled only once.
    params=[
        pytest.param(each, marks=pytest.mark.xdist_group(f"release {each}"))
        for each in RELEASES
        if each < FORMAT
    ],
)
def format(request):
    return request.param


@pytest.fixture(scope="module")
def release(format, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    if not check_out(format, folder):
        pytest.skip(f"Needs git's history, back to {RELEASES[format]}.")
    return folder


def assert_refuses(release, *args):
    command = [*TABLEKEEPER, *map(str, args)]
    env = environment(PYTHONPATH=str(release))
    process = subprocess.run(command, cwd=release, env=env, capture_output=True, text=True)
    assert (process.returncode, "A newer Tablekeeper" in process.stderr) == (1, True), process


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_an_old_release_refuses_the_embedded_store(release, format, tmp_path, is_upgraded):
    data = tmp_path / "games"
    if is_upgraded:
        load_store({"data": data}, format)
    with closing(EmbeddedStore(data)) as store:
        http = create_app(store).test_client()
        phone_at(http, TABLES[format]["mars"]).get() if is_upgraded else TableClient.start(http)
    before = (data / "tables.sqlite3").read_bytes()
    assert_refuses(release, "tables", "--data", data)
    assert (data / "tables.sqlite3").read_bytes() == before


def test_an_old_release_refuses_a_backup(release, embedded_store, embedded_http, tmp_path):
    TableClient.start(embedded_http)
    backups.back_up(embedded_store, tmp_path / "backup")
    assert_refuses(release, "restore", tmp_path / "backup", "--data", tmp_path / "other")


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_an_old_release_refuses_a_redis_table_and_its_export(
    release, format, redis_url, tmp_path, is_upgraded
):
    load_store({"redis": redis_url}, format)
    with closing(RedisStore(redis_url)) as store:
        http = create_app(store).test_client()
        phone = phone_at(http, TABLES[format]["mars"]) if is_upgraded else TableClient.start(http)
        (export := tmp_path / "export.json").write_bytes(phone.get("/export").data)
        view, before = phone.get().json, store.dump(phone.table)
        args = redis_url, phone.table, phone.token, export, view["epoch"], view["revision"]
        answers = json.loads(run_in_release(release, "in_release/open_games.py", *args))
        assert answers == ["newer_format", "newer_format", "newer_export", False]
        assert store.dump(phone.table) == before
