"""The app as `make site` writes it, on a static file server."""

import fcntl
import re
import shutil
import subprocess
from base64 import b64encode
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.processes import ROOT

SUB_PATH = "games/tablekeeper"


class FileHandler(SimpleHTTPRequestHandler):
    def send_head(self):
        # A test may change a file twice in one second.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_message(self, *_):
        self.server.requested.append(self.path)


def build_site(folder):
    installed = "--old-file=.venv/installed", "--old-file=web/node_modules/.package-lock.json"
    command = "make", "site", *installed, f"ARGS=--outDir {folder}"
    # Vite refuses two builds of one project at once, so pytest's workers take turns.
    with (ROOT / "Makefile").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        built = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr


def publish_site(site, folder, release=None):
    """Copies a built site. Each `release`, a hex digit, gives the rules a different file name.

    Returns the path of the rules file.
    """
    shutil.copytree(site, folder, dirs_exist_ok=True)
    [built] = (site / "rules").glob("trackers-*")
    if release is None:
        return folder / "rules" / built.name
    name = f"trackers-{release * 16}.bin"
    scripts = [*site.glob("sw-rules-*"), *site.glob("assets/worker-*")]
    index = (site / "sw.js").read_text()
    for script in scripts:
        old = script.read_bytes()
        new = old.replace(built.name.encode(), name.encode())
        (folder / script.relative_to(site)).write_bytes(new)
        index = index.replace(*(b64encode(sha256(each).digest()).decode() for each in (old, new)))
    index = re.sub(r'(worker-[^"]+",revision:")', rf"\g<1>{release}", index)
    (folder / "sw.js").write_text(index)
    return (folder / "rules" / built.name).rename(folder / "rules" / name)


@contextmanager
def serve_folder(folder):
    """Yields the server's address and a list of the requested paths."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(FileHandler, directory=folder)) as host:
        host.requested = []
        Thread(target=host.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/", host.requested
        finally:
            host.shutdown()
