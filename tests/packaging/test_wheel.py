"""The wheel as a user gets it: built from the sdist, installed alone, run outside the checkout."""

import json
import re
import subprocess
import sys
import venv
from urllib.request import Request
from zipfile import ZipFile

import pytest

from tests.processes import ROOT, TABLEKEEPER, Server, environment, open_url


class InstalledServer(Server):
    def __init__(self, tablekeeper, folder):
        # A PYTHONPATH that led to the checkout would hide whatever the wheel lacks.
        super().__init__(data=folder / "games", env={"PYTHONPATH": ""})
        elsewhere = "sh", "-c", 'cd "$0" && exec "$@"', str(folder)
        self.command[: len(TABLEKEEPER)] = *elsewhere, str(tablekeeper)


def python(*arguments, **variables):
    return subprocess.run(
        [sys.executable, *arguments],
        env=environment(**variables),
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


def fetch(server, path, body=None):
    data = body and json.dumps(body).encode()
    request = Request(server.url + path, data, {"Content-Type": "application/json"})
    with open_url(request, timeout=30) as reply:
        return reply.read()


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

    with InstalledServer(install(wheel, tmp_path / "venv"), tmp_path) as server:
        assets = re.findall(r'"(/assets/[^"]+)"', fetch(server, "/").decode())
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
