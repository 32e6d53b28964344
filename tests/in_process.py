"""The API inside the test's process, without the costs that no test checks."""

from concurrent.futures import Executor, Future
from dataclasses import replace

from api.app import create_app
from api.http.rate_limits import Throttle
from api.stores.embedded import EmbeddedStore
from api.tables.manager import Tables
from api.tables.streams import EventStreams
from trackers.registry import GAMES


class InlineExecutor(Executor):
    """Runs each call on the caller's thread."""

    def submit(self, work, /):
        future = Future()
        future.set_result(work())
        return future


def open_fast_store(folder):
    """An embedded store that does not switch threads or wait for the disk."""
    store = EmbeddedStore(folder, InlineExecutor())
    store.database._db.execute("PRAGMA synchronous = OFF")
    return store


class ReusedApp:
    """Builds the routes and schemas once, since that takes longer than most tests."""

    def __init__(self):
        self._app = None

    def client_for(self, store):
        """Replaces all of the app's state. Earlier clients then use this store too."""
        app = self._app = self._app or create_app(store)
        tables = Tables(store, GAMES)
        state = {"tables": tables, "streams": EventStreams(tables), "throttle": Throttle(store)}
        app.extensions["tablekeeper"] = replace(app.extensions["tablekeeper"], **state)
        return app.test_client()
