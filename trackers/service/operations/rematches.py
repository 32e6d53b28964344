"""Starting the one table that follows a finished game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from trackers.core.model.shapes import Length, PlayerId
from trackers.core.model.state import State
from trackers.service.calls import Call, Reply, operation
from trackers.service.host import Host
from trackers.service.problems import Failure
from trackers.service.requests import Setup
from trackers.service.table import Table


class RematchRequest(Setup):
    """A new table's set-up. `key` is the host's, on a server that has one."""

    key: Annotated[str, Length(0, 200)] = ""


@dataclass(frozen=True)
class Rematch:
    """The old table's token opens this one. `seats` maps each old seat to its new one."""

    id: str
    names: tuple[str, ...]
    seats: Mapping[PlayerId, PlayerId]


@operation(
    "POST",
    "/tables/<id>/rematch",
    "TableRematch",
    {201: Rematch, 200: Rematch},
    body=RematchRequest,
)
def start_rematch(call: Call, table: Table, body: RematchRequest) -> Reply:
    """Start the table that follows a finished game, for all its devices

    If there is one already, the reply is 200 with that table, however it was set up.
    """
    id, is_new = call.host.find_rematch(table), False
    if not id:
        table.require_open()
        if not table.game.is_over(table.state):
            raise Failure(409, "not_over")
        call.host.require_right_to_start(body.key)
        opening = call.host.run_long(lambda: body.opening(table.game))
        id, is_new = call.host.create_rematch(table, opening)
    if not (rematch := describe_rematch(call.host, table, id)):
        raise Failure(409, "not_invited")
    return Reply(201 if is_new else 200, rematch)


def describe_rematch(host: Host, old: Table, id: str) -> Rematch | None:
    """None if this device may not open the table `id`."""
    try:
        new = host.open(id).head().state
    except Failure:
        return None
    names = tuple(new.players[seat].name for seat in sorted(new.players))
    return Rematch(id, names, match_seats(old.state, new))


def match_seats(old: State, new: State) -> dict[str, str]:
    """Each player's new seat, found by name. Players with the same name keep their order."""
    free, seats = sorted(new.players), {}
    for seat, player in sorted(old.players.items()):
        if match := next((each for each in free if new.players[each].name == player.name), None):
            free.remove(match)
            seats[seat] = match
    return seats
