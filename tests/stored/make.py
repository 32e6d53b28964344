"""Runs a release to write its format's fixtures. It only adds: they represent users' games."""

import gzip
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.processes import ROOT
from tests.stored.releases import check_out, fixture_folder, run_in_release

if __name__ == "__main__":
    format = int(sys.argv[1])
    files = fixture_folder(format)
    files.mkdir(exist_ok=True)
    with TemporaryDirectory() as checkout:
        assert check_out(format, checkout), "The release's commit is not in this clone."
        web = Path(checkout, "web")
        (web / "node_modules").symlink_to(ROOT / "web" / "node_modules")
        subprocess.run(["npm", "run", "build"], cwd=web, check=True)
        run_in_release(checkout, "in_release/store_games.py", files)
        # shapes.py imports today's modules, so it runs only in the newest release.
        if not (shapes := files / "shapes.txt.gz").exists():
            shapes.write_bytes(
                gzip.compress(run_in_release(checkout, "in_release/shapes.py").encode())
            )
