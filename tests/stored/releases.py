"""The releases that users may have games from, and running their own code."""

import subprocess
import sys
from pathlib import Path

from tests.processes import ROOT, environment

# The commit that first released each format. `python -m tests.stored.make FORMAT` keeps its games.
RELEASES = {1: "4fabc7c"}


def files_of(format):
    return Path(__file__).parent / f"format_{format}"


def check_out(format, folder):
    """False if this copy of the project lacks the history."""
    command = ["git", "archive", RELEASES[format]]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode == 0:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return archive.returncode == 0


def run_in(checkout, script, *words):
    """What one of this folder's scripts prints, with a release's `api`, `trackers` and `tests`."""
    command = [sys.executable, Path(__file__).parent / script, *map(str, words)]
    env = environment(PYTHONPATH=str(checkout))
    options = {"stdout": subprocess.PIPE, "text": True, "check": True}
    return subprocess.run(command, cwd=checkout, env=env, **options).stdout
