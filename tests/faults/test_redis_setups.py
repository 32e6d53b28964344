"""Unusual Redis setups: failing saves, hidden settings, a Unix socket and a failover."""

from contextlib import closing
from tempfile import TemporaryDirectory

from redis import Redis

from api.app import create_app
from api.stores.redis import RedisStore
from api.stores.redis.connection import settings_to_change
from tests.api.problems import status_and_code
from tests.api.samples import project, start_with_corporations
from tests.faults.tcp_proxy import proxy_to
from tests.processes import RedisServer, run_command, wait_until


def test_a_redis_that_cannot_save_is_backed_up(tmp_path):
    with (
        RedisServer(tmp_path) as server,
        Redis.from_url(server.url) as redis,
        closing(RedisStore(server.url)) as store,
    ):
        client = start_with_corporations(create_app(store).test_client())
        (tmp_path / "dump.rdb").mkdir()
        redis.config_set("save", "3600 1")
        redis.bgsave()
        wait_until(lambda: redis.info()["rdb_last_bgsave_status"] == "err", "the save to fail")
        assert status_and_code(client.move(project())) == (503, "store_down")
        assert "up: 1" in run_command("backup", tmp_path / "backup", redis=server.url).stdout


def test_a_redis_without_the_config_command_is_checked_with_info(tmp_path):
    server = RedisServer(tmp_path)
    server.command += ["--rename-command", "CONFIG", "", "--appendonly", "no"]
    server.command += ["--maxmemory-policy", "allkeys-lru"]
    with server, closing(RedisStore(server.url)) as store:
        assert settings_to_change(store.redis) == ["appendonly yes", "maxmemory-policy noeviction"]


def test_a_redis_is_reached_by_its_socket_file(tmp_path):
    # A socket's path may be no longer than about 100 bytes.
    with TemporaryDirectory() as folder:
        server = RedisServer(tmp_path)
        server.command += ["--unixsocket", f"{folder}/redis"]
        with server, closing(RedisStore(f"unix://{folder}/redis")) as store:
            assert start_with_corporations(create_app(store).test_client()).revision() == 2


def test_after_a_failover_a_server_is_unhealthy_until_it_reaches_the_new_primary(tmp_path):
    (tmp_path / "replica").mkdir()
    with (
        RedisServer(tmp_path) as old,
        RedisServer(tmp_path / "replica") as new,
        proxy_to(old) as proxy,
        closing(RedisStore(f"redis://127.0.0.1:{proxy.port}")) as store,
        Redis.from_url(old.url) as demoted,
        Redis.from_url(new.url) as promoted,
    ):
        http = create_app(store).test_client()
        client = start_with_corporations(http)
        demoted.config_set("repl-diskless-sync-delay", 0)
        promoted.replicaof("127.0.0.1", old.port)
        wait_until(lambda: promoted.info()["master_link_status"] == "up", "the replica's copy")
        promoted.replicaof("NO", "ONE")
        demoted.replicaof("127.0.0.1", new.port)
        assert status_and_code(http.get("/healthz")) == (503, "store_down")
        proxy.target = new
        assert client.move(project()).json["revision"] == 3
        assert http.get("/healthz").status_code == 200
