"""The requests and replies of the routes that only a server has."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from api.tables.cookie_recovery import RecoveredBox, RecoveredTable
from trackers.core.history.log import Revision
from trackers.core.model.shapes import Length, PlayerId, Record
from trackers.service.operations.rematches import Rematch
from trackers.service.requests import Epoch


class JoinRequest(Record):
    """A join code as it was typed, or the secret of a join link.

    `tokens` are those that the device holds, by table. If one is this table's, it is given back.
    """

    code: Annotated[str, Length(1, 100)]
    tokens: Annotated[Mapping[str, str], Length(0, 500)] = field(default_factory=dict)


class RecoveryRequest(Record):
    """A browser's `tokens`, the most important first, and the tables that it has `removed`.

    Both use a table's id, with `.watch` after it for a watch link. With `boxes`, the reply has the
    typed values of tables that a cookie set over plain HTTP cannot open.
    """

    tokens: Annotated[Mapping[str, str], Length(0, 500)] = field(default_factory=dict)
    removed: Annotated[tuple[str, ...], Length(0, 500)] = ()
    boxes: bool = False


class SeatRequest(Record):
    """The players that a device is for: one, or all if it is passed round the table."""

    players: Annotated[tuple[PlayerId, ...], Length(0, 9)]


class EventsQuery(Record):
    """With `summary`, each entry has its `summary` and `explanation`, as it has in the log.

    With `status`, it has those and also the newest `table_status`.
    """

    after: Revision | None = None
    epoch: Epoch | None = None
    summary: bool = False
    status: bool = False


@dataclass(frozen=True)
class Joined:
    id: str
    token: str


@dataclass(frozen=True)
class RematchOffer:
    rematch: Rematch | None


@dataclass(frozen=True)
class Recovered:
    tables: Mapping[str, RecoveredTable]
    boxes: tuple[RecoveredBox, ...]


@dataclass(frozen=True)
class Invite:
    """`link` and `qr` (an image as a data URL) are null if no phone can reach this server."""

    code: str
    link: str | None
    qr: str | None


@dataclass(frozen=True)
class Watcher:
    device: str
    token: str
    link: str | None
    qr: str | None


@dataclass(frozen=True)
class Devices:
    """d1 is the creator's. An id that starts with w is a watch link's.

    `seats` has the players that a device is for, if it has said. `makers` has the device that made
    a watch link, if that is known.
    """

    devices: tuple[str, ...]
    seats: Mapping[str, tuple[str, ...]]
    makers: Mapping[str, str]
