"""The `tablekeeper` command."""

import re
import socket
import subprocess
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from redis import Redis

from api.cli.commands import tablekeeper
from tests.api.cli.support import error_message, store_options
from tests.api.problems import status_and_code
from tests.api.samples import start_with_corporations
from tests.api.server_client import ServerClient
from tests.client import API, TableClient
from tests.processes import ROOT, TABLEKEEPER, RedisServer, Server, environment, free_port

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in this process. The test fails if it starts to serve."""
    monkeypatch.setattr("os.environ", environment(TABLEKEEPER_DATA=str(tmp_path / "games")))
    monkeypatch.setattr("api.cli.commands.Server.run", lambda _: pytest.fail("It began to serve."))
    return lambda *arguments, **env: CliRunner().invoke(
        tablekeeper, list(map(str, arguments)), env=env
    )


def serve(run, *options, **env):
    return run("serve", "--host", "127.0.0.1", "--port", 0, *options, **env)


def test_serve_takes_its_settings_from_the_environment(tmp_path):
    server = Server(data=tmp_path)
    server.command = [*TABLEKEEPER, "serve", "--host", "127.0.0.1"]
    server.env = {"TABLEKEEPER_PORT": str(server.port), "TABLEKEEPER_DATA": str(tmp_path)}
    with server:
        assert server.output.splitlines() == [
            f"Tablekeeper is at {server.url}/",
            f"Games are kept in {tmp_path}",
            "Phones cannot reach it: it is not listening on a network.",
        ]


@pytest.mark.parametrize("name", ["HOST", "PORT", "WORKERS", "URL", "DATA", "REDIS"])
def test_every_option_has_an_environment_variable(run, name):
    assert f"TABLEKEEPER_{name}" in run("serve", "--help").output


def test_on_a_network_serve_prints_the_phones_address_and_a_qr(run, monkeypatch):
    monkeypatch.setattr("api.cli.commands.lan_host", lambda _: "192.168.1.20")
    monkeypatch.setattr(
        "api.cli.commands.Server.run",
        lambda server: server.cfg.when_ready(
            SimpleNamespace(LISTENERS=[SimpleNamespace(getsockname=lambda: ("", 8000))])
        ),
    )
    output = serve(run).output
    assert "open http://192.168.1.20:8000/" in output
    assert "█" in output


def test_a_folder_in_use_rejects_a_second_server_but_can_be_listed(run, tmp_path):
    with Server(data=tmp_path / "games") as server:
        client = start_with_corporations(ServerClient(server))
        assert "Another server is using" in error_message(serve(run))
        command = [*TABLEKEEPER, "tables", "--data", tmp_path / "games"]
        listing = subprocess.run(
            command, cwd=ROOT, env=environment(), capture_output=True, text=True
        )
        assert (listing.returncode, listing.stderr) == (0, "")
        assert client.table in listing.stdout


def test_a_busy_port_error_names_the_port_and_the_option(run):
    with closing(socket.create_server(("127.0.0.1", 0))) as listener:
        port = listener.getsockname()[1]
        message = error_message(serve(run, "--port", port))
    assert str(port) in message
    assert "--port" in message


def test_more_workers_need_redis(run):
    assert "--redis" in error_message(serve(run, TABLEKEEPER_WORKERS="2"))


@pytest.mark.parametrize(
    "url", ["", "127.0.0.1:{port}", "redis://127.0.0.1:port", "redis://127.0.0.1:{port}?colour=red"]
)
def test_a_bad_redis_url_is_refused_and_never_falls_back(run, tmp_path, url):
    assert "--redis" in error_message(serve(run, "--redis", url.format(port=free_port())))
    assert not (tmp_path / "games").exists()


def test_a_redis_that_does_not_answer_is_named_without_its_password(run):
    port = free_port()
    message = error_message(serve(run, TABLEKEEPER_REDIS=f"redis://:hunter2@127.0.0.1:{port}"))
    assert f"127.0.0.1:{port}" in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    ("setting", "value"),
    [("appendonly", "no"), ("appendfsync", "everysec"), ("maxmemory-policy", "allkeys-lru")],
)
def test_a_redis_that_could_lose_games_is_refused(run, monkeypatch, tmp_path, setting, value):
    served = []
    monkeypatch.setattr("api.cli.commands.Server.run", lambda _: served.append(True))
    with RedisServer(tmp_path) as server, Redis.from_url(server.url) as redis:
        assert serve(run, "--redis", server.url).stderr == ""
        required_value = redis.config_get(setting)[setting]
        redis.config_set(setting, value)
        assert f"Set {setting} {required_value}, or" in error_message(
            serve(run, "--redis", server.url)
        )
        assert len(served) == 1
        assert setting in serve(run, "--redis", server.url, "--accept-data-loss").stderr
        assert len(served) == 2


def test_a_redis_user_without_channel_access_is_refused(run, tmp_path):
    with RedisServer(tmp_path) as server, Redis.from_url(server.url) as redis:
        url = server.url.replace("//", "//ada:secret@")
        for rules in (["resetchannels"], ["allchannels", "-subscribe"]):
            redis.execute_command("ACL", "SETUSER", "ada", "on", ">secret", "~*", "+@all", *rules)
            assert "needs &tablekeeper:changed" in error_message(serve(run, "--redis", url))


def test_a_redis_that_hides_its_settings_is_used_with_a_warning(tmp_path):
    redis = RedisServer(tmp_path)
    redis.command += ["--rename-command", "CONFIG", ""]
    with redis, Server(redis=redis.url) as server:
        assert "will not show its settings. It needs appendonly yes" in server.output
        assert start_with_corporations(ServerClient(server)).revision() == 2


@pytest.mark.parametrize(
    ("option", "value"), [("--key", "hunter2"), ("--key", ""), ("--proxy", "caddy")]
)
def test_a_bad_key_or_proxy_is_refused(run, option, value):
    message = error_message(serve(run, option, value))
    assert option in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    "create_bad_file", [lambda path: path.write_text("notes " * 99), Path.mkdir]
)
def test_a_file_that_is_not_a_database_is_reported_and_left_unchanged(
    run, tmp_path, create_bad_file
):
    path = tmp_path / "tables.sqlite3"
    create_bad_file(path)
    before = path.stat().st_mtime_ns
    assert str(path) in error_message(serve(run, "--data", tmp_path))
    assert path.stat().st_mtime_ns == before


def test_tables_lists_the_saved_games(run, store_location, http):
    assert run("tables", *store_options(store_location)).output == "No games are saved.\n"
    played, fresh = start_with_corporations(http), TableClient.start(http, players=["千尋"])
    first, second = run("tables", *store_options(store_location)).output.splitlines()
    assert re.fullmatch(rf"\S+Z +{played.table} +mars +round 1 +Ada, Ben", first)
    assert re.fullmatch(rf"- +{fresh.table} +mars +round 1 +千尋", second)


def test_a_new_join_code_replaces_the_old_one_and_keeps_the_devices(run, store_location, http):
    client = start_with_corporations(http)
    old = client.get("/invitation").json["code"]
    new = run("tables", client.table, *store_options(store_location)).output.split()[-1]
    assert http.post(f"{API}/joins", json={"code": new}).json["id"] == client.table
    assert status_and_code(http.post(f"{API}/joins", json={"code": old})) == (404, "no_such_code")
    assert client.revision() == 2
    assert "No table has the id" in error_message(
        run("tables", "nothing", *store_options(store_location))
    )


def test_a_public_address_is_printed_and_goes_into_the_join_link(tmp_path):
    with Server("--url", "https://games.example", data=tmp_path) as server:
        link = TableClient.start(ServerClient(server)).get("/invitation").json["link"]
        assert link.startswith("https://games.example/#join=")
        assert "open https://games.example/" in server.output


@pytest.mark.parametrize("url", ["games.example", "http://localhost:8000"])
def test_a_public_address_that_no_phone_could_open_is_refused(run, url):
    assert "--url" in error_message(serve(run, "--url", url))
