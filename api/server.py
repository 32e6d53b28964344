"""Runs the app under gunicorn, with gevent workers so that open event streams cost little."""

from collections.abc import Callable
from typing import Any

import gevent
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.workers.base import Worker

from api.services import Services

MOST_CONNECTIONS = 10_000


class Server(BaseApplication):
    def __init__(
        self, make_app: Callable[[], Flask], bind: str, workers: int, ready: Callable[[int], None]
    ) -> None:
        self._make_app = make_app
        self._settings: dict[str, Any] = {
            "bind": bind,
            "workers": workers,
            "worker_class": "gevent",
            "worker_connections": MOST_CONNECTIONS,
            "graceful_timeout": 3,
            "keepalive": 75,
            "loglevel": "warning",
            "control_socket_disable": True,
            "when_ready": lambda arbiter: ready(arbiter.LISTENERS[0].getsockname()[1]),
            "post_worker_init": lambda worker: gevent.spawn(_end_streams_on_exit, worker),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        app = self._make_app()
        # A busy keep-alive client whose requests never wait would starve everyone else.
        app.before_request(lambda: gevent.sleep(0))
        return app


def _end_streams_on_exit(worker: Worker) -> None:
    while worker.alive:
        gevent.sleep(0.2)
    app: Any = worker.wsgi
    services: Services = app.extensions["tablekeeper"]
    services.live.close()
