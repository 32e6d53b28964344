"""Bodies that are larger than a move's: a process holds only a few, and not for long."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import gevent
from flask import request
from werkzeug.exceptions import TooManyRequests

from trackers.service.parsing import MOST_BYTES
from trackers.service.problems import Failure

MOST_UPLOADS = 8
UPLOAD_SECONDS = 120

_places = threading.Semaphore(MOST_UPLOADS)


def may_be_large() -> bool:
    return request.content_length is None or request.content_length > MOST_BYTES


@contextmanager
def place_for_upload() -> Iterator[None]:
    if not _places.acquire(blocking=False):
        raise TooManyRequests(retry_after=5)
    try:
        yield
    finally:
        _places.release()


def in_time(read: Callable[[int], bytes], most_bytes: int) -> bytes:
    with gevent.Timeout(UPLOAD_SECONDS, False):
        return read(most_bytes)
    raise Failure(400, "bad_request")
