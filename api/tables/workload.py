"""Stops one request from stalling other tables or using up the memory.

A request's weight is the bytes that it reads. A light request runs inline, and a heavier one on
gevent's thread pool. A large one first takes a semaphore, since decoded JSON is many times its
size.
"""

import threading
from collections.abc import Callable
from contextvars import copy_context
from typing import Self, TypeVar
from weakref import WeakValueDictionary

import gevent
import gevent.lock

from trackers.service.parsing import MAX_BYTES

T = TypeVar("T")

LIGHT_BYTES = 8 * 1024
LIGHT_STATE_BYTES = 32 * 1024
# Larger requests have their own semaphore, so that no real game waits behind a large import.
LARGE_BYTES = 3 * 1024 * 1024
# The most that a move, an undo or a stream reads.
FEW_ENTRIES = 16
# One busy client can keep a server from ever being idle.
MAX_DEFERRAL_SECONDS = 0.25

_medium_requests = threading.Semaphore(2)
_large_requests = threading.Semaphore(1)
_slow_requests = threading.Semaphore(1)
_deferred_requests = gevent.lock.Semaphore(1)
_table_locks: "WeakValueDictionary[tuple[str, bool], threading.RLock]" = WeakValueDictionary()


class Workload:
    """One request's weight, and the lock and semaphore that it holds until the `with` ends."""

    def __init__(self) -> None:
        self._input_bytes = self._state_bytes = 0
        self._reads_many = False
        self._table_lock: threading.RLock | None = None
        self._semaphore: threading.Semaphore | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._release_semaphore()
        self._release_table_lock()
        self._input_bytes = 0

    def lock_table(self, table: str, entries: int) -> None:
        """Let a table's readers in one at a time, so they cannot fill a semaphore's queue.

        Short reads have a separate lock, so an undo does not wait for an export.
        """
        is_many = entries > FEW_ENTRIES
        if self._table_lock and (self._reads_many or not is_many):
            return
        # Release the semaphore first, or this deadlocks.
        self._release_semaphore()
        self._release_table_lock()
        lock = _table_locks.setdefault((table, is_many), threading.RLock())
        lock.acquire()
        self._table_lock, self._reads_many = lock, is_many

    def add_input(self, size: int) -> None:
        """Call this before decoding a body or entries. It may wait for a semaphore."""
        self._input_bytes += size
        semaphore = _large_requests if self._input_bytes > LARGE_BYTES else _medium_requests
        if self._input_bytes > MAX_BYTES and semaphore is not self._semaphore:
            self._release_semaphore()
            semaphore.acquire()
            self._semaphore = semaphore

    def set_state(self, state: bytes) -> None:
        """Requests share a cached state, so it takes no semaphore and no move waits for one."""
        self._state_bytes = len(state)

    def run(self, work: Callable[[], T]) -> T:
        """`work` may not use a store or a socket."""
        is_light = self._input_bytes <= LIGHT_BYTES and self._state_bytes <= LIGHT_STATE_BYTES
        return work() if is_light else _run_on_thread(work)

    def _release_table_lock(self) -> None:
        if self._table_lock:
            self._table_lock.release()
            self._table_lock = None

    def _release_semaphore(self) -> None:
        if self._semaphore:
            self._semaphore.release()
            self._semaphore = None


def let_others_go_first() -> None:
    """Wait until the server is idle. Waiting requests go on one at a time, with others between."""
    with gevent.Timeout(MAX_DEFERRAL_SECONDS, False), _deferred_requests:
        gevent.idle()


def run_slow(work: Callable[[], T]) -> T:
    """For long work on a small input. One runs at a time, so that threads are left for tables."""
    with _slow_requests:
        return _run_on_thread(work)


def _run_on_thread(work: Callable[[], T]) -> T:
    """Run on an OS thread, which Python preempts."""
    # Pass an error back in a list, since gevent prints any that a thread raises.
    errors: list[Exception] = []

    def attempt() -> T | None:
        try:
            return work()
        except Exception as error:
            errors.append(error)
            return None

    result: T = gevent.get_hub().threadpool.apply(copy_context().run, (attempt,))
    if errors:
        # Do not bind it to a name: the cycle would keep the request alive until a collection.
        raise errors.pop()
    return result
