"""Closing and reopening a table for a transfer. The API calls this the table's departure."""

from dataclasses import dataclass
from typing import Annotated

from trackers.core.model.shapes import Length, Record
from trackers.service.calls import Call, operation
from trackers.service.table import Table
from trackers.service.transfer_state import Status

ROUTE = "/tables/<id>/departure", "Departure"


class TransferQuery(Record):
    """`transfer` is an id that the client generates, a new one for each attempt."""

    transfer: Annotated[str, Length(1, 64)] | None = None


class ClosingQuery(TransferQuery):
    """A `transfer` is under way until it is `confirmed`. No id confirms at once."""

    confirmed: bool = False


@dataclass(frozen=True)
class DepartureStatus:
    status: Status


@operation("GET", *ROUTE, {200: DepartureStatus})
def get_status(call: Call, table: Table) -> DepartureStatus:
    """Get whether the table is open, is being transferred, or has been transferred"""
    return DepartureStatus(table.store.transfer_state().status)


@operation("PUT", *ROUTE, {204: None}, query=ClosingQuery, right="create")
def close(call: Call, table: Table, query: ClosingQuery) -> None:
    """Close a table to transfer its game; it can still be read and exported"""
    if (transfer := query.transfer) and not query.confirmed:
        table.store.update_transfer_state(lambda old: old.close(transfer))
    else:
        table.store.update_transfer_state(lambda old: old.confirm(transfer))


@operation("DELETE", *ROUTE, {204: None}, query=TransferQuery, right="create")
def reopen(call: Call, table: Table, query: TransferQuery) -> None:
    """Reopen a closed table, or roll back one transfer"""
    table.store.update_transfer_state(lambda old: old.reopen(query.transfer))
