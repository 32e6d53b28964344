"""A copy of the project that a test may extend, build and serve with `Server(root=folder)`."""

import shutil
import subprocess

from tests.processes import ROOT, environment


def copy_project(folder):
    generated = shutil.ignore_patterns("__pycache__", "node_modules", "static")
    for part in ("api", "openapi", "trackers", "web"):
        shutil.copytree(ROOT / part, folder / part, ignore=generated)
    (folder / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    return folder


def run(*command, cwd):
    """Returns what the command printed, and fails the test if the command fails."""
    done = subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_app(folder):
    run("npx", "vite", "build", cwd=folder / "web")
