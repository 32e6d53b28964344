"""Imports within a game. pyproject.toml has the contracts between packages."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.processes import ROOT
from trackers.registry import GAME_IDS

LINT_IMPORTS = Path(sys.executable).with_name("lint-imports")
DEFAULT_CONTRACT = """
[tool.importlinter]
root_package = "trackers"

[[tool.importlinter.contracts]]
name = "The game has no import cycle"
type = "acyclic_siblings"
ancestors = ["trackers.{game}"]
"""


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_game_meets_its_own_contracts_or_has_no_import_cycle(game, tmp_path):
    config = Path(__file__).with_name(game) / "imports.toml"
    if not config.exists():
        config = tmp_path / "imports.toml"
        config.write_text(DEFAULT_CONTRACT.format(game=game))
    command = [LINT_IMPORTS, "--config", config, "--no-cache"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
