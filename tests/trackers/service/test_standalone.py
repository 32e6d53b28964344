"""The service runs from a zip with only the standard library, as it must on a phone."""

import json
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.processes import ROOT
from trackers.service.language import words_for

pytestmark = pytest.mark.slow


def test_a_whole_game_is_played_from_a_zip_with_no_library_installed(tmp_path):
    archive = tmp_path / "trackers.zip"
    with ZipFile(archive, "w") as files:
        for path in (ROOT / "trackers").rglob("*"):
            if path.suffix in (".py", ".toml", ".json"):
                files.write(path, path.relative_to(ROOT))
    paths = [str(archive), str(ROOT)]
    script = f"import sys; sys.path[:0] = {paths}; import tests.trackers.service.standalone_game"
    # -S leaves out site-packages.
    process = subprocess.run([sys.executable, "-IS", "-c", script], capture_output=True, text=True)
    assert process.returncode == 0, process.stderr
    results = json.loads(process.stdout)
    assert results["source"].startswith(str(archive))
    assert results["libraries"] == []
    assert (results["statuses"], results["final"], results["imported_whole"]) == ([201], True, True)
    assert "Game over" in results["refusal"]
    assert results["words"] == words_for("en", "mars")
