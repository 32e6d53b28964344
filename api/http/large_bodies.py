"""Long bodies on their way in or out. A process holds only so many bytes of them.

When room is short, the transfer that has stalled for longest gives way, so that stalling keeps
nobody else out.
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
# The kernel's buffers for a connection hold as much.
SHORT_BYTES = 64 * 1024
UPLOAD_SECONDS = 120


@dataclass
class Room:
    """A transfer has stalled if its last MiB took more than `patience` seconds."""

    most_bytes: int
    patience: float
    held: dict["Transfer", int] = field(default_factory=dict)

    def make_room_for(self, newcomer: "Transfer") -> bool:
        if (lacking := sum(self.held.values()) - self.most_bytes) <= 0:
            return True
        stalled_by = time.monotonic() - self.patience
        for each in sorted(self.held, key=lambda each: each.advanced_at):
            if lacking > 0 and each is not newcomer and each.advanced_at <= stalled_by:
                lacking -= self.held.pop(each)
                each.cut_off()
        return lacking <= 0


UPLOADS = Room(128 * MIB, patience=1)
# A reply is already made and cannot be refused, so here the slowest always gives way.
REPLIES = Room(64 * MIB, patience=0)


class Transfer:
    """It has its room until the `with` block ends."""

    def __init__(self, room: Room) -> None:
        self._room, self._greenlet = room, gevent.getcurrent()
        # Infinite while it is not the client that we are waiting for.
        self.advanced_at = math.inf

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.advanced_at = math.inf
        self._room.held.pop(self, None)

    def cut_off(self) -> None:
        def interrupt() -> None:
            if self.advanced_at < math.inf:
                self._greenlet.throw(self._reason())

        gevent.get_hub().loop.run_callback(interrupt)

    def _reason(self) -> Exception:
        # gunicorn closes the connection on this, and logs nothing.
        return ConnectionResetError(errno.ECONNRESET, "The reader has stalled.")

    def _hold(self, size: int) -> bool:
        self._room.held[self] = size
        return self._room.make_room_for(self)


class Upload(Transfer):
    """It is charged for what has arrived, not for what it announced."""

    def __init__(self) -> None:
        super().__init__(UPLOADS)

    def read(self, stream: IO[bytes], most_bytes: int) -> bytes:
        pieces, size = [], 0
        self.advanced_at = time.monotonic()
        with gevent.Timeout(UPLOAD_SECONDS, Failure(400, "bad_request")):
            while size < most_bytes and (piece := stream.read(SHORT_BYTES)):
                pieces.append(piece)
                size += len(piece)
                if size % MIB < len(piece):
                    self.advanced_at = time.monotonic()
                if size > SHORT_BYTES and not self._hold(size):
                    self._wait_for_room(size)
        self.advanced_at = math.inf
        return b"".join(pieces)

    def _wait_for_room(self, size: int) -> None:
        """Long enough to tell whether the others have stalled."""
        self.advanced_at = math.inf
        gevent.sleep(self._room.patience)
        if not self._hold(size):
            self.__exit__()
            raise self._reason()
        self.advanced_at = time.monotonic()

    def _reason(self) -> Exception:
        return TooManyRequests(retry_after=5)


class Download(Transfer):
    def __init__(self) -> None:
        super().__init__(REPLIES)

    def pieces(self, body: bytes) -> Iterator[bytes]:
        self._hold(len(body))
        for start in range(0, len(body), SHORT_BYTES):
            self.advanced_at = time.monotonic()
            yield body[start : start + SHORT_BYTES]


def sent(bodies: Iterable[bytes]) -> Iterator[bytes]:
    """A reply, or a stream's events, in pieces that show how the reader is getting on."""
    for body in bodies:
        if len(body) <= SHORT_BYTES:
            yield body
        else:
            with Download() as download:
                yield from download.pieces(body)
        # A stream may now be quiet for long.
        del body
