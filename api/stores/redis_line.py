"""A short way to Redis, for the two commands that every move sends.

redis-py's client takes a connection, probes it and keeps metrics for each command, which costs more
than the command itself. Here the commands of all the requests in hand share one round trip.
"""

import threading
import time
from dataclasses import dataclass, field
from typing import Any

from hiredis import pack_command
from redis import ConnectionPool, ResponseError


@dataclass
class Batch:
    commands: list[bytes] = field(default_factory=list)
    replies: list[Any] = field(default_factory=list)
    answered: threading.Event = field(default_factory=threading.Event)


class Line:
    def __init__(self, pool: ConnectionPool) -> None:
        # redis-py has no types for what a connection does.
        self._connection: Any = pool.connection_class(**pool.connection_kwargs)
        self._in_use, self._joining = threading.Lock(), threading.Lock()
        self._next = Batch()

    def send(self, *command: Any) -> Any:
        packed = pack_command(command)
        with self._joining:
            batch, place = self._next, len(self._next.commands)
            batch.commands.append(packed)
        if place:
            batch.answered.wait()
        else:
            self._carry(batch)
        if isinstance(reply := batch.replies[place], Exception):
            raise reply
        return reply

    def close(self) -> None:
        self._connection.disconnect()

    def _carry(self, batch: Batch) -> None:
        """The first to join a batch takes it to Redis, once the others have had their chance."""
        with self._in_use:
            time.sleep(0)
            with self._joining:
                self._next = Batch()
            try:
                retrying = self._connection.retry.call_with_retry
                batch.replies = retrying(lambda: self._exchange(batch), lambda _: self.close())
            except Exception as error:
                # No reply may be left over for a later command.
                self.close()
                batch.replies = [error] * len(batch.commands)
            finally:
                batch.answered.set()

    def _exchange(self, batch: Batch) -> list[Any]:
        self._connection.send_packed_command([b"".join(batch.commands)])
        return [self._reply() for _ in batch.commands]

    def _reply(self) -> Any:
        try:
            return self._connection.read_response()
        except ResponseError as error:
            return error
