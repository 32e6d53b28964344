"""Real servers for tests. Each listens on loopback, in a process group of its own."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parent.parent
TABLEKEEPER = (sys.executable, "-c", "from api.cli import main; main()")
MAX_WAIT_SECONDS = 60

# A proxy in the environment must not see requests that are meant for this machine.
open_url = build_opener(ProxyHandler({})).open


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(**settings):
    """The developer's own settings must not lead a test to their real games."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith("TABLEKEEPER_")}
    return kept | settings


def run_command(*words, data=None, redis=None, input=""):
    """`tablekeeper`, to its end, on a `data` folder or a `redis` URL."""
    assert data or redis, "Without a store of its own, a test would open the user's games."
    store = ("--redis", redis) if redis else ("--data", data)
    command = [*TABLEKEEPER, *map(str, (*words, *store))]
    options = {"capture_output": True, "text": True, "timeout": MAX_WAIT_SECONDS}
    return subprocess.run(command, cwd=ROOT, env=environment(), input=input, **options)


def wait_until(condition, what):
    deadline = time.monotonic() + MAX_WAIT_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return found


class Process:
    """Runs inside a `with` block. It may be stopped and started again on the same port."""

    # What the program prints once the port is its own.
    ready_message: str

    def __init__(self, command, port, env=None, root=ROOT):
        self.command, self.port, self.env = [str(part) for part in command], port, env or {}
        self.root, self._process = root, None

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "output")
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def output(self):
        """All that it has printed since it was last started."""
        return self._log.read_text("utf-8", "replace")

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                self.command,
                cwd=self.root,
                env=environment(**self.env),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        wait_until(self._has_started, f"{self.command} to start")

    def stop(self):
        """Ask it to end, as a service manager would. Returns its exit status."""
        self._process.terminate()
        return self._wait()

    def interrupt(self):
        """Press Ctrl-C in its terminal. Returns its exit status."""
        os.killpg(self._process.pid, signal.SIGINT)
        return self._wait()

    def hang_up(self):
        """Close its terminal. Returns its exit status."""
        os.killpg(self._process.pid, signal.SIGHUP)
        return self._wait()

    def kill(self):
        """End it and its workers, with no chance to tidy up."""
        if self._process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._process = None
            wait_until(self.port_is_free, f"port {self.port} to close")

    def restart(self):
        if self._process:
            self.stop()
        self.start()

    def is_responding(self):
        return True

    def _wait(self):
        status = self._process.wait(MAX_WAIT_SECONDS)
        self._process = None
        return status

    def _has_started(self):
        assert self._process.poll() is None, f"{self.command} ended:\n{self.output}"
        return self.ready_message in self.output and self.is_responding()

    def port_is_free(self):
        with suppress(OSError), socket.create_server(("127.0.0.1", self.port)):
            return True
        return False


class RedisServer(Process):
    """As durable as a deployment's: every write is on disk before it is acknowledged."""

    ready_message = "Ready to accept connections"

    def __init__(self, folder):
        if not shutil.which("redis-server"):
            pytest.skip("Needs redis-server: `apt install redis-server` or `brew install redis`.")
        port = free_port()
        place = "--bind", "127.0.0.1", "--port", port, "--dir", folder
        durable = "--appendonly", "yes", "--appendfsync", "always", "--save", ""
        super().__init__(["redis-server", *place, *durable], port)
        self.folder, self.url = folder, f"redis://127.0.0.1:{port}/0"


class Server(Process):
    """`tablekeeper serve`, on a `data` folder or a `redis` URL. `url` has no final slash."""

    ready_message = "Tablekeeper is at"

    def __init__(self, *options, data=None, redis=None, env=None, root=ROOT):
        assert data or redis, "Without a store of its own, a test would open the user's games."
        port = free_port()
        store = ("--redis", redis) if redis else ("--data", data)
        serve = "serve", "--host", "127.0.0.1", "--port", port
        super().__init__([*TABLEKEEPER, *serve, *store, *options], port, env, root)
        self.url = f"http://127.0.0.1:{port}"

    def is_responding(self):
        with suppress(OSError), open_url(f"{self.url}/healthz", timeout=5):
            return True
        return False
