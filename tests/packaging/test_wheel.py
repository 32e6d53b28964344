"""Builds the wheel from the sdist, installs it in a new venv, and runs it outside the checkout."""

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
        # With the checkout on PYTHONPATH, a file missing from the wheel would go unnoticed.
        super().__init__(data=folder / "games", env={"PYTHONPATH": ""})
        in_folder = "sh", "-c", 'cd "$0" && exec "$@"', str(folder)
        self.command[: len(TABLEKEEPER)] = *in_folder, str(tablekeeper)


def run_python(*arguments, **variables):
    return subprocess.run(
        [sys.executable, *arguments],
        env=environment(**variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )


def build(folder, **variables):
    """Builds in an unpacked sdist, so the built app that other tests use is not touched."""
    return run_python("-m", "build", "--no-isolation", "--outdir", folder, ROOT, **variables)


def install(wheel, folder):
    """Install the wheel with only its declared dependencies."""
    venv.create(folder, symlinks=True)
    pip = ["-m", "pip", "--python", folder / "bin/python"]
    installed = run_python(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    assert installed.returncode == 0, installed.stdout
    return folder / "bin/tablekeeper"


def fetch(server, path, body=None):
    data = body and json.dumps(body).encode()
    request = Request(server.url + path, data, {"Content-Type": "application/json"})
    with open_url(request, timeout=30) as reply:
        return reply.read()


# A single test, since each pytest worker would rebuild a shared fixture.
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
