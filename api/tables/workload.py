"""What keeps one request's work from holding up other tables, or using up the memory.

A request is weighed by the bytes that it takes in, whatever its route. A light one runs at once. A
heavier one computes on a thread, and one that takes in much first waits for a place: decoded, JSON
is many times its size.
"""

import threading
from collections.abc import Callable
from contextvars import copy_context
from typing import Self, TypeVar
from weakref import WeakValueDictionary

import gevent

from trackers.service.parsing import MOST_BYTES

T = TypeVar("T")

LIGHT_BYTES = 8 * 1024
LIGHT_STATE_BYTES = 32 * 1024
# Several times a whole game, so that no real table's history waits behind a large import.
LARGE_BYTES = 3 * 1024 * 1024
# No more than a move, an undo or a stream reads.
FEW_ENTRIES = 16

_ordinary_places = threading.Semaphore(2)
_large_place = threading.Semaphore(1)
_slow_place = threading.Semaphore(1)
_turns: "WeakValueDictionary[tuple[str, bool], threading.RLock]" = WeakValueDictionary()


class Workload:
    """One request's. It keeps its turn and its place until a `with` block ends."""

    def __init__(self) -> None:
        self._taken_in = self._state_bytes = 0
        self._reads_many = False
        self._turn: threading.RLock | None = None
        self._place: threading.Semaphore | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._leave_place()
        self._leave_turn()
        self._taken_in = 0

    def wait_to_read(self, table: str, entries: int) -> None:
        """A table's readers go one at a time, so that they cannot fill the queue for a place.

        Those of a few entries have a line of their own: an undo does not wait for an export.
        """
        is_many = entries > FEW_ENTRIES
        if self._turn and (self._reads_many or not is_many):
            return
        # Whoever has the turn may be waiting for this very place.
        self._leave_place()
        self._leave_turn()
        turn = _turns.setdefault((table, is_many), threading.RLock())
        turn.acquire()
        self._turn, self._reads_many = turn, is_many

    def take_in(self, size: int) -> None:
        """To be told of a body or of entries before they are decoded."""
        self._taken_in += size
        place = _large_place if self._taken_in > LARGE_BYTES else _ordinary_places
        if self._taken_in > MOST_BYTES and place is not self._place:
            self._leave_place()
            place.acquire()
            self._place = place

    def work_on(self, state: bytes) -> None:
        """A state needs no place, since requests share it. So no move waits for one."""
        self._state_bytes = len(state)

    def run(self, work: Callable[[], T]) -> T:
        """`work` may not use a store or a socket."""
        is_light = self._taken_in <= LIGHT_BYTES and self._state_bytes <= LIGHT_STATE_BYTES
        return work() if is_light else _on_a_thread(work)

    def _leave_turn(self) -> None:
        if self._turn:
            self._turn.release()
            self._turn = None

    def _leave_place(self) -> None:
        if self._place:
            self._place.release()
            self._place = None


def run_slow(work: Callable[[], T]) -> T:
    """For long work on a small input. One runs at a time, so that threads are left for tables."""
    with _slow_place:
        return _on_a_thread(work)


def _on_a_thread(work: Callable[[], T]) -> T:
    """A real thread, which Python interrupts."""
    # An error is handed back, since gevent prints any that a thread raises.
    errors: list[Exception] = []

    def attempt() -> T | None:
        try:
            return work()
        except Exception as error:
            errors.append(error)
            return None

    outcome: T = gevent.get_hub().threadpool.apply(copy_context().run, (attempt,))
    if errors:
        # Were it named here, its traceback would keep the whole request until the next collection.
        raise errors.pop()
    return outcome
