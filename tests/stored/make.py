"""Has a release write its format's files. They stand for users' games, so this is run once."""

import gzip
import sys
from tempfile import TemporaryDirectory

from tests.stored.releases import check_out, files_of, run_in

if __name__ == "__main__":
    format = int(sys.argv[1])
    files = files_of(format)
    files.mkdir(exist_ok=True)
    with TemporaryDirectory() as checkout:
        assert check_out(format, checkout), "The release's commit is not in this clone."
        run_in(checkout, "in_release/store_games.py", files)
        shapes = run_in(checkout, "in_release/shapes.py")
    (files / "shapes.txt.gz").write_bytes(gzip.compress(shapes.encode()))
