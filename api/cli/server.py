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
from trackers.service.parsing import MOST_BYTES

MOST_CONNECTIONS = 10_000
CHUNKS_A_TURN = 256
# Longer than the Caddyfile's, or Caddy may send a move down a closing connection.
KEEP_ALIVE_SECONDS = 130


class TakingTurns:
    """Reads a long body. A fast sender never makes its reader wait, so nobody else would run."""

    def __init__(self, reader: Any) -> None:
        self._reader = reader
        if isinstance(reader, ChunkedReader):
            reader.parser = _taking_turns(reader.parser)

    def read(self, size: int) -> Any:
        gevent.sleep(0)
        return self._reader.read(size)


def _taking_turns(chunks: Any) -> Any:
    """One read may take in thousands of chunks of a byte each."""
    for count, chunk in enumerate(chunks, 1):
        if count % CHUNKS_A_TURN == 0:
            gevent.sleep(0)
        yield chunk


class Worker(GeventWorker):
    """Stops as soon as its requests are answered.

    gunicorn's own waits for open streams and for phones' idle connections, until it is killed.
    """

    _answering = 0

    def run(self) -> None:
        serving = gevent.spawn(super().run)
        while self.alive and not serving.dead:
            gevent.sleep(0.1)
        app: Any = self.wsgi
        context: Context = app.extensions["tablekeeper"]
        context.live.close()
        while self._answering and not serving.dead:
            gevent.sleep(0.02)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        # A body that comes in chunks has no length.
        if is_long := getattr(req.body.reader, "length", math.inf) > MOST_BYTES:
            req.body.reader = TakingTurns(req.body.reader)
        self._answering += 1
        try:
            # A busy keep-alive client whose requests never wait would starve everyone else.
            gevent.sleep(0)
            outcome = super().handle_request(listener_name, req, sock, addr)
        finally:
            self._answering -= 1
        if is_long:
            _discard(req.body)
        return outcome

    def init_signals(self) -> None:
        super().init_signals()
        # A terminal that closes tells every process. What follows is up to the Master.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def handle_quit(self, sig: int, frame: object) -> None:
        """Ctrl-C is an orderly stop too."""
        self.alive = False


class Master(Arbiter):
    """Stops when its terminal closes, unless under nohup. gunicorn's own would reload."""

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
        ready: Callable[[int], None],
        stopped: Callable[[], None],
    ) -> None:
        self._make_app = make_app
        self._settings: dict[str, Any] = {
            "bind": bind,
            "workers": workers,
            "worker_class": Worker,
            "worker_connections": MOST_CONNECTIONS,
            "graceful_timeout": 3,
            "keepalive": KEEP_ALIVE_SECONDS,
            # A warning quotes the malformed request, which may hold a token.
            "loglevel": "error",
            # Forwarded headers are the middleware's job. gunicorn would believe any from loopback.
            "forwarded_allow_ips": "",
            "control_socket_disable": True,
            "when_ready": lambda arbiter: ready(arbiter.LISTENERS[0].getsockname()[1]),
            "on_exit": lambda _: stopped(),
        }
        super().__init__()

    def run(self) -> None:
        Master(self).run()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        _allow_connections()
        app = self._make_app()
        # What start-up made is never garbage, and a request's objects die with it unaided.
        gc.freeze()
        gc.set_threshold(20_000)
        # Beside a long computation, a move waits this long after each of its system calls.
        sys.setswitchinterval(0.001)
        return app


def _discard(body: Any) -> None:
    """A refused body is read to its end, so that its sender gets the refusal.

    gunicorn would do that a KiB at a time, and copy up to a MiB for each.
    """
    with gevent.Timeout(UPLOAD_SECONDS, StopIteration):
        while not body.failed and body.read(SHORT_BYTES):
            pass


def _allow_connections() -> None:
    """A process starts with room for 1,024 open files or fewer, and each phone takes two."""
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + 200
    if allowed < wanted:
        most = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, ceiling))
