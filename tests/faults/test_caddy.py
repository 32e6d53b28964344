"""The project's Caddyfile, in a real Caddy on loopback."""

import re
import shutil
import ssl
from contextlib import closing, suppress
from http.client import HTTPSConnection

import pytest

from api.cli.gunicorn_server import KEEP_ALIVE_SECONDS
from tests.api.samples import enter, project, start_with_corporations
from tests.api.server_client import TIMEOUT_SECONDS, ServerClient, open_stream
from tests.processes import ROOT, Process, Server, free_port

# Caddy's local certificate authority replaces a public one, and is not installed on the system.
LOOPBACK_OPTIONS = """{
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    local_certs
    skip_install_trust
}
"""


class Caddy(Process):
    ready_message = "certificate obtained successfully"

    def __init__(self, folder, server):
        if not shutil.which("caddy"):
            pytest.skip("Needs Caddy: `apt install caddy` or `brew install caddy`.")
        port, config = free_port(), folder / "Caddyfile"
        config.write_text(LOOPBACK_OPTIONS + (ROOT / "Caddyfile").read_text())
        env = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder)) | {
            "TABLEKEEPER_DOMAIN": f"127.0.0.1:{port}",
            "TABLEKEEPER_UPSTREAM": f"127.0.0.1:{server.port}",
        }
        super().__init__(["caddy", "run", "--config", config], port, env)
        self.root_certificate = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"

    def is_responding(self):
        with suppress(OSError):
            return HttpsClient(self).get("/healthz").status_code == 200
        return False


class HttpsClient(ServerClient):
    def __init__(self, caddy):
        super().__init__(caddy)
        self.ssl_context = ssl.create_default_context(cafile=caddy.root_certificate)

    def connect(self):
        options = {"timeout": TIMEOUT_SECONDS, "context": self.ssl_context}
        return closing(HTTPSConnection("127.0.0.1", self.port, **options))


def test_caddy_drops_an_idle_connection_before_the_server_does():
    (seconds,) = re.findall(r"keepalive (\d+)s", (ROOT / "Caddyfile").read_text())
    assert int(seconds) < KEEP_ALIVE_SECONDS


def test_events_pass_through_https_one_by_one_and_resume_after_a_restart(tmp_path):
    with (
        Server("--proxy", "127.0.0.1", data=tmp_path / "games") as server,
        Caddy(tmp_path, server) as caddy,
    ):
        client = start_with_corporations(HttpsClient(caddy))
        assert "Strict-Transport-Security" in client.get().headers
        with open_stream(client.friend(), "?summary=true", {"Accept-Encoding": "gzip"}) as stream:
            for _ in range(2):
                assert client.move(project()).json["entry"] == next(stream)
            server.restart()
            assert list(stream) == []
        enter(client, project(player="p2"))
        with open_stream(client, headers={"Last-Event-ID": "4"}) as stream:
            assert next(stream)["revision"] == 5
        assert client.token not in caddy.output
