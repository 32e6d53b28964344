"""Real server processes for tests. Each listens on loopback, in its own process group."""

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

# Ignore proxy settings in the environment, since every request is local.
open_url = build_opener(ProxyHandler({})).open


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(**settings):
    """Drop the developer's TABLEKEEPER_* variables, so that no test opens their real games."""
    inherited = {
        name: text for name, text in os.environ.items() if not name.startswith("TABLEKEEPER_")
    }
    return inherited | settings


def run_command(*arguments, data=None, redis=None, input=""):
    """Run `tablekeeper` on a `data` folder or a `redis` URL, and wait for it to exit."""
    assert data or redis, "Without a store of its own, a test would open the user's games."
    store = ("--redis", redis) if redis else ("--data", data)
    command = [*TABLEKEEPER, *map(str, (*arguments, *store))]
    options = {"capture_output": True, "text": True, "timeout": MAX_WAIT_SECONDS}
    return subprocess.run(command, cwd=ROOT, env=environment(), input=input, **options)


def wait_until(condition, description):
    deadline = time.monotonic() + MAX_WAIT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {description}."
        time.sleep(0.02)
    return result


class Process:
    """Runs inside a `with` block. It may be stopped and started again on the same port."""

    # What the program prints once it is listening.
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
        """The process's stdout and stderr since its last start."""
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
        """Send SIGTERM, as a service manager does, and return the exit status."""
        self._process.terminate()
        return self._wait()

    def interrupt(self):
        """Send SIGINT, as Ctrl-C does, and return the exit status."""
        os.killpg(self._process.pid, signal.SIGINT)
        return self._wait()

    def hang_up(self):
        """Send SIGHUP, as closing the terminal does, and return the exit status."""
        os.killpg(self._process.pid, signal.SIGHUP)
        return self._wait()

    def kill(self):
        """Send SIGKILL to the process and its workers."""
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
    """Syncs every write to disk before acknowledging it, as a deployment must."""

    ready_message = "Ready to accept connections"

    def __init__(self, folder):
        if not shutil.which("redis-server"):
            pytest.skip("Needs redis-server: `apt install redis-server` or `brew install redis`.")
        port = free_port()
        location = "--bind", "127.0.0.1", "--port", port, "--dir", folder
        durable = "--appendonly", "yes", "--appendfsync", "always", "--save", ""
        super().__init__(["redis-server", *location, *durable], port)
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
