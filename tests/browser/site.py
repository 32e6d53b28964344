"""The app as `make site` writes it, on a host that knows only files."""

import subprocess
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.processes import ROOT

SUB_PATH = "games/tablekeeper"


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


@contextmanager
def published(folder):
    """Yields the site's address, and the paths that are asked for."""
    installed = "--old-file=.venv/installed", "--old-file=web/node_modules/.package-lock.json"
    build = "make", "site", *installed, f"ARGS=--outDir {folder / SUB_PATH}"
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as host:
        host.asked = []
        Thread(target=host.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{SUB_PATH}/", host.asked
        finally:
            host.shutdown()
