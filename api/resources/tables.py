"""Starting, opening and deleting tables."""

from flask_restx import Namespace, Resource

from api.http.context import context
from api.http.operations import operation, served
from api.http.rate_limits import NEW_TABLES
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
    @operation({204: None}, right="create")
    def put(self, table: Table) -> None:
        """Close a table whose game is to go on elsewhere; it can still be read and exported"""
        context().tables.set_moved(table.id, True)

    @operation({204: None}, right="create")
    def delete(self, table: Table) -> None:
        """Reopen such a table"""
        context().tables.set_moved(table.id, False)
