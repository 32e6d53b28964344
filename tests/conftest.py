"""Fixtures for every suite. With TABLEKEEPER_NO_SKIPS=1, a test that is skipped fails."""

import gc
import os
from contextlib import closing

import pytest
from redis import Redis

from api.stores.embedded import EmbeddedStore
from api.stores.redis import RedisStore
from tests.in_process import ReusedApp, open_fast_store
from tests.processes import RedisServer
from tests.seeds import SEED

# Long tests start first, so that no worker is left with one when the others have finished.
LONGEST_FIRST = (
    "tests/browser/mars/test_game.py",
    "tests/browser/test_accessibility.py",
    "tests/browser/",
    "tests/contract/",
    "tests/stored/",
    "tests/trackers/phone/",
)
# One for each fixture, because a test may use both.
APP, EMBEDDED_APP = ReusedApp(), ReusedApp()

# Collect garbage as rarely as the server does.
gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    """Shared by the tests of one pytest process. A test that stops Redis starts its own."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    """An empty Redis."""
    with Redis.from_url(redis_server.url) as redis:
        redis.flushall()
    return redis_server.url


@pytest.fixture(params=["embedded", "redis"])
def store_location(request, tmp_path):
    """Runs a test once for each store. Use it as `Server(**store_location)`."""
    if request.param == "redis":
        return {"redis": request.getfixturevalue("redis_url")}
    return {"data": tmp_path / "games"}


@pytest.fixture
def open_store(store_location):
    """A function that reopens the same store, as a new process would."""
    return lambda: (
        RedisStore(store_location["redis"])
        if "redis" in store_location
        else EmbeddedStore(store_location["data"])
    )


@pytest.fixture
def store(open_store):
    with closing(open_store()) as store:
        yield store


@pytest.fixture
def http(store):
    """Flask's test client, once for each store."""
    return APP.client_for(store)


@pytest.fixture
def embedded_store(tmp_path):
    with closing(open_fast_store(tmp_path / "games")) as store:
        yield store


@pytest.fixture
def embedded_http(embedded_store):
    """Flask's test client, for tests that do not depend on the kind of store."""
    return EMBEDDED_APP.client_for(embedded_store)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in LONGEST_FIRST])


def pytest_collection_finish():
    # The modules and tests live until the end, so the garbage collector need not scan them.
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    if SEED is not None:
        terminalreporter.write_line(f"To repeat this run: make soak SEED={SEED}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


def _fail_if_skipped(report):
    is_strict = os.environ.get("TABLEKEEPER_NO_SKIPS") == "1"
    if is_strict and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"TABLEKEEPER_NO_SKIPS=1 allows no skip. {report.longrepr[-1]}"
    return report
