"""Builds the phone app into api/static, so that every wheel carries it."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NEEDS_NODE = (
    "Building Tablekeeper's app needs npm and Node.js 20.19+ or 22.12+. "
    "Install both from https://nodejs.org, or install Tablekeeper from a wheel."
)


def _has_node() -> bool:
    """Vite sets these limits."""
    if not (shutil.which("node") and shutil.which("npm")):
        return False
    printed = subprocess.check_output(["node", "--version"], text=True)
    version = tuple(map(int, printed.removeprefix("v").split(".")[:2]))
    return version >= (22, 12) or (20, 19) <= version < (21, 0)


class AppBuild(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not _has_node():
            raise SystemExit(NEEDS_NODE)
        web = Path(self.root, "web")
        install = ["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=web, check=True)
        subprocess.run(["npm", "run", "build"], cwd=web, check=True)
