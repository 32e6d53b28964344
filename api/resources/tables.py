"""Starting, opening and deleting tables."""

from flask_restx import Namespace, Resource

from api.http.context import context
from api.http.operations import operation, served
from api.http.rate_limits import NEW_TABLES
from api.resources.shapes import ClosingQuery, DepartureStatus, TransferQuery
from api.tables.departures import change_departure, departure_in
from trackers.service.operations import tables
from trackers.service.table import Table

routes = Namespace("tables", "Starting a game", path="/")


@routes.route(tables.start.path)
class TableList(Resource):
    post = served(tables.start, starts=NEW_TABLES)


@routes.route(tables.view.path)
class OneTable(Resource):
    get = served(tables.view, right="watch")

    @operation({204: None}, right="create")
    def delete(self, table: Table) -> None:
        """Delete a table for good, with its creator's token"""
        context().tables.store.delete(table.id)


@routes.route("/tables/<id>/departure")
class Departure(Resource):
    @operation({200: DepartureStatus}, right="watch")
    def get(self, table: Table) -> DepartureStatus:
        """Whether the table is open, is being transferred, or has a confirmed new home"""
        notes = context().tables.store.notes(table.id)
        return DepartureStatus(departure_in(notes, table.epoch).status)

    @operation({204: None}, query=ClosingQuery, right="create")
    def put(self, table: Table, query: ClosingQuery) -> None:
        """Close a table whose game is to go on elsewhere; it can still be read and exported"""
        store, transfer = context().tables.store, query.transfer
        if transfer and not query.confirmed:
            change_departure(store, table.id, lambda old: old.close(transfer))
        else:
            change_departure(store, table.id, lambda old: old.confirm(transfer))

    @operation({204: None}, query=TransferQuery, right="create")
    def delete(self, table: Table, query: TransferQuery) -> None:
        """Reopen such a table, or roll back one transfer"""
        change_departure(context().tables.store, table.id, lambda old: old.reopen(query.transfer))
