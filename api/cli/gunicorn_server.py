"""Runs the app under gunicorn, with gevent workers so that open event streams cost little."""

import gc
import math
import resource
import signal
import sys
from collections.abc import Callable
from typing import Any

import gevent
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.http.body import ChunkedReader
from gunicorn.workers.ggevent import GeventWorker

from api.http.context import Context
from api.http.large_bodies import SHORT_BYTES, UPLOAD_SECONDS
from trackers.service.parsing import MAX_BYTES

MAX_CONNECTIONS = 10_000
CHUNKS_PER_YIELD = 256
# Longer than the Caddyfile's, or Caddy may send a move on a connection that is closing.
KEEP_ALIVE_SECONDS = 130


class YieldingReader:
    """Reads a long body, and yields to other greenlets, which a fast sender would starve."""

    def __init__(self, reader: Any) -> None:
        self._reader = reader
        if isinstance(reader, ChunkedReader):
            reader.parser = _yield_between(reader.parser)

    def read(self, size: int) -> Any:
        gevent.sleep(0)
        return self._reader.read(size)


def _yield_between(chunks: Any) -> Any:
    """One read may parse thousands of one-byte chunks."""
    for count, chunk in enumerate(chunks, 1):
        if count % CHUNKS_PER_YIELD == 0:
            gevent.sleep(0)
        yield chunk


class Worker(GeventWorker):
    """Stops as soon as its requests are answered.

    gunicorn's worker would wait for open streams and idle connections until it is killed.
    """

    _active_requests = 0

    def run(self) -> None:
        serving = gevent.spawn(super().run)
        while self.alive and not serving.dead:
            gevent.sleep(0.1)
        app: Any = self.wsgi
        context: Context = app.extensions["tablekeeper"]
        context.streams.close()
        while self._active_requests and not serving.dead:
            gevent.sleep(0.02)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        # A body that comes in chunks has no length.
        if is_long := getattr(req.body.reader, "length", math.inf) > MAX_BYTES:
            req.body.reader = YieldingReader(req.body.reader)
        self._active_requests += 1
        try:
            # A busy keep-alive client whose requests never wait would starve everyone else.
            gevent.sleep(0)
            outcome = super().handle_request(listener_name, req, sock, addr)
        finally:
            self._active_requests -= 1
        if is_long:
            _discard(req.body)
        return outcome

    def init_signals(self) -> None:
        super().init_signals()
        # A closing terminal signals every process. Only the Master acts on it.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def handle_quit(self, sig: int, frame: object) -> None:
        """Ctrl-C is an orderly stop too."""
        self.alive = False


class Master(Arbiter):
    """Stops when its terminal closes, unless under nohup. gunicorn's arbiter would reload."""

    def __init__(self, app: BaseApplication) -> None:
        self._outlives_terminal = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(app)

    def handle_hup(self) -> None:
        if not self._outlives_terminal:
            self.handle_term()


class Server(BaseApplication):
    def __init__(
        self,
        make_app: Callable[[], Flask],
        bind: str,
        workers: int,
        on_ready: Callable[[int], None],
        on_stop: Callable[[], None],
    ) -> None:
        self._make_app = make_app
        self._settings: dict[str, Any] = {
            "bind": bind,
            "workers": workers,
            "worker_class": Worker,
            "worker_connections": MAX_CONNECTIONS,
            "graceful_timeout": 3,
            "keepalive": KEEP_ALIVE_SECONDS,
            # A warning quotes the malformed request, which may hold a token.
            "loglevel": "error",
            # The middleware handles forwarded headers. gunicorn would trust any from loopback.
            "forwarded_allow_ips": "",
            "control_socket_disable": True,
            "when_ready": lambda arbiter: on_ready(arbiter.LISTENERS[0].getsockname()[1]),
            "on_exit": lambda _: on_stop(),
        }
        super().__init__()

    def run(self) -> None:
        Master(self).run()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        _raise_file_limit()
        app = self._make_app()
        # These objects live on, so the garbage collector need not scan them.
        gc.freeze()
        # During a long computation, a move waits this long after each of its system calls.
        sys.setswitchinterval(0.001)
        return app


def _discard(body: Any) -> None:
    """Read a rejected body to its end, so that the client receives the error.

    gunicorn would read one KiB at a time, and copy up to a MiB for each.
    """
    with gevent.Timeout(UPLOAD_SECONDS, StopIteration):
        while not body.failed and body.read(SHORT_BYTES):
            pass


def _raise_file_limit() -> None:
    """A process may open 1,024 files or fewer by default, and each phone takes two."""
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + 200
    if allowed < wanted:
        limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (limit, ceiling))
