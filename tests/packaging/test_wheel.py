"""The wheel as a user gets it: built from the sdist, installed alone, run outside the checkout."""

import json
import os
import re
import subprocess
import sys
import threading
import venv
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]
# The developer's own settings must not lead the installed server to their games or their code.
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("TABLEKEEPER_", "PYTHONPATH"))
}


def python(*arguments, **variables):
    return subprocess.run(
        [sys.executable, *arguments],
        env=ENVIRONMENT | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )


def build(folder, **variables):
    """The wheel is built in an unpacked sdist, away from the app that other tests are using."""
    return python("-m", "build", "--no-isolation", "--outdir", folder, ROOT, **variables)


def install(wheel, folder):
    """With the dependencies that it declares and no others."""
    venv.create(folder, symlinks=True)
    pip = ["-m", "pip", "--python", folder / "bin/python"]
    installed = python(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    assert installed.returncode == 0, installed.stdout
    return folder / "bin/tablekeeper"


@contextmanager
def serving(tablekeeper, folder):
    command = [tablekeeper, "serve", "--host", "127.0.0.1", "--port", "0", "--data", "games"]
    with subprocess.Popen(
        command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True
    ) as server:
        deadline = threading.Timer(60, server.terminate)
        deadline.start()
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)", server.stdout.readline())
            assert address, "The server did not start."
            with closing(HTTPConnection("127.0.0.1", int(address[1]), timeout=30)) as connection:
                yield connection
        finally:
            deadline.cancel()
            server.terminate()


def fetch(server, path, body=None):
    if body is None:
        server.request("GET", path)
    else:
        server.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
    reply = server.getresponse()
    assert reply.status in (200, 201), path
    return reply.read().decode()


# One test, since each pytest worker would build a shared fixture anew.
def test_an_installed_wheel_serves_the_app_and_the_api(tmp_path):
    built = build(tmp_path, npm_config_prefer_offline="true")
    assert built.returncode == 0, built.stdout
    [wheel] = tmp_path.glob("*.whl")

    catalogues = {
        path.relative_to(ROOT).as_posix()
        for package in ("api", "trackers")
        for path in (ROOT / package).rglob("words/*.toml")
    }
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if name.endswith(".toml")} == catalogues

    with serving(install(wheel, tmp_path / "venv"), tmp_path) as server:
        assets = re.findall(r'"(/assets/[^"]+)"', fetch(server, "/"))
        assert any(asset.endswith(".js") for asset in assets)
        assert all(fetch(server, asset) for asset in assets)
        table = fetch(server, "/api/v1/tables", {"game": "mars", "players": ["Ada", "Ben"]})
        assert json.loads(table)["state"]["players"]["p2"]["name"] == "Ben"


@pytest.mark.parametrize("node", [None, "v20.18.3", "v22.11.0"])
def test_a_build_without_a_usable_node_names_the_fix(tmp_path, node):
    if node:
        for program in (tmp_path / "node", tmp_path / "npm"):
            program.write_text(f"#!/bin/sh\necho {node}\n")
            program.chmod(0o755)
    built = build(tmp_path, PATH=str(tmp_path))
    assert built.returncode != 0
    assert "needs npm and Node.js 20.19+" in built.stdout
    assert not list(tmp_path.glob("*.whl"))
