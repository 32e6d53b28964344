"""Limits the memory that large request and reply bodies use in one process.

When memory is short, the body that has stalled longest is cut off, so a slow client blocks nobody.
"""

import errno
import math
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import IO, Self

import gevent
from werkzeug.exceptions import TooManyRequests

from trackers.service.problems import Failure

MIB = 1024 * 1024
# A body up to this size is not counted: the kernel buffers as much for each connection.
SHORT_BYTES = 64 * 1024
UPLOAD_SECONDS = 120


@dataclass
class MemoryBudget:
    """A body has stalled if its last MiB took more than `stall_seconds`."""

    max_bytes: int
    stall_seconds: float
    sizes: dict["LargeBody", int] = field(default_factory=dict)

    def make_room_for(self, body: "LargeBody") -> bool:
        if (excess := sum(self.sizes.values()) - self.max_bytes) <= 0:
            return True
        deadline = time.monotonic() - self.stall_seconds
        for other in sorted(self.sizes, key=lambda other: other.advanced_at):
            if excess > 0 and other is not body and other.advanced_at <= deadline:
                excess -= self.sizes.pop(other)
                other.cut_off()
        return excess <= 0


UPLOADS = MemoryBudget(128 * MIB, stall_seconds=1)
# A reply is already built and cannot be rejected, so the slowest is always cut off.
REPLIES = MemoryBudget(64 * MIB, stall_seconds=0)


class LargeBody:
    """A body that counts against a budget until the `with` block ends."""

    def __init__(self, budget: MemoryBudget) -> None:
        self._budget, self._greenlet = budget, gevent.getcurrent()
        # Infinite while the server is not waiting for the client.
        self.advanced_at = math.inf

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.advanced_at = math.inf
        self._budget.sizes.pop(self, None)

    def cut_off(self) -> None:
        def interrupt() -> None:
            if self.advanced_at < math.inf:
                self._greenlet.throw(self._error())

        gevent.get_hub().loop.run_callback(interrupt)

    def _error(self) -> Exception:
        # gunicorn closes the connection on this, and logs nothing.
        return ConnectionResetError(errno.ECONNRESET, "The reader has stalled.")

    def _reserve(self, size: int) -> bool:
        self._budget.sizes[self] = size
        return self._budget.make_room_for(self)


class Upload(LargeBody):
    """Counts the bytes that have arrived, not the length that the client announced."""

    def __init__(self) -> None:
        super().__init__(UPLOADS)

    def read(self, stream: IO[bytes], max_bytes: int) -> bytes:
        pieces, size = [], 0
        self.advanced_at = time.monotonic()
        with gevent.Timeout(UPLOAD_SECONDS, Failure(400, "bad_request")):
            while size < max_bytes and (piece := stream.read(SHORT_BYTES)):
                pieces.append(piece)
                size += len(piece)
                if size % MIB < len(piece):
                    self.advanced_at = time.monotonic()
                if size > SHORT_BYTES and not self._reserve(size):
                    self._wait_for_room(size)
        self.advanced_at = math.inf
        return b"".join(pieces)

    def _wait_for_room(self, size: int) -> None:
        """Wait long enough to see whether the other uploads have stalled."""
        self.advanced_at = math.inf
        gevent.sleep(self._budget.stall_seconds)
        if not self._reserve(size):
            self.__exit__()
            raise self._error()
        self.advanced_at = time.monotonic()

    def _error(self) -> Exception:
        return TooManyRequests(retry_after=5)


class Download(LargeBody):
    def __init__(self) -> None:
        super().__init__(REPLIES)

    def pieces(self, body: bytes) -> Iterator[bytes]:
        self._reserve(len(body))
        for start in range(0, len(body), SHORT_BYTES):
            self.advanced_at = time.monotonic()
            yield body[start : start + SHORT_BYTES]


def send_in_pieces(bodies: Iterable[bytes]) -> Iterator[bytes]:
    """Yield a reply or a stream's events in pieces, to track the client's progress."""
    for body in bodies:
        if len(body) <= SHORT_BYTES:
            yield body
        else:
            with Download() as download:
                yield from download.pieces(body)
        # Free the body, since a stream may now be idle for long.
        del body
