"""The service needs nothing but Python, and runs from a zip, as it must on a phone."""

import json
import subprocess
import sys
from zipfile import ZipFile

from tests.processes import ROOT
from trackers.service.language import catalogue


def test_a_whole_game_is_played_from_a_zip_with_no_library_installed(tmp_path):
    archive = tmp_path / "trackers.zip"
    with ZipFile(archive, "w") as files:
        for path in (ROOT / "trackers").rglob("*"):
            if path.suffix in (".py", ".toml", ".json"):
                files.write(path, path.relative_to(ROOT))
    paths = [str(archive), str(ROOT)]
    script = f"import sys; sys.path[:0] = {paths}; import tests.trackers.service.alone"
    # -S leaves out site-packages.
    ran = subprocess.run([sys.executable, "-IS", "-c", script], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    found = json.loads(ran.stdout)
    assert found["source"].startswith(str(archive))
    assert found["libraries"] == []
    assert (found["statuses"], found["final"], found["imported_whole"]) == ([201], True, True)
    assert "Game over" in found["refusal"]
    assert found["words"] == catalogue("en", "mars")
