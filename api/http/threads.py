"""Long computations, kept from holding up every other table."""

from collections.abc import Callable
from contextvars import copy_context
from typing import TypeVar

import gevent

T = TypeVar("T")


def on_a_thread(work: Callable[[], T]) -> T:
    """Runs on a real thread, which Python interrupts. `work` may not use a store or socket."""

    # An error is handed back as a value, since gevent prints any that a thread raises.
    def attempt() -> T | Exception:
        try:
            return work()
        except Exception as error:
            return error

    outcome: T | Exception = gevent.get_hub().threadpool.apply(copy_context().run, (attempt,))
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
